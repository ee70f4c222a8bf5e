package dev.looplanes.analysis.findings;

import dev.looplanes.js.syntax.Node;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Incident;
import dev.looplanes.trace.PoolJob;
import dev.looplanes.trace.State;
import dev.looplanes.trace.Step;
import dev.looplanes.trace.Trace;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the findings in which something had to wait: for the thread, or for one of the pool's. */
final class Delays {
  private static final long QUICK_ROUND = 10_000;

  private final Trace trace;
  private final List<Step> steps;
  private final ProgramTree tree;
  private final Map<Span, Span> loops = new HashMap<>();

  Delays(Trace trace, ProgramTree tree) {
    this.trace = trace;
    this.steps = trace.steps();
    this.tree = tree;
  }

  Stream<Finding> read() {
    return Stream.of(
            Finding.incidentsIn(trace, Incident.Blocked.class).map(this::blocking),
            Finding.incidentsIn(trace, Incident.Starved.class)
                .map(
                    drain ->
                        new Finding(
                            drain.code(), stepIn(drain.hold()), 1, new Evidence.Starvation(drain))),
            crowdedJobs())
        .flatMap(Function.identity());
  }

  /** A call that a loop makes very often is not slow, even if all the looks at the stack met it. */
  private Finding blocking(Incident.Blocked block) {
    int step = stepIn(block.hold());
    boolean isSlowCall =
        block.isOneCall()
            && !(steps.get(step).event() instanceof Event.Folded fold
                && fold.statement() != null
                && fold.duration() < fold.count() * QUICK_ROUND);
    Span code = isSlowCall ? block.code() : loops.computeIfAbsent(block.code(), this::loopOrItself);
    return new Finding(code, step, 1, new Evidence.Blocking(block, isSlowCall));
  }

  private Span loopOrItself(Span code) {
    return tree.loopAround(tree.nodeAt(code)).map(Node::span).orElse(code);
  }

  /** The one at which the middle of it has passed. */
  private int stepIn(Incident.Hold hold) {
    int step = firstStepFrom(hold.from() + hold.duration() / 2);
    while (steps.get(step).event().isInTheBackground()) {
      step++;
    }
    return step;
  }

  private int firstStepFrom(long time) {
    int low = 0;
    int high = steps.size() - 1;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (steps.get(middle).state().at() >= time) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }

  /** A job's times are planned when it is submitted, and the run may end before they come. */
  private Stream<Finding> crowdedJobs() {
    State last = steps.get(steps.size() - 1).state();
    Function<PoolJob, Long> waitOf = job -> Math.min(job.startsAt(), last.at()) - job.submittedAt();
    return Finding.incidentsIn(trace, Incident.Crowded.class)
        .filter(crowded -> waitOf.apply(crowded.job()) >= Incident.Crowded.SHORTEST)
        .collect(Collectors.groupingBy(Incident::code, LinkedHashMap::new, Collectors.toList()))
        .values()
        .stream()
        .map(
            alike -> {
              Incident.Crowded worst =
                  Collections.max(alike, Comparator.comparing(one -> waitOf.apply(one.job())));
              PoolJob job = worst.job();
              return new Finding(
                  worst.code(),
                  stepOf(job),
                  alike.size(),
                  new Evidence.PoolFull(
                      job, waitOf.apply(job), last.backlog().poolThreads(), aheadOf(job)));
            });
  }

  private int stepOf(PoolJob job) {
    int first = firstStepFrom(job.submittedAt());
    for (int step = first;
        step < steps.size() && steps.get(step).state().at() == job.submittedAt();
        step++) {
      if (steps.get(step).event() instanceof Event.PoolJobSubmitted submitted
          && submitted.job().task() == job.task()) {
        return step;
      }
    }
    return first;
  }

  private @Nullable PoolJob aheadOf(PoolJob job) {
    return trace.otherThreads().poolJobs().stream()
        .filter(other -> other.thread() == job.thread() && other.task() < job.task())
        .filter(other -> other.endsAt() > job.submittedAt())
        .max(Comparator.comparingLong(other -> other.endsAt() - other.startsAt()))
        .orElse(null);
  }
}
