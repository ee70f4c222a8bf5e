package dev.looplanes.ui.files;

import dev.looplanes.ui.common.Words;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Adds files to the program, and renames and removes those that are not on disk yet. */
public final class AddedFiles {
  private final Document document;
  private final Dialogs dialogs;
  private final Words words;
  private Runnable onAdded = () -> {};

  AddedFiles(Document document, Dialogs dialogs, Words words) {
    this.document = document;
    this.dialogs = dialogs;
    this.words = words;
  }

  /** Runs when a new file's tab is showing. */
  public void onAdded(Runnable listener) {
    onAdded = listener;
  }

  public void add() {
    askForAName(null)
        .ifPresent(
            name -> {
              document.shownProperty().set(document.others().add(name));
              onAdded.run();
            });
  }

  /** Whether the file that is showing can be renamed and removed. */
  public boolean isShown() {
    OpenFile file = document.shownProperty().get();
    return !file.equals(document.entry()) && !file.isOnDisk() && !file.isGenerated();
  }

  public void renameShown() {
    OpenFile file = document.shownProperty().get();
    if (isShown()) {
      askForAName(file).ifPresent(name -> document.others().rename(file, name));
    }
  }

  public void removeShown() {
    OpenFile file = document.shownProperty().get();
    if (isShown()
        && (file.textProperty().get().isBlank() || dialogs.askToRemove(file.name().get()))) {
      document.others().remove(file);
    }
  }

  private Optional<String> askForAName(@Nullable OpenFile renamed) {
    String entry = document.entry().name().get();
    return dialogs
        .askForFileName(
            renamed == null ? "" : renamed.name().get(),
            typed -> faultOf(FileNames.tidy(typed, entry), renamed).map(this::explain))
        .map(typed -> FileNames.tidy(typed, entry));
  }

  private Optional<FileNames.Fault> faultOf(String name, @Nullable OpenFile renamed) {
    List<String> taken =
        document.files().stream()
            .filter(file -> !file.equals(renamed))
            .map(file -> file.name().get())
            .toList();
    return FileNames.faultOf(name, taken).or(() -> faultOnDisk(name));
  }

  private Optional<FileNames.Fault> faultOnDisk(String name) {
    Path entry = document.realEntry();
    try {
      return entry != null && Files.exists(entry.resolveSibling(name), LinkOption.NOFOLLOW_LINKS)
          ? Optional.of(FileNames.Fault.TAKEN)
          : Optional.empty();
    } catch (InvalidPathException e) {
      return Optional.of(FileNames.Fault.UNPORTABLE);
    }
  }

  private String explain(FileNames.Fault fault) {
    return words.get(
        switch (fault) {
          case EMPTY -> "files.name.empty";
          case OUTSIDE -> "files.name.outside";
          case HIDDEN -> "files.name.hidden";
          case UNPORTABLE -> "files.name.unportable";
          case TAKEN -> "files.name.taken";
        });
  }
}
