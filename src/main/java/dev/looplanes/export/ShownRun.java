package dev.looplanes.export;

import dev.looplanes.analysis.Comparison;
import dev.looplanes.narration.Contrast;
import dev.looplanes.narration.Narrator;
import dev.looplanes.narration.Phrases;
import dev.looplanes.scene.timeline.Bar;
import dev.looplanes.scene.timeline.Chart;
import dev.looplanes.scene.timeline.Mark;
import dev.looplanes.scene.timeline.StepRange;
import dev.looplanes.trace.Journal;
import dev.looplanes.trace.Step;
import dev.looplanes.trace.Trace;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * One run in a picture, and the steps of it that are shown.
 *
 * @param name with its settings, tells it from the other side of a comparison; or else empty
 * @param write the output to pick out
 */
record ShownRun(
    Comparison.Side side,
    String name,
    String settings,
    Mark mark,
    OptionalInt write,
    Chart whole,
    int first,
    int end)
    implements StepRange {

  /** A run by itself. The fork is this run against another order of its race. */
  static ShownRun ofRun(
      Comparison.Side run, @Nullable Comparison fork, Excerpt excerpt, Narrator narrator) {
    Mark mark = fork == null ? Mark.NONE : Mark.of(fork, narrator);
    Chart whole = Chart.of(run.trace(), narrator);
    StepRange shown = stepsOf(excerpt, whole);
    return new ShownRun(run, "", "", mark, OptionalInt.empty(), whole, shown.first(), shown.end());
  }

  /** The comparison's first side. */
  static ShownRun ofSide(Comparison view, Excerpt excerpt, Narrator narrator) {
    ShownRun run = ofRun(view.first(), view, excerpt, narrator);
    Contrast contrast = new Contrast(narrator, view);
    return new ShownRun(
        run.side,
        contrast.title(),
        contrast.otherSettings(),
        run.mark,
        view.markedWrite(),
        run.whole,
        run.first,
        run.end);
  }

  /** A range is widened to whole callbacks. A still has all that has happened so far. */
  private static StepRange stepsOf(Excerpt excerpt, Chart whole) {
    int end = Math.min(excerpt.last(), whole.end());
    if (excerpt.isStill()) {
      return whole.part(0, end);
    }
    int first = Math.min(excerpt.first(), end) - 1;
    for (Bar bar : whole.part(first, end).bars()) {
      first = Math.min(first, bar.first());
      end = Math.max(end, bar.end());
    }
    return whole.part(first, end);
  }

  /** With all that has happened by the step, counted from 1. */
  ShownRun upTo(int step) {
    return new ShownRun(side, name, settings, mark, write, whole, 0, step);
  }

  ShownRun inFull() {
    return upTo(whole.end());
  }

  /** As if it had got no further, so that no arrow, lane or delay tells what comes next. */
  ShownRun soFar(Narrator narrator) {
    Trace all = trace();
    Journal journal = all.journal();
    Trace begun =
        new Trace(
            all.source(),
            all.moduleSystem(),
            all.otherFiles(),
            all.runtime(),
            all.lanes(),
            all.steps().subList(0, end),
            all.outputs().subList(0, lastStep().state().outputs()),
            List.of(),
            all.draws(),
            all.otherThreads(),
            new Journal(
                journal.callbacks(),
                journal.callbacksInAll(),
                journal.promises(),
                List.of(),
                List.of()),
            all.statements(),
            all.openedFolds());
    return new ShownRun(
        new Comparison.Side(begun, null),
        name,
        settings,
        Mark.NONE,
        OptionalInt.empty(),
        Chart.of(begun, narrator),
        first,
        end);
  }

  /** Which steps are shown. Of a run that has not ended, it cannot say how many there are. */
  String extent(Phrases words) {
    return trace().ending().isEmpty()
        ? words.text("picture.question.steps", first + 1, end)
        : words.text("picture.steps", first + 1, end, whole.end());
  }

  Trace trace() {
    return side.trace();
  }

  Chart chart() {
    return whole.part(first, end);
  }

  boolean reachesTheEnd() {
    return end == whole.end() && trace().ending().isPresent();
  }

  boolean isWhole() {
    return first == 0 && reachesTheEnd();
  }

  Step lastStep() {
    return trace().steps().get(end - 1);
  }

  boolean isMarkedWithin(StepRange range) {
    return mark.steps().stream().anyMatch(step -> range.overlaps(step, step + 1));
  }
}
