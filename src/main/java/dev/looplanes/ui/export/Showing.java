package dev.looplanes.ui.export;

import dev.looplanes.export.LessonWords;
import dev.looplanes.lessons.Lesson;
import dev.looplanes.scene.draw.Palette;
import dev.looplanes.scene.stage.state.StageDetail;
import dev.looplanes.scene.timeline.Axis;
import dev.looplanes.ui.files.Exportable;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What the window shows as the dialog opens.
 *
 * @param lesson absent unless the program is a lesson's, as its words describe it
 * @param course that of the open lesson, or else the first in the list of lessons
 * @param step the cursor's, from 1
 */
public record Showing(
    Exportable content,
    boolean isComparison,
    @Nullable Lesson lesson,
    List<Lesson> course,
    String title,
    int step,
    Palette palette,
    Axis axis,
    StageDetail detail) {

  LessonWords lessonWords(Locale language) {
    return lesson == null ? LessonWords.NONE : LessonPages.wordsOf(lesson, language);
  }

  boolean hasLessonWords() {
    return lesson != null && !(lesson.question().isEmpty() && lesson.explanation().isEmpty());
  }
}
