package dev.looplanes.ui.files;

import dev.looplanes.lessons.Lesson;
import dev.looplanes.simulation.SourceFiles;
import dev.looplanes.ui.common.Notices;
import dev.looplanes.ui.common.Words;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** Opens and saves programs, and never drops unsaved work without asking. */
public final class FilesViewModel {
  private final Document document;
  private final DraftStore drafts;
  private final Dialogs dialogs;
  private final Notices notices;
  private final Words words;
  private final FileSync sync;
  private final AddedFiles added;
  private final ObjectProperty<List<Path>> recent = new SimpleObjectProperty<>(List.of());

  public FilesViewModel(
      Document document, DraftStore drafts, Dialogs dialogs, Notices notices, Words words) {
    this.document = document;
    this.drafts = drafts;
    this.dialogs = dialogs;
    this.notices = notices;
    this.words = words;
    this.sync = new FileSync(document, dialogs, notices, words);
    this.added = new AddedFiles(document, dialogs, words);
    document
        .draft()
        .map(Draft::file)
        .subscribe(
            (before, file) -> {
              if (file != null) {
                recent.set(RecentFiles.with(file, recent.get()));
              }
            });
  }

  public AddedFiles added() {
    return added;
  }

  /** The files that were last opened or saved, the latest first. */
  public ObjectProperty<List<Path>> recentProperty() {
    return recent;
  }

  public ObservableValue<String> title() {
    return words.live(document.draft(), this::titleOf);
  }

  String titleOf(Draft draft) {
    if (draft.lesson() != null) {
      return draft.lesson().title().plainIn(words.locale());
    }
    return draft.title().isEmpty() ? words.get("file.untitled") : draft.title();
  }

  /** Opens the last draft, or else the lesson, and says if closed windows left more. */
  public void resume(Lesson otherwise) {
    drafts.open().ifPresentOrElse(sync::restore, () -> open(otherwise));
    document.draft().subscribe(drafts::keep);
    int others = otherDrafts().size();
    if (others > 0) {
      notices.warn(() -> words.counted("draft.others", others));
    }
  }

  /** The unsaved work that no window has open, by the number of its draft. */
  SortedMap<Integer, Draft> otherDrafts() {
    return drafts.others();
  }

  /** Asks nothing: what was here stays in its own draft, and is listed in turn if it is unsaved. */
  void switchToDraft(int number) {
    if (!drafts.switchTo(number, sync::restore)) {
      notices.warn(() -> words.get("draft.cannotSwitch"));
    }
  }

  /** Reloads a file that another program has changed, or asks if the text has changed too. */
  public void refresh() {
    Path file = document.draft().getValue().file();
    if (file != null) {
      sync.refresh(file);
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
        sync.open(file);
      }
    } catch (SourceFiles.Unreadable e) {
      notices.warn(() -> words.narrator().unreadable(e.reason(), file.toString()));
    }
  }

  /** Returns whether every text is now in a file. */
  public boolean save() {
    return sync.save();
  }

  public boolean saveAs() {
    return sync.saveAs();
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
