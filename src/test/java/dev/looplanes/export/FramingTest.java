package dev.looplanes.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.analysis.Comparison;
import dev.looplanes.export.ExportOptions.FileType;
import dev.looplanes.export.ExportOptions.Format;
import dev.looplanes.export.ExportOptions.Framing;
import dev.looplanes.scene.draw.Face;
import dev.looplanes.scene.draw.Palette;
import dev.looplanes.scene.draw.Shape;
import dev.looplanes.scene.stage.state.StageDetail;
import dev.looplanes.scene.timeline.Axis;
import dev.looplanes.simulation.Runs;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.Verdict;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Pictures as questions, and as lessons. */
class FramingTest {
  /** What it prints and throws is nowhere in its text. */
  private static final String PROGRAM =
      """
      const say = (word) => console.log(word.toUpperCase());
      process.nextTick(function early() { say('tick'); });
      queueMicrotask(function small() { say('micro'); });
      setTimeout(function late() { throw new Error('boom'.toUpperCase()); }, 50);
      """;

  private static final LessonWords LESSON = LessonWords.marked("Which `wins`?", "Because.");
  private static final Trace TRACE = Runs.run(PROGRAM);
  private static final Picture RUN =
      Picture.ofRun(new Comparison.Side(TRACE, new Verdict(1, 1, null, Set.of(), Set.of())), null);
  private static final Picture BOTH = Picture.of(SamplePictures.asBothModuleSystems(PROGRAM));

  private static Pages layOut(
      Picture picture, Format format, Axis axis, Excerpt excerpt, Framing framing) {
    return picture.layOut(
        "Title",
        SamplePictures.NARRATOR,
        new ExportOptions(
            format,
            1,
            Palette.LIGHT,
            true,
            excerpt,
            axis,
            StageDetail.FULL,
            FileType.SVG,
            framing));
  }

  private static String svg(Pages pages) throws IOException {
    StringBuilder all = new StringBuilder();
    for (int page = 0; page < pages.count(); page++) {
      assertThat(Legibility.faults(pages.layouts().get(page))).isEmpty();
      all.append(new String(pages.encode(page), UTF_8));
    }
    return all.toString();
  }

  private static String textOf(String svg) {
    return svg.replaceAll("<[^>]*>", " ").replaceAll("\\s+", " ");
  }

  private static String textOf(PageLayout page) {
    return String.join("", Legibility.words(page));
  }

  @Test
  void aQuestionGivesNothingAway() throws IOException {
    String blame = Palette.LIGHT.tint(Palette.LIGHT.error()).hex();
    for (Format format : Format.values()) {
      for (Axis axis : Axis.values()) {
        for (Picture picture : List.of(RUN, BOTH)) {
          String answer = svg(layOut(picture, format, axis, Excerpt.WHOLE, Framing.PLAIN));
          String question = svg(layOut(picture, format, axis, Excerpt.WHOLE, Framing.QUESTION));
          String[] telling = {
            "TICK", "MICRO", "BOOM", "#2", picture.equals(RUN) ? "No race" : "difference"
          };

          assertThat(textOf(answer)).contains(telling);
          assertThat(answer).contains(blame);
          assertThat(textOf(question))
              .contains("in which order?", "Your answer", "late")
              .doesNotContain(telling)
              .doesNotContain("#", "exit");
          assertThat(question).doesNotContain(blame);
        }
      }
    }
  }

  @Test
  void aQuestionAboutARangeShowsTheRunSoFarAndNothingAfter() throws IOException {
    Excerpt begun = Excerpt.range(1, TRACE.outputs().get(0).step() + 1);
    for (Format format : Format.values()) {
      for (Axis axis : Axis.values()) {
        Pages pages = layOut(RUN.ofLesson(LESSON), format, axis, begun, Framing.QUESTION);

        assertThat(textOf(svg(pages)))
            .contains("What happens next?", "#2")
            .doesNotContain("TICK", "MICRO", "BOOM", "#3", "race", "exit", "wins", "Because");
        assertThat(Legibility.only(Shape.Line.class, pages.layouts().get(0).shapes()))
            .as("arrows to later callbacks")
            .isEmpty();
        assertThat(textOf(svg(layOut(BOTH, format, axis, begun, Framing.QUESTION))))
            .doesNotContain("TICK", "MICRO", "difference");
      }
    }
  }

  @Test
  void aLessonAsksFirstAndItsProgramStaysWhereItIs() {
    List<PageLayout> deck =
        layOut(RUN.ofLesson(LESSON), Format.SLIDE, Axis.ORDER, Excerpt.WHOLE, Framing.LESSON)
            .layouts();

    assertThat(deck).hasSize(2).allMatch(slide -> Legibility.faults(slide).isEmpty());
    assertThat(textOf(deck.get(0)))
        .contains("Which wins?")
        .doesNotContain("TICK", "Because", "#", "race");
    assertThat(textOf(deck.get(1))).contains("TICK", "Because.");
    assertThat(Legibility.texts(deck.get(0).shapes()))
        .filteredOn(text -> text.style().face() == Face.MONO)
        .isNotEmpty()
        .isSubsetOf(Legibility.texts(deck.get(1).shapes()));
  }

  @Test
  void aLongExplanationFollowsTheAnswerWhole() {
    Picture wordy = RUN.ofLesson(LessonWords.marked("Which?", "Because it is so. ".repeat(150)));
    for (Excerpt excerpt : List.of(Excerpt.WHOLE, Excerpt.stills(2, 3))) {
      for (Format format : Format.values()) {
        List<PageLayout> pages =
            layOut(wordy, format, Axis.ORDER, excerpt, Framing.LESSON).layouts();

        assertThat(textOf(pages.get(0))).contains("Which?");
        assertThat(textOf(pages.get(pages.size() - 1))).contains("Because");
        assertThat(pages.stream().flatMap(page -> Legibility.words(page).stream()))
            .filteredOn("Because "::equals)
            .hasSize(150);
      }
    }
  }

  @Test
  void aPlainProgramHasTheGeneralQuestionAndNoExplanation() {
    List<PageLayout> deck =
        layOut(RUN, Format.SLIDE, Axis.TIME, Excerpt.WHOLE, Framing.LESSON).layouts();

    assertThat(deck).hasSize(2);
    assertThat(textOf(deck.get(0))).contains("What does this print, and in which order?");
    assertThat(textOf(deck.get(1))).doesNotContain("Why");
  }
}
