package dev.looplanes.scene.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.export.Java2dFonts;
import dev.looplanes.export.Legibility;
import dev.looplanes.export.SamplePictures;
import dev.looplanes.scene.draw.Palette;
import dev.looplanes.scene.draw.Shape;
import dev.looplanes.simulation.Runs;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Journal;
import dev.looplanes.trace.OtherThreads;
import dev.looplanes.trace.Statements;
import dev.looplanes.trace.Trace;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StripTest {
  private final Java2dFonts fonts = new Java2dFonts();

  private Strip layOut(Trace trace, double width, double height) {
    return Strip.layOut(
        trace,
        Mark.NONE,
        new Strip.Viewport(width, height, 1, false),
        SamplePictures.NARRATOR,
        Palette.LIGHT,
        fonts);
  }

  private static void assertEveryStepHasItsPlace(Trace trace, Strip strip) {
    int[] steps = IntStream.range(0, trace.steps().size()).toArray();
    assertThat(IntStream.of(steps).map(step -> strip.stepAt(strip.xOf(step))).toArray())
        .isEqualTo(steps);
    assertThat(strip.stepAt(-50)).isZero();
    assertThat(strip.stepAt(strip.width() + 50)).isEqualTo(steps.length - 1);
  }

  @Test
  void isLegibleAndPlacesEveryStepInASmallWindow() {
    SamplePictures.all()
        .forEach(
            trace -> {
              Strip strip = layOut(trace, 1000, 150);
              assertEveryStepHasItsPlace(trace, strip);
              assertThat(Legibility.faults(strip.shapesBetween(0, 3000), strip.width(), 150))
                  .as(trace.source().text())
                  .isEmpty();
              assertThat(Legibility.faults(strip.labels(), strip.gutter(), 150)).isEmpty();
            });
  }

  @Test
  void aShortRunFillsTheViewportAndKeepsEveryLaneIfThereIsRoom() {
    Trace trace = Runs.run(SamplePictures.INSIDE_IO);
    Strip tall = layOut(trace, 1600, 260);

    assertThat(Math.round(tall.gutter() + tall.width())).isEqualTo(1600);
    assertThat(Legibility.texts(tall.labels())).extracting(Shape.Text::text).contains("pending");
    assertThat(Legibility.texts(layOut(trace, 1600, 150).labels()))
        .extracting(Shape.Text::text)
        .containsExactly("main script", "nextTick", "timers", "poll", "check", "thread pool");
  }

  @Test
  void aCallbacksShapesKnowTheStepAtWhichItStarts() {
    Trace trace = Runs.run(SamplePictures.INSIDE_IO);

    Shape.Text label =
        Legibility.texts(layOut(trace, 1600, 260).shapesBetween(0, 1600)).stream()
            .filter(text -> text.text().equals("onRead"))
            .findFirst()
            .orElseThrow();

    assertThat(trace.steps().get(label.step()).event())
        .isInstanceOfSatisfying(
            Event.Started.class, started -> assertThat(started.task().label()).isEqualTo("onRead"));
  }

  @Test
  void laysOutARunThatIsCutOffAtAnyStep() {
    Trace whole = Runs.run(SamplePictures.INSIDE_IO);
    for (int steps = 1; steps < whole.steps().size(); steps++) {
      Trace soFar =
          new Trace(
              whole.source(),
              whole.moduleSystem(),
              whole.otherFiles(),
              whole.runtime(),
              whole.lanes(),
              whole.steps().subList(0, steps),
              List.of(),
              List.of(),
              List.of(),
              OtherThreads.NONE,
              Journal.EMPTY,
              Statements.NONE,
              List.of());
      assertEveryStepHasItsPlace(soFar, layOut(soFar, 1000, 150));
    }
  }

  @Test
  void aVeryLongRunScrollsAndHandsOutOnlyWhatIsInView() {
    Trace trace = Runs.run("setImmediate(() => Math.abs(1));\n".repeat(17_000));
    Strip strip = layOut(trace, 1000, 150);

    assertThat(trace.steps()).hasSizeGreaterThanOrEqualTo(50_000);
    assertEveryStepHasItsPlace(trace, strip);
    assertThat(strip.shapesBetween(strip.width() - 1000, strip.width())).hasSizeBetween(5, 200);
  }

  @Test
  void onTheProjectorAllTextIsWholeAndOfOneSize() {
    Trace trace =
        Runs.run(SamplePictures.INSIDE_IO + "setImmediate(function WWWWWWWWWWWWWWWWWWWW() {})");
    Strip strip =
        Strip.layOut(
            trace,
            Mark.NONE,
            new Strip.Viewport(444, 300, 1, true),
            SamplePictures.NARRATOR,
            Palette.LIGHT,
            fonts);

    assertThat(
            Legibility.texts(
                Stream.concat(
                        strip.labels().stream(), strip.shapesBetween(0, strip.width()).stream())
                    .toList()))
        .isNotEmpty()
        .filteredOn(
            text -> text.style().size() != Strip.PROJECTED_TYPE || text.text().endsWith("…"))
        .isEmpty();
  }
}
