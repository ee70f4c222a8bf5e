package dev.looplanes.ui.lessons;

import dev.looplanes.lessons.Course;
import dev.looplanes.lessons.Lesson;
import dev.looplanes.ui.common.Notices;
import dev.looplanes.ui.common.Threads;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.files.AtomicFiles;
import dev.looplanes.ui.files.Dialogs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/** The bundled lessons, those of the user's folder, and the results in them. */
public final class CourseViewModel implements AutoCloseable {
  /** How the id of a generated lesson begins. No result is kept for it. */
  public static final String PRACTICE = "practice:";

  private final Course bundled = Course.bundled();
  private final ReadOnlyObjectWrapper<Course> own = new ReadOnlyObjectWrapper<>(Course.EMPTY);
  private final ReadOnlyObjectWrapper<Bookmarks> bookmarks =
      new ReadOnlyObjectWrapper<>(Bookmarks.NONE);
  private final ExecutorService disk = Executors.newSingleThreadExecutor(Threads.named("lessons"));
  private final BookmarkFile file;
  private final Executor uiThread;
  private final Dialogs dialogs;
  private final Runnable warnNotKept;
  private final Notices notices;
  private final Words words;
  private final List<Supplier<List<ResultRow>>> furtherRows = new ArrayList<>();

  /** Those that have not reached the file, and go with the next. Only the disk's thread uses it. */
  private final List<UnaryOperator<Bookmarks>> unstored = new ArrayList<>();

  private int changesUnderWay;

  public CourseViewModel(
      Path stateFolder, Executor uiThread, Dialogs dialogs, Notices notices, Words words) {
    this.uiThread = uiThread;
    this.dialogs = dialogs;
    this.notices = notices;
    this.words = words;
    file =
        new BookmarkFile(
            stateFolder,
            aside ->
                uiThread.execute(() -> notices.warn(() -> words.get("lessons.setAside", aside))));
    warnNotKept = () -> notices.warn(() -> words.get("lessons.cannotKeep", file.path()));
    bookmarks.map(Bookmarks::folder).subscribe((before, folder) -> readFolder());
  }

  public Lesson first() {
    return bundled.lessons().get(0);
  }

  public Lesson bundled(String id) {
    return bundled.lesson(id);
  }

  /** Takes in other windows' results, and whatever has changed in the user's folder. */
  public void refresh() {
    store(UnaryOperator.identity(), () -> {});
    readFolder();
  }

  /** The user's own come first. */
  List<Course> courses() {
    return List.of(own.get(), bundled);
  }

  ReadOnlyObjectProperty<Course> own() {
    return own.getReadOnlyProperty();
  }

  ReadOnlyObjectProperty<Bookmarks> bookmarks() {
    return bookmarks.getReadOnlyProperty();
  }

  /** Those of its course, or else of the first course that has any. */
  public List<Lesson> lessonsAround(@Nullable Lesson lesson) {
    boolean isBundled = lesson != null && Place.of(lesson.id(), bundled).isPresent();
    return (isBundled || own.get().chapters().isEmpty() ? bundled : own.get()).lessons();
  }

  Optional<Place> placeOf(Lesson lesson) {
    return courses().stream().flatMap(course -> Place.of(lesson.id(), course).stream()).findFirst();
  }

  Attainment attainmentOf(Lesson lesson) {
    return bookmarks.get().resultOf(lesson.id()).attainment();
  }

  Tally tally(List<Lesson> lessons) {
    return Tally.of(lessons.stream().map(this::attainmentOf).toList());
  }

  static boolean keepsResultOf(Lesson lesson) {
    return !lesson.id().startsWith(PRACTICE);
  }

  /** The change is made again to what the file holds, where another window may have had a try. */
  void note(Lesson lesson, UnaryOperator<LessonResult> change) {
    if (keepsResultOf(lesson)) {
      change(marks -> marks.changing(lesson.id(), change));
    }
  }

  void resetProgress() {
    change(Bookmarks::withoutResults);
  }

  /** These rows follow the lessons' in the results. They are asked for on the UI thread. */
  public void alsoExport(Supplier<List<ResultRow>> rows) {
    furtherRows.add(rows);
  }

  public void exportResults() {
    dialogs.chooseExportToSave(words.get("results.fileName") + ".csv").ifPresent(this::exportTo);
  }

  private void exportTo(Path target) {
    List<ResultRow> rows = new ArrayList<>(ResultsCsv.rowsOf(courses(), bookmarks.get(), words));
    furtherRows.forEach(more -> rows.addAll(more.get()));
    disk.execute(
        () -> {
          try {
            AtomicFiles.write(target, ResultsCsv.of(rows, words));
            uiThread.execute(() -> notices.tell(words.get("file.saved", target.getFileName())));
          } catch (IOException e) {
            uiThread.execute(() -> notices.warn(() -> words.get("file.unwritable", target)));
          }
        });
  }

  void chooseFolder() {
    dialogs
        .chooseFolderOfLessons()
        .ifPresent(folder -> change(marks -> marks.withFolder(folder.toAbsolutePath())));
  }

  void closeFolder() {
    change(marks -> marks.withFolder(null));
  }

  private void change(UnaryOperator<Bookmarks> change) {
    bookmarks.set(change.apply(bookmarks.get()));
    store(change, warnNotKept);
  }

  private void store(UnaryOperator<Bookmarks> change, Runnable onFailure) {
    changesUnderWay++;
    disk.execute(
        () -> {
          unstored.add(change);
          try {
            Bookmarks stored = file.update(this::withUnstored);
            unstored.clear();
            uiThread.execute(
                () -> {
                  // An earlier answer would undo, for a moment, the changes made since.
                  if (--changesUnderWay == 0) {
                    bookmarks.set(stored);
                  }
                });
          } catch (IOException e) {
            uiThread.execute(
                () -> {
                  changesUnderWay--;
                  onFailure.run();
                });
          }
        });
  }

  private Bookmarks withUnstored(Bookmarks stored) {
    Bookmarks marks = stored;
    for (UnaryOperator<Bookmarks> change : unstored) {
      marks = change.apply(marks);
    }
    return marks;
  }

  private void readFolder() {
    Path folder = bookmarks.get().folder();
    if (!disk.isShutdown()) {
      disk.execute(
          () -> {
            Course read = folder == null ? Course.EMPTY : Course.in(folder);
            uiThread.execute(() -> own.set(read));
          });
    }
  }

  /** Waits for the last result to reach the disk. */
  @Override
  public void close() {
    Threads.finish(disk);
  }
}
