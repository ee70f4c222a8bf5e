package dev.looplanes.analysis.time;

import dev.looplanes.trace.CallbackRun;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Output;
import dev.looplanes.trace.PoolJob;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.TaskKind;
import dev.looplanes.trace.Trace;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The one account of a run's waits: who led to each callback, and what was in its way. */
public final class Waits {
  private final Trace trace;
  private final Profile profile;
  private final Occupancy occupancy;
  private final Map<Long, CallbackRun> runs = new HashMap<>();

  private final Map<Long, PoolJob> poolJobs = new HashMap<>();

  /** Those that are cleared, or are seen waiting at the end. */
  private final Map<Long, Wait> unrun = new HashMap<>();

  /** By step, when the frame that is painted next was due, unless a fold lies between. */
  private final NavigableMap<Integer, OptionalLong> framesDue = new TreeMap<>();

  public Waits(Trace trace) {
    this.trace = trace;
    this.profile = new Profile(trace);
    this.occupancy = new Occupancy(trace);
    for (CallbackRun run : trace.journal().callbacks()) {
      runs.put(run.task().id(), run);
    }
    trace.otherThreads().poolJobs().forEach(job -> poolJobs.put(job.task(), job));
    readSteps();
  }

  private void readSteps() {
    Map<Long, Integer> queued = new HashMap<>();
    List<Integer> clearings = new ArrayList<>();
    for (int step = 0; step < trace.steps().size(); step++) {
      Event event = trace.steps().get(step).event();
      if (event instanceof Event.Painted paint) {
        framesDue.put(step, OptionalLong.of(profile.timeOf(step) - paint.late()));
      } else if (event instanceof Event.Folded fold && !fold.cycle().isEmpty()) {
        framesDue.put(step, OptionalLong.empty());
      } else if (event instanceof Event.Queued joined) {
        queued.putIfAbsent(joined.task().id(), step);
      } else if (event instanceof Event.Cleared) {
        clearings.add(step);
      }
    }
    for (int step : clearings) {
      addUnrun(
          ((Event.Cleared) trace.steps().get(step).event()).task(),
          step,
          Wait.Fate.IS_CLEARED,
          queued);
    }
    if (trace.ending().isPresent()) {
      int last = trace.steps().size() - 1;
      trace.steps().get(last).state().backlog().lanes().values().stream()
          .flatMap(lane -> lane.first().stream())
          .forEach(task -> addUnrun(task, last, Wait.Fate.NEVER_RUNS, queued));
    }
  }

  private void addUnrun(Task task, int step, Wait.Fate fate, Map<Long, Integer> queued) {
    // An interval can clear itself while it runs.
    if (!runs.containsKey(task.id())) {
      Integer known = queued.get(task.id());
      int from = known != null ? known : Math.min(step, profile.stepAt(task.scheduledAt()));
      unrun.put(task.id(), unrun(task, from, step, fate));
    }
  }

  private Wait unrun(Task task, int from, int step, Wait.Fate fate) {
    long endsAt = profile.timeOf(step);
    return new Wait(task, from, Math.min(endsAt, readyAt(task, step)), endsAt, step, fate, null);
  }

  private Wait of(CallbackRun run) {
    int step = stepOf(run.startedIn());
    return new Wait(
        run.task(),
        stepOf(run.scheduledIn()),
        Math.min(run.from(), readyAt(run.task(), step)),
        run.from(),
        step,
        Wait.Fate.RUNS,
        run);
  }

  /** As {@link Trace#stepOf}, but never one that is still to come. */
  public int stepOf(int serial) {
    return Math.min(trace.stepOf(serial), trace.steps().size() - 1);
  }

  private long readyAt(Task task, int step) {
    if (task.lane() == Lane.ANIMATION_FRAMES || task.lane() == Lane.RENDERING) {
      Map.Entry<Integer, OptionalLong> frame = framesDue.ceilingEntry(step);
      return frame == null
          ? Long.MAX_VALUE
          : Math.max(task.readyAt(), frame.getValue().orElse(Long.MAX_VALUE));
    }
    // It asked to run when nothing else does, so only its timeout can make it late.
    return task.kind() == TaskKind.IDLE_CALLBACK && task.timing() == null
        ? Long.MAX_VALUE
        : task.readyAt();
  }

  public Trace trace() {
    return trace;
  }

  public Profile profile() {
    return profile;
  }

  /** Absent if neither the journal nor a step has that callback. */
  public Optional<Wait> of(long id) {
    return ofRun(id)
        .or(() -> Optional.ofNullable(unrun.get(id)))
        .or(
            () ->
                new Sightings(trace, id)
                    .read()
                    .map(seen -> unrun(seen.task(), seen.first(), seen.last(), seen.fate())));
  }

  /** Absent unless the journal has its run. */
  public Optional<Wait> ofRun(long id) {
    return Optional.ofNullable(runs.get(id)).map(this::of);
  }

  /** That of the callback which wrote it. */
  public Optional<Wait> ofPrinter(Output output) {
    return ofRun(output.callback());
  }

  /** Those whose end has a step, in the order in which they begin. */
  public List<Wait> withSteps() {
    Stream<Wait> started =
        profile.uses().stream()
            .flatMap(
                use ->
                    use instanceof ThreadUse.Callback run
                        ? ofRun(run.task().id()).stream()
                        : Stream.empty());
    return Stream.concat(started, unrun.values().stream())
        .sorted(Comparator.comparingLong(wait -> wait.task().id()))
        .toList();
  }

  /** The job whose result the callback takes. */
  public Optional<PoolJob> poolJobOf(Task task) {
    return Optional.ofNullable(poolJobs.get(task.id()));
  }

  /** The id of the callback that led to it, whether or not the journal has that. */
  public static long causeIdOf(Wait wait) {
    return wait.run() == null ? wait.task().scheduledBy() : wait.run().cause();
  }

  /**
   * If the journal has left out a link of the runtime's own, the program's callback before that.
   */
  public Optional<Wait> causeOf(Wait wait) {
    return wait.task().kind().isEntry()
        ? Optional.empty()
        : ofRun(causeIdOf(wait)).or(() -> ofRun(wait.task().scheduledBy()));
  }

  /** Its causes from the first that is known, and then itself. */
  public List<Wait> chainTo(Wait wait) {
    List<Wait> chain = new ArrayList<>();
    for (Wait link = wait; link != null; link = causeOf(link).orElse(null)) {
      chain.add(link);
    }
    Collections.reverse(chain);
    return chain;
  }

  /** What has the thread while the callback is ready, from the given time on. */
  public List<Blocker> inTheWayOf(Wait wait, long from) {
    return occupancy.between(Math.max(from, wait.readyAt()), wait.endsAt(), wait.task().id());
  }

  /** What has the thread between the two times. */
  public List<Blocker> blockers(long from, long to) {
    return occupancy.between(from, to, Task.NOBODY);
  }

  /** The function that the blocker calls, if that takes most of its time between the two times. */
  public Optional<Hotspot> hotspotOf(Blocker blocker, long from, long to) {
    return profile
        .callbackAt(blocker.step())
        .filter(run -> !blocker.isRuntimes() && run.task().id() == blocker.callbacks().get(0).id())
        .map(run -> profile.hotspot(run, from, to))
        .filter(hotspot -> hotspot.function() != null && 2 * hotspot.nanos() > blocker.nanos());
  }
}
