package dev.looplanes.ui.playback;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.analysis.Moment;
import dev.looplanes.analysis.StepUnit;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.scene.stage.Pace;
import dev.looplanes.simulation.Settings;
import dev.looplanes.simulation.Simulation;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Journal;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.OtherThreads;
import dev.looplanes.trace.Statements;
import dev.looplanes.trace.Step;
import dev.looplanes.trace.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PlaybackViewModelTest {
  private final Trace trace =
      new Simulation()
          .run(
              new Source(
                  "main.js", "setImmediate(function a() { setImmediate(function b() {}); });"),
              Settings.DEFAULT);
  private final PlaybackViewModel playback = new PlaybackViewModel();

  private Moment now() {
    return playback.moment().get();
  }

  /** The stops between the two ends, which must be the same in both directions. */
  private List<Step> stops(StepUnit stride) {
    playback.show(trace, false);
    List<Step> stops = new ArrayList<>();
    for (playback.forward(stride);
        now().index() < trace.steps().size() - 1;
        playback.forward(stride)) {
      stops.add(now().step());
    }
    List<Step> backwards = new ArrayList<>();
    for (playback.back(stride); now().index() > 0; playback.back(stride)) {
      backwards.add(0, now().step());
    }
    assertThat(backwards).isEqualTo(stops);
    return stops;
  }

  @Test
  void eachStrideHasItsStops() {
    assertThat(stops(StepUnit.STEP)).hasSize(trace.steps().size() - 2);
    assertThat(stops(StepUnit.CALLBACK))
        .extracting(step -> step.state().running().label())
        .containsExactly("a", "b");
    assertThat(
            stops(StepUnit.PHASE).stream()
                .flatMap(
                    step -> Stream.concat(step.passed().stream(), Stream.of(step.state().phase()))))
        .startsWith(
            Lane.TIMERS, Lane.PENDING, Lane.IDLE_PREPARE, Lane.POLL, Lane.CHECK, Lane.CLOSE);
    assertThat(stops(StepUnit.ITERATION))
        .extracting(step -> step.state().iteration())
        .startsWith(1L, 2L);
  }

  @Test
  void playWaitsAtTheEdgeOfAnUnfinishedRunAndStopsAtItsEnd() {
    playback.show(
        new Trace(
            trace.source(),
            trace.moduleSystem(),
            trace.otherFiles(),
            trace.runtime(),
            trace.lanes(),
            trace.steps().subList(0, 2),
            List.of(),
            List.of(),
            List.of(),
            OtherThreads.NONE,
            Journal.EMPTY,
            Statements.NONE,
            List.of()),
        false);
    playback.togglePlay();
    IntStream.range(0, 5).forEach(i -> playback.advance());
    assertThat(playback.playing().get()).isTrue();

    playback.show(trace, true);
    assertThat(now().index()).isEqualTo(1);
    trace.steps().forEach(step -> playback.advance());
    assertThat(playback.playing().get()).isFalse();

    playback.togglePlay();
    assertThat(now().index()).isZero();
  }

  @Test
  void aNewRunStartsAtItsStartUnlessTheCursorWasAtTheEnd() {
    playback.show(trace, false);
    playback.goTo(3);
    playback.show(trace, false);
    assertThat(now().index()).isZero();
    playback.toEnd();
    playback.show(trace, false);
    assertThat(now().step().event()).isInstanceOf(Event.Ended.class);
  }

  @Test
  void anEmptyPhasePassesFasterThanOneWithWork() {
    assertThat(Pace.of(new Event.PhaseEntered(Lane.CHECK, 0)))
        .isLessThan(Pace.of(new Event.PhaseEntered(Lane.CHECK, 1)));
  }
}
