package dev.looplanes.ui.lessons;

import dev.looplanes.lessons.Course;
import dev.looplanes.lessons.Lesson;
import dev.looplanes.ui.common.Notices;
import dev.looplanes.ui.common.Threads;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.files.Dialogs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** The bundled lessons, those of the user's folder, and which are done. */
public final class CourseViewModel implements AutoCloseable {
  private static final int CLOSING_SECONDS = 2;

  private final Course bundled = Course.bundled();
  private final ReadOnlyObjectWrapper<Course> own = new ReadOnlyObjectWrapper<>(Course.EMPTY);
  private final ReadOnlyObjectWrapper<Bookmarks> bookmarks =
      new ReadOnlyObjectWrapper<>(Bookmarks.NONE);
  private final ExecutorService disk = Executors.newSingleThreadExecutor(Threads.named("lessons"));
  private final BookmarkFile file;
  private final Executor uiThread;
  private final Dialogs dialogs;
  private final Runnable warnNotKept;
  private int changesUnderWay;

  public CourseViewModel(
      Path stateFolder, Executor uiThread, Dialogs dialogs, Notices notices, Words words) {
    this.uiThread = uiThread;
    this.dialogs = dialogs;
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

  /** Takes in other windows' ticks, and whatever has changed in the user's folder. */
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

  Optional<Place> placeOf(Lesson lesson) {
    return courses().stream().flatMap(course -> Place.of(lesson.id(), course).stream()).findFirst();
  }

  boolean isDone(Lesson lesson) {
    return bookmarks.get().done().contains(lesson.id());
  }

  int countDone(List<Lesson> lessons) {
    return (int) lessons.stream().filter(this::isDone).count();
  }

  void setDone(Lesson lesson, boolean done) {
    change(marks -> marks.ticking(lesson.id(), done));
  }

  void resetProgress() {
    change(Bookmarks::withoutTicks);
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
          try {
            Bookmarks stored = file.update(change);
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

  /** Waits for the last tick to reach the disk. */
  @Override
  public void close() {
    disk.shutdown();
    try {
      disk.awaitTermination(CLOSING_SECONDS, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
