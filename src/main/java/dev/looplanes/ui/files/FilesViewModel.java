package dev.looplanes.ui.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.looplanes.lessons.Lesson;
import dev.looplanes.simulation.SourceFiles;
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
    return words.live(document.draft(), this::titleOf);
  }

  private String titleOf(Draft draft) {
    if (draft.lesson() != null) {
      return draft.lesson().title().plainIn(words.locale());
    }
    return draft.title().isEmpty() ? words.get("file.untitled") : draft.title();
  }

  /** A saved draft gives way to its file, which another editor may have changed since. */
  public void restore(Draft draft) {
    Path file = draft.file();
    if (file == null || draft.unsaved()) {
      document.load(draft);
      return;
    }
    try {
      document.load(Draft.of(Lesson.read(file), file).with(draft.setup()));
    } catch (SourceFiles.Unreadable e) {
      document.load(draft.asUnsaved());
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

  /** Opens a copy, so that a learner's changes are never saved over the course. */
  public void open(Lesson lesson) {
    if (mayDiscard()) {
      document.load(Draft.of(lesson, null));
    }
  }

  public void open(Path file) {
    try {
      // Read twice: a file that is refused asks no question, and the answer may save over it.
      SourceFiles.read(file);
      if (mayDiscard()) {
        document.load(Draft.of(Lesson.read(file), file.toAbsolutePath()));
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
      AtomicFiles.write(file, document.draft().getValue().fileText().getBytes(UTF_8));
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
