package dev.looplanes.ui.files;

import dev.looplanes.lessons.Experiment;
import dev.looplanes.lessons.Lesson;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All of the window's state that must outlive it.
 *
 * @param title the file's name; empty for a new program
 * @param file where the text is saved, if it has a place yet
 * @param fileDigest of the file when it was last read or written; empty if that is not known
 * @param lesson as it was opened or revised. Its comment is not in the text, and is saved after it
 * @param lessonRevised whether the lesson's words have been changed here, and are in no file yet
 * @param others the program's other files that are unsaved
 */
public record Draft(
    String text,
    String title,
    @Nullable Path file,
    String fileDigest,
    boolean textUnsaved,
    RunSetup setup,
    @Nullable Lesson lesson,
    boolean lessonRevised,
    List<DraftFile> others) {
  static final Draft BLANK = new Draft("", "", null, false, RunSetup.PLAIN);

  public Draft(String text, String title, @Nullable Path file, boolean unsaved, RunSetup setup) {
    this(text, title, file, "", unsaved, setup, null, false, List.of());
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
        file != null && lesson.isPlain() ? null : lesson,
        false,
        List.of());
  }

  Draft with(RunSetup chosen) {
    return new Draft(
        text, title, file, fileDigest, textUnsaved, chosen, lesson, lessonRevised, others);
  }

  Draft with(List<DraftFile> kept) {
    return new Draft(
        text, title, file, fileDigest, textUnsaved, setup, lesson, lessonRevised, kept);
  }

  /** Whether the lesson's experiment has been made, by its button or by hand. */
  public boolean isTried() {
    if (lesson == null || !lesson.hasChange()) {
      return false;
    }
    Experiment experiment = lesson.experiment();
    return (!lesson.changesTheProgram() || text.equals(experiment.program().text()))
        && (lesson.needs().equals(experiment.needs())
            || setup.equals(RunSetup.of(experiment.needs())));
  }

  /** Whether any of its files is. */
  public boolean unsaved() {
    return textUnsaved || !others.isEmpty();
  }

  /** Unlike {@link #textUnsaved}, false for the untouched text of a file that has been deleted. */
  boolean isEdited() {
    return textUnsaved && !FileText.digestOf(fileText()).equals(fileDigest);
  }

  String fileText() {
    return lesson == null ? text : lesson.fileWith(text);
  }
}
