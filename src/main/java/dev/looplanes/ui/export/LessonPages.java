package dev.looplanes.ui.export;

import dev.looplanes.export.Excerpt;
import dev.looplanes.export.ExportOptions;
import dev.looplanes.export.LessonWords;
import dev.looplanes.export.page.CourseSite;
import dev.looplanes.export.page.PageSubject;
import dev.looplanes.folder.RealFolder;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.lessons.Lesson;
import dev.looplanes.narration.Narrator;
import dev.looplanes.scene.stage.state.StageDetail;
import dev.looplanes.scene.timeline.Axis;
import dev.looplanes.simulation.SearchedProgram;
import dev.looplanes.simulation.Settings;
import dev.looplanes.simulation.Simulator;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Lessons as pages that play. */
public final class LessonPages {
  private LessonPages() {}

  public static LessonWords wordsOf(Lesson lesson, Locale language) {
    return LessonWords.marked(lesson.questionToPrint(language), lesson.answerToPrint(language));
  }

  static CourseSite siteOf(
      List<Lesson> course,
      ExportOptions options,
      Simulator simulator,
      Narrator narrator,
      Locale language) {
    return new CourseSite(
        "",
        course.stream()
            .map(
                lesson -> {
                  String title = lesson.title().plainIn(language);
                  return new CourseSite.Entry(
                      lesson.file().fileName(),
                      lesson.chapter().plainIn(language),
                      title,
                      options
                          .withExcerpt(Excerpt.WHOLE)
                          .withAxis(lesson.opensToScale() ? Axis.TIME : Axis.ORDER)
                          .withDetail(lesson.opensSimple() ? StageDetail.SIMPLE : StageDetail.FULL),
                      () ->
                          new PageSubject(
                              title,
                              wordsOf(lesson, language),
                              explore(lesson, simulator).variants(0)));
                })
            .toList(),
        narrator);
  }

  /** A lesson on disk is known by its path, and runs in its project's folder. */
  private static SearchedProgram explore(Lesson lesson, Simulator simulator) {
    Settings settings = lesson.needs().settings();
    Path file = Path.of(lesson.id());
    if (!file.isAbsolute()) {
      return SearchedProgram.explore(simulator, lesson.program(), settings);
    }
    RealFolder folder = RealFolder.around(file);
    return SearchedProgram.explore(
        simulator,
        new Source(folder.entry(), lesson.program().text()),
        settings.withFolder(folder));
  }
}
