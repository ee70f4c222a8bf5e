package dev.looplanes.ui.files;

import dev.looplanes.lessons.Lesson;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * All of the window's state that must outlive it.
 *
 * @param title the file's name; empty for a new program
 * @param file where the text is saved, if it has a place yet
 * @param fileDigest of the file when it was last read or written; empty if that is not known
 * @param lesson as it was opened. Its comment is not in the text, and is saved after it
 */
public record Draft(
    String text,
    String title,
    @Nullable Path file,
    String fileDigest,
    boolean unsaved,
    RunSetup setup,
    @Nullable Lesson lesson) {
  static final Draft BLANK = new Draft("", "", null, false, RunSetup.PLAIN);

  public Draft(String text, String title, @Nullable Path file, boolean unsaved, RunSetup setup) {
    this(text, title, file, "", unsaved, setup, null);
  }

  /** A file with no lesson comment is only a program, unless it is opened from a course. */
  static Draft of(Lesson lesson, @Nullable Path file) {
    return new Draft(
        lesson.program().text(),
        lesson.file().fileName(),
        file,
        file == null ? "" : FileText.digestOf(lesson.file().text()),
        false,
        RunSetup.of(lesson.needs()),
        file != null && lesson.isPlain() ? null : lesson);
  }

  Draft with(RunSetup chosen) {
    return new Draft(text, title, file, fileDigest, unsaved, chosen, lesson);
  }

  /** Unlike {@link #unsaved}, false for the untouched text of a file that has been deleted. */
  boolean isEdited() {
    return unsaved && !FileText.digestOf(fileText()).equals(fileDigest);
  }

  String fileText() {
    return lesson == null ? text : lesson.fileWith(text);
  }
}
