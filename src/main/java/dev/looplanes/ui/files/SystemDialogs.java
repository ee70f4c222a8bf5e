package dev.looplanes.ui.files;

import dev.looplanes.ui.common.Words;
import java.awt.Choice;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.TextField;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** The system's file choosers, and a question in the window's own style. */
public final class SystemDialogs implements Dialogs {
  private enum Consent {
    YES,
    NO
  }

  private final Stage owner;
  private final Words words;
  private @Nullable File lastFolder;

  public SystemDialogs(Stage owner, Words words) {
    this.owner = owner;
    this.words = words;
  }

  @Override
  public Choice askAboutUnsaved(String title) {
    return new QuestionDialog<>(
            words.get("unsaved.question", title),
            words.get("unsaved.detail"),
            Choice.CANCEL,
            Choice.SAVE)
        .offer(Choice.DISCARD, words.get("unsaved.discard"))
        .gap()
        .offer(Choice.CANCEL, words.get("unsaved.cancel"))
        .offer(Choice.SAVE, words.get("unsaved.save"))
        .askIn(owner);
  }

  /** It can come up under the user's typing, so Enter and Space must lose nothing. */
  @Override
  public Resolution askAboutConflict(String fileName) {
    return new QuestionDialog<>(
            words.get("conflict.question", fileName),
            words.get("conflict.detail"),
            Resolution.POSTPONE,
            Resolution.POSTPONE)
        .offer(Resolution.LOAD_THE_FILE, words.get("conflict.load"))
        .offer(Resolution.OVERWRITE, words.get("conflict.overwrite"))
        .gap()
        .offer(Resolution.SAVE_ELSEWHERE, words.get("conflict.saveElsewhere"))
        .offer(Resolution.POSTPONE, words.get("conflict.postpone"))
        .askIn(owner);
  }

  @Override
  public Optional<String> askForFileName(
      String present, Function<String, Optional<String>> faultOf) {
    String question =
        present.isEmpty() ? words.get("files.name.new") : words.get("files.name.other", present);
    TextField name = new TextField(present);
    name.setId("file-name");
    name.setAccessibleText(question);
    ObservableValue<String> fault =
        name.textProperty().map(typed -> faultOf.apply(typed).orElse(""));
    Consent answer =
        new QuestionDialog<>(question, words.get("files.name.detail"), Consent.NO, Consent.YES)
            .gap()
            .offer(Consent.NO, words.get("unsaved.cancel"))
            .offer(
                Consent.YES, words.get(present.isEmpty() ? "files.name.add" : "files.name.rename"))
            .with(name, fault)
            .askIn(owner);
    return answer == Consent.YES ? Optional.of(name.getText()) : Optional.empty();
  }

  @Override
  public boolean askToRemove(String fileName) {
    return confirm(
        words.get("files.remove.question", fileName),
        words.get("files.remove.detail"),
        words.get("files.remove.yes"));
  }

  @Override
  public boolean askToReplace(List<String> fileNames) {
    return confirm(
        words.get("files.replace.question"),
        words.get("files.replace.detail", String.join(", ", fileNames)),
        words.get("files.replace.yes"));
  }

  /** Enter loses nothing. */
  private boolean confirm(String question, String detail, String consent) {
    return new QuestionDialog<>(question, detail, Consent.NO, Consent.NO)
            .offer(Consent.YES, consent)
            .gap()
            .offer(Consent.NO, words.get("unsaved.cancel"))
            .askIn(owner)
        == Consent.YES;
  }

  @Override
  public Optional<Path> chooseProgramToOpen() {
    FileChooser chooser = programChooser("command.open");
    chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter(words.get("file.all"), "*"));
    return ask(() -> chooser.showOpenDialog(owner));
  }

  @Override
  public Optional<Path> chooseProgramToSave(String suggestedName) {
    return askToSave(programChooser("command.save"), suggestedName);
  }

  @Override
  public Optional<Path> chooseExportToSave(String suggestedName) {
    String extension = suggestedName.substring(suggestedName.lastIndexOf('.') + 1);
    String kind = words.get("export.files", extension.toUpperCase(Locale.ROOT));
    return askToSave(chooser("export.heading", kind, "*." + extension), suggestedName);
  }

  @Override
  public Optional<Path> chooseFolderOfLessons() {
    DirectoryChooser chooser = new DirectoryChooser();
    chooser.setTitle(words.get("lessons.openFolder"));
    return ask(() -> chooser.showDialog(owner));
  }

  private Optional<Path> askToSave(FileChooser chooser, String suggestedName) {
    chooser.setInitialFileName(suggestedName);
    return ask(() -> chooser.showSaveDialog(owner));
  }

  private FileChooser programChooser(String titleKey) {
    return chooser(
        titleKey, words.get("file.programs"), "*.js", "*.cjs", "*.mjs", "*.ts", "*.cts", "*.mts");
  }

  private FileChooser chooser(String titleKey, String kind, String... patterns) {
    FileChooser chooser = new FileChooser();
    chooser.setTitle(words.get(titleKey));
    chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter(kind, patterns));
    if (lastFolder != null && lastFolder.isDirectory()) {
      chooser.setInitialDirectory(lastFolder);
    }
    return chooser;
  }

  private Optional<Path> ask(Supplier<@Nullable File> chooser) {
    boolean maximised = owner.isMaximized();
    File file = chooser.get();
    // On Linux a chooser takes its owner out of the maximised state.
    if (maximised) {
      Platform.runLater(
          () -> {
            owner.setMaximized(false);
            owner.setMaximized(true);
          });
    }
    if (file != null) {
      lastFolder = file.getParentFile();
    }
    return Optional.ofNullable(file).map(File::toPath);
  }
}
