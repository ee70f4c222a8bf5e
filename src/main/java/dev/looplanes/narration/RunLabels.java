package dev.looplanes.narration;

import dev.looplanes.analysis.promise.PromiseHistories;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.ParkedFunction;
import dev.looplanes.trace.PoolJob;
import dev.looplanes.trace.StackFrame;
import dev.looplanes.trace.State;
import dev.looplanes.trace.Step;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.Trigger;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The labels of one run, read together so that each name can be told from the others. */
final class RunLabels {
  /** A step adds at most a call and the built-in that made it. */
  private static final int NEW_FRAMES = 2;

  private final Set<String> longLabels = new HashSet<>();
  private final Map<String, Set<String>> callsByNext = new HashMap<>();
  private final Map<Long, PoolJob> poolJobs = new HashMap<>();
  private final Map<Long, String> poolLabels = new HashMap<>();
  private final Abbreviations abbreviations;
  private final PromiseHistories promises;

  final String entry;
  final boolean hasSeveralFiles;

  RunLabels(Trace trace) {
    this.entry = trace.source().fileName();
    this.hasSeveralFiles = !trace.otherFiles().isEmpty();
    trace.steps().forEach(this::read);
    trace.otherThreads().poolJobs().stream()
        .collect(Collectors.groupingBy(PoolJob::operation))
        .values()
        .forEach(this::tellApart);
    this.promises = new PromiseHistories(trace);
    promises.all().forEach(promise -> note(promise.made().label()));
    this.abbreviations = new Abbreviations(longLabels);
  }

  private void read(Step step) {
    State state = step.state();
    List<StackFrame> frames = state.stack().first();
    frames.subList(0, Math.min(frames.size(), NEW_FRAMES)).forEach(frame -> note(frame.label()));
    if (step.event() instanceof Event.Queued queued) {
      note(queued.task());
    } else if (step.event() instanceof Event.Started started) {
      note(started.task());
    } else if (step.event() instanceof Event.Arrived arrived) {
      note(arrived.task());
    } else if (step.event() instanceof Event.Parked parked) {
      note(parked.function());
    } else if (step.event() instanceof Event.Finished finished && finished.pause() != null) {
      note(finished.pause().function());
    } else if (step.event() instanceof Event.Subscribed subscribed) {
      note(subscribed.label());
    } else if (step.event() instanceof Event.Folded || step.event() instanceof Event.Ended) {
      state.backlog().lanes().values().forEach(lane -> lane.first().forEach(this::note));
      state.parked().first().forEach(this::note);
    }
  }

  private void note(Task task) {
    note(task.label());
    if (task.trigger() instanceof Trigger.Await await) {
      note(await.function());
    }
  }

  private void note(ParkedFunction function) {
    note(function.label().isEmpty() ? function.awaiting() : function.label());
    note(function.next());
    callsByNext.computeIfAbsent(function.next(), next -> new HashSet<>()).add(function.label());
  }

  private void note(String label) {
    if (label.length() > Abbreviations.LONGEST_UNCUT) {
      longLabels.add(label);
    }
  }

  /** By their first arguments if those differ, and else by the order of their submission. */
  private void tellApart(List<PoolJob> alike) {
    boolean byArgument =
        alike.stream()
                .map(RunLabels::argumentOf)
                .filter(argument -> !argument.isEmpty())
                .distinct()
                .count()
            == alike.size();
    for (int index = 0; index < alike.size(); index++) {
      PoolJob job = alike.get(index);
      String mark =
          alike.size() == 1 ? "" : byArgument ? " " + argumentOf(job) : " (" + (index + 1) + ")";
      poolJobs.put(job.task(), job);
      poolLabels.put(job.task(), job.operation() + mark);
      note(job.operation() + mark);
    }
  }

  private static String argumentOf(PoolJob job) {
    return job.trigger() instanceof Trigger.Api api ? api.argument() : "";
  }

  PromiseHistories promises() {
    return promises;
  }

  String shortened(String label) {
    return abbreviations.of(label);
  }

  /** Whether no two calls go on from an await with this code. */
  boolean tellsCallsApart(String next) {
    return callsByNext.getOrDefault(next, Set.of()).size() <= 1;
  }

  String labelOf(PoolJob job) {
    return poolLabels.getOrDefault(job.task(), job.operation());
  }

  /** The job whose result the task takes. */
  Optional<PoolJob> tripOf(Task task) {
    return Optional.ofNullable(poolJobs.get(task.id()));
  }
}
