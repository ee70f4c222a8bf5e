package dev.looplanes.ui.debug;

import dev.looplanes.narration.Names;
import dev.looplanes.trace.CallbackRun;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Listing;
import dev.looplanes.trace.Output;
import dev.looplanes.trace.Step;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.Unfolding;
import dev.looplanes.ui.common.TextQuery;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * A write or a callback that a search has found.
 *
 * @param number that of the callback, or 0
 * @param step the one that shows it, which may be a fold
 * @param point where to open that fold
 */
record SearchHit(String text, Lane lane, long number, int step, Unfolding.Start point) {
  private static final int LONGEST_TEXT = 200;

  /** A callback comes before what it prints. */
  private static final Comparator<SearchHit> IN_ORDER =
      Comparator.comparingInt(SearchHit::step)
          .thenComparingLong(SearchHit::number)
          .thenComparing(SearchHit::isOutput);

  /** The first so many, in the order of the run. It gives up when its thread is interrupted. */
  static Listing<SearchHit> allIn(Trace trace, TextQuery query, Names names, int most) {
    List<SearchHit> writes = new ArrayList<>();
    int total = 0;
    for (int index = 0;
        index < trace.outputs().size() && !Thread.currentThread().isInterrupted();
        index++) {
      Output output = trace.outputs().get(index);
      if (output.step() < trace.steps().size() && query.finds(output.plain()) && total++ < most) {
        writes.add(
            new SearchHit(
                lineOf(output, query),
                output.lane(),
                output.number(),
                output.step(),
                new Unfolding.AtOutput(index)));
      }
    }
    List<SearchHit> callbacks =
        trace.journal().callbacks().stream()
            .filter(run -> !run.isHidden() && query.finds(names.of(run.task())))
            .map(run -> of(run, trace, names))
            .filter(hit -> hit.step < trace.steps().size())
            .toList();
    return new Listing<>(
        Stream.concat(callbacks.stream(), writes.stream()).sorted(IN_ORDER).limit(most).toList(),
        total + callbacks.size());
  }

  private static SearchHit of(CallbackRun run, Trace trace, Names names) {
    Task task = run.task();
    return new SearchHit(
        names.of(task),
        task.lane(),
        run.number(),
        trace.stepOf(run.startedIn()),
        new Unfolding.AtCallback(task.id()));
  }

  /** Of a write of several lines, the first that has all the words. */
  private static String lineOf(Output output, TextQuery query) {
    String text = output.plain();
    String line =
        text.lines()
            .filter(query::finds)
            .findFirst()
            .orElseGet(() -> text.replace('\n', ' '))
            .strip();
    return line.length() <= LONGEST_TEXT
        ? line
        : line.substring(0, line.offsetByCodePoints(0, LONGEST_TEXT / 2)) + "…";
  }

  boolean isOutput() {
    return point instanceof Unfolding.AtOutput;
  }

  /** Whether the step is this one's own, once it has one. */
  boolean isShownBy(Step other) {
    return point instanceof Unfolding.AtCallback callback
        ? other.event() instanceof Event.Started started && started.task().id() == callback.id()
        : other.event() instanceof Event.Printed;
  }
}
