package dev.looplanes.scene.timeline.time;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.export.Java2dFonts;
import dev.looplanes.export.Legibility;
import dev.looplanes.export.SamplePictures;
import dev.looplanes.lessons.Course;
import dev.looplanes.lessons.Lesson;
import dev.looplanes.lessons.LessonRun;
import dev.looplanes.narration.Narrator;
import dev.looplanes.scene.draw.Palette;
import dev.looplanes.scene.draw.Rect;
import dev.looplanes.scene.draw.Shape;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.draw.Typesetter;
import dev.looplanes.scene.timeline.Mark;
import dev.looplanes.simulation.Runs;
import dev.looplanes.simulation.Servers;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Trace;
import java.util.*;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TimePlotTest {
  private static final double TYPE = 14;
  private static final Narrator VIETNAMESE = new Narrator(Locale.forLanguageTag("vi"));

  private final Typesetter type = new Typesetter(new Java2dFonts());

  private record Drawn(TimePlot plot, List<Shape> shapes) {
    List<String> words() {
      return Legibility.texts(shapes).stream().map(Shape.Text::text).toList();
    }
  }

  private Drawn draw(
      TimeChart chart, TimeWindow window, Narrator narrator, double width, double height) {
    Sheet sheet = new Sheet(narrator, Palette.LIGHT, type);
    TimeRows rows = chart.rows(chart.whole(), TimePlot.rowsIn(height, TYPE));
    TimePlot plot =
        new TimePlot(
            sheet,
            rows,
            window,
            new Rect(0, width, 0, height),
            rows.widthOfNames(sheet, TYPE),
            TYPE);
    plot.draw(Mark.NONE);
    assertThat(Legibility.faults(sheet.shapes(), width, height + 0.01)).isEmpty();
    assertThat(sheet.shapes())
        .hasSizeLessThan(5_000)
        .allMatch(shape -> shape.left() >= -0.5 && shape.right() <= width + 0.5);
    return new Drawn(plot, sheet.shapes());
  }

  private Drawn draw(Trace trace) {
    TimeChart chart = new TimeChart(trace, SamplePictures.NARRATOR);
    return draw(chart, chart.whole(), SamplePictures.NARRATOR, 1200, 300);
  }

  private static Trace run(Lesson lesson) {
    return LessonRun.of(lesson).trace();
  }

  private Drawn lesson(String id) {
    Lesson lesson =
        Course.bundled().lessons().stream()
            .filter(one -> one.id().equals(id))
            .findFirst()
            .orElseThrow();
    assertThat(lesson.opensToScale()).isTrue();
    return draw(run(lesson));
  }

  @Test
  void aBlockIsAsWideAsItLastsAndWhoWaitsSaysForWhat() {
    Drawn drawn = lesson("loop-delay");

    assertThat(drawn.words())
        .contains(
            "work, line 9: blocks the loop for 301 ms",
            "due, but 251 ms late, behind work",
            "not due yet",
            "0 ms",
            "500 ms");
    assertThat(drawn.shapes())
        .filteredOn(
            shape ->
                shape instanceof Shape.Box box && Palette.LIGHT.of(Lane.TIMERS).equals(box.fill()))
        .map(shape -> (shape.right() - shape.left()) / drawn.plot.width())
        .anyMatch(share -> Math.abs(share - 301.0 / 506) < 0.01);
  }

  @Test
  void aThrottledWaitIsNamedAndARowIsNamedOnlyOnceItBegins() {
    Drawn drawn = lesson("background-tab");

    assertThat(drawn.words()).anyMatch(text -> text.startsWith("held back"));
    assertThat(drawn.shapes())
        .filteredOn(shape -> shape instanceof Shape.Text text && text.text().equals("tick × 3"))
        .singleElement()
        .matches(name -> name.step() > 1);
  }

  @Test
  void poolThreadsWorkersAndTheScreenHaveRows() {
    assertThat(lesson("thread-pool").words())
        .contains(
            "pool thread 1",
            "pool thread 4",
            "sleeps 160 ms",
            "waits 160 ms for a free pool thread");
    assertThat(lesson("worker").words())
        .contains("worker 1", "busy 405 ms")
        .noneMatch(text -> text.contains("blocks"));
    assertThat(lesson("rendering").words())
        .contains("screen")
        .anyMatch(text -> text.startsWith("11 frames dropped, behind "));
  }

  @Test
  void everyLessonFitsTheProjectorWithNoWordCut() {
    for (Lesson lesson : Course.bundled().lessons()) {
      Trace trace = run(lesson);
      for (Narrator narrator : List.of(SamplePictures.NARRATOR, VIETNAMESE)) {
        TimeChart chart = new TimeChart(trace, narrator);
        assertThat(
                Legibility.texts(draw(chart, chart.whole(), narrator, 36 * TYPE, 25 * TYPE).shapes))
            .as(lesson.id())
            .allMatch(
                text -> text.style().size() == TYPE && !text.text().matches(".*[^ ]…( ×.*)?"));
      }
    }
  }

  @Test
  void anyRunIsLegibleAndBoundedAtAnyZoom() {
    SamplePictures.all()
        .forEach(
            trace -> {
              TimeChart chart = new TimeChart(trace, SamplePictures.NARRATOR);
              TimeWindow whole = chart.whole();
              for (double factor : List.of(1.0, 7.0, 1e9)) {
                draw(
                    chart,
                    whole.zoomed(factor, (double) chart.timeOf(chart.steps() / 2), whole),
                    SamplePictures.NARRATOR,
                    800,
                    150);
              }
            });
  }

  @Test
  void theRulerIsRoundFromMicrosecondsToWeeks() {
    assertThat(draw(Runs.run("setTimeout(() => {}, 24 * 86400e3)")).words())
        .contains("2 days", "24 days", "sleeps 24 days");
    assertThat(draw(Runs.run("setTimeout(() => {}, 600e3)")).words()).contains("1 min", "10 min");
    assertThat(draw(Runs.run("1")).words()).contains("0.1 ms", "0.35 ms");
  }

  @Test
  void callbacksThatTakeNoTimeCanEachBeSeenAndPicked() {
    Trace trace = Runs.run("setTimeout(() => {}, 900);\n".repeat(5));
    TimePlot plot = draw(trace).plot;
    List<Integer> starts =
        IntStream.range(0, trace.steps().size())
            .filter(step -> trace.steps().get(step).event() instanceof Event.Started)
            .boxed()
            .toList();

    assertThat(starts).hasSize(6).allMatch(step -> plot.stepAt(plot.xOf(step)) == step);
    assertThat(IntStream.range(0, trace.steps().size()).mapToObj(plot::xOf).toList()).isSorted();
  }

  @Test
  void likeCallbacksShareARowAndFoldedJobsStillFillThePool() {
    List<String> words =
        draw(Runs.run("for (let i = 0; i < 1000; i++) setTimeout(function tick() {}, i)")).words();
    assertThat(words)
        .containsOnlyOnce("tick")
        .anyMatch(text -> text.matches("tick × \\d+: busy for .*"));

    Trace hashes =
        Runs.run(
            "for (let i = 0; i < 40; i++) require('crypto').pbkdf2('a', 'b', 5e4, 32, 'sha512', () => {})");
    assertThat(draw(hashes).words())
        .filteredOn(text -> text.startsWith("pbkdf2"))
        .hasSizeGreaterThanOrEqualTo(40);
  }

  @Test
  void aRequestsRowSaysHowLongItTookAndWhoDelayedIt() {
    Trace trace =
        Servers.call(Servers.REPORTS, "GET /report at 50 ms", "GET /user at 70 ms", "GET :81/");

    assertThat(draw(trace).words())
        .contains(
            "GET /report",
            "300 ms",
            "GET /user",
            "ready, but waits 280 ms, behind renderReport()",
            "awaits I/O or a timer",
            "refused")
        .noneMatch(text -> text.contains("connection"));
  }

  @Test
  void aSeriesIsAPlotWithItsMedianAndItsWorstInAnyRoom() {
    Trace trace =
        Servers.call(
            Servers.REPORTS, "GET /user every 10 ms for 1 s from 30 ms", "GET /report at 505 ms");

    assertThat(draw(trace).words())
        .contains("GET /user × 100", "the slowest of them")
        .anyMatch(text -> text.matches("median 12\\d ms, worst 4[12]\\d ms"));
    TimeChart chart = new TimeChart(trace, VIETNAMESE);
    for (double height : List.of(70, 120, 500)) {
      assertThat(draw(chart, chart.whole(), VIETNAMESE, 700, height).words())
          .anyMatch(text -> text.startsWith("trung vị"));
    }
  }
}
