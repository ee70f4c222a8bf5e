package dev.looplanes.ui.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.lessons.Lesson;
import dev.looplanes.simulation.SourceFiles;
import dev.looplanes.trace.Environment;
import dev.looplanes.ui.common.Notices;
import dev.looplanes.ui.common.Words;
import java.io.IOException;
import java.nio.file.Path;
import javafx.beans.value.ObservableValue;

/** Opens and saves programs, and never drops unsaved work without asking. */
public final class FilesViewModel {
  private final Document document;
  private final Dialogs dialogs;
  private final Notices notices;
  private final Words words;

  public FilesViewModel(Document document, Dialogs dialogs, Notices notices, Words words) {
    this.document = document;
    this.dialogs = dialogs;
    this.notices = notices;
    this.words = words;
  }

  public ObservableValue<String> title() {
    return document
        .draft()
        .map(draft -> draft.title().isEmpty() ? words.get("file.untitled") : draft.title());
  }

  /** A saved draft gives way to its file, which another editor may have changed since. */
  public void restore(Draft draft) {
    Path file = draft.file();
    if (file == null || draft.unsaved()) {
      document.load(draft);
      return;
    }
    try {
      String text = SourceFiles.read(file).text();
      document.load(new Draft(text, draft.title(), file, false, draft.setup()));
    } catch (SourceFiles.Unreadable e) {
      document.load(new Draft(draft.text(), draft.title(), file, true, draft.setup()));
    }
  }

  public void startNew() {
    if (mayDiscard()) {
      document.load(Draft.BLANK);
    }
  }

  public void open() {
    dialogs.chooseProgramToOpen().ifPresent(this::open);
  }

  public void open(Lesson lesson) {
    if (mayDiscard()) {
      Source source = lesson.source();
      ModuleSystem system = source.fileName().endsWith(".mjs") ? ModuleSystem.ES_MODULE : null;
      document.load(
          new Draft(
              source.text(), lesson.title(), null, false, new Setup(system, Environment.NODE, "")));
    }
  }

  public void open(Path file) {
    try {
      // Read twice: a file that is refused asks no question, and the answer may save over it.
      SourceFiles.read(file);
      if (mayDiscard()) {
        Source source = SourceFiles.read(file);
        document.load(
            new Draft(source.text(), source.fileName(), file.toAbsolutePath(), false, Setup.PLAIN));
      }
    } catch (SourceFiles.Unreadable e) {
      notices.warn(words.narrator().unreadable(e.reason(), file.toString()));
    }
  }

  /** Returns whether the text is now in a file. */
  public boolean save() {
    Path file = document.draft().getValue().file();
    return file == null ? saveAs() : saveTo(file);
  }

  public boolean saveAs() {
    return dialogs
        .chooseProgramToSave(document.source().fileName())
        .map(this::saveTo)
        .orElse(false);
  }

  private boolean saveTo(Path file) {
    try {
      AtomicFiles.write(file, document.textProperty().get().getBytes(UTF_8));
    } catch (IOException e) {
      notices.warn(words.get("file.unwritable", file));
      return false;
    }
    document.savedAs(file.toAbsolutePath());
    notices.tell(words.get("file.saved", file));
    return true;
  }

  /** Asks first if there is unsaved work. */
  public boolean mayDiscard() {
    return !document.draft().getValue().unsaved()
        || switch (dialogs.askAboutUnsaved(title().getValue())) {
          case SAVE -> save();
          case DISCARD -> true;
          case CANCEL -> false;
        };
  }
}
