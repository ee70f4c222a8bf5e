package dev.looplanes.host.bridge;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.vm.CallStack;
import dev.looplanes.js.vm.Frame;
import dev.looplanes.loop.Clock;
import dev.looplanes.trace.Backlog;
import dev.looplanes.trace.Incident;
import dev.looplanes.trace.Incident.Hold;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.TaskKind;
import dev.looplanes.trace.recording.IncidentLog;
import dev.looplanes.trace.recording.Traceable;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the times when one callback, or the short queues, kept a callback that was ready waiting.
 */
final class HoldTracer {
  private static final long BETWEEN_SAMPLES = Clock.MILLISECOND;

  /** A page's frame is due at most this long after it is asked for. */
  private static final long FRAME = 17 * Clock.MILLISECOND;

  private record Refiller(Span code, Lane queue) {}

  /** A long hold, which is an incident only if something was kept waiting. */
  private record Suspect(long from, long to, Function<Hold, Incident> incident) {}

  private final Tracer tracer;
  private final CallStack stack;
  private final IncidentLog log;
  private final StackSamples samples = new StackSamples();
  private final Map<Refiller, Long> refillers = new LinkedHashMap<>();

  private @Nullable Traceable running;
  private long startedAt;
  private long sampledAt;

  /** How many short-queue callbacks have run in a row. */
  private long drained;

  private long drainFrom;
  private long drainTo;
  private long drainSampledAt;

  /** One of them that blocks by itself does not make the rest starve the loop. */
  private long longestBlock;

  /** What waited during a long hold, as last seen: the hold itself may clear it before it ends. */
  private Backlog seen = Backlog.NONE;

  private long seenAt;

  /** The last that kept nothing waiting, as far as is known before the workers have caught up. */
  private @Nullable Suspect unproven;

  HoldTracer(Tracer tracer, CallStack stack) {
    this.tracer = tracer;
    this.stack = stack;
    this.log = tracer.recorder().sideFacts().incidents();
  }

  @Nullable Traceable running() {
    return running;
  }

  void started(Traceable callback, long at) {
    startedAt = at;
    sampledAt = startedAt;
    running = callback;
    if (!callback.lane().isShortQueue() || callback.purpose().kind().isEntry()) {
      endDrain(callback);
    } else if (drained++ == 0) {
      drainFrom = startedAt;
      drainSampledAt = startedAt;
      longestBlock = 0;
    }
  }

  void sample(boolean readsTheClock) {
    long now = running == null ? sampledAt : tracer.now();
    if (now - sampledAt >= BETWEEN_SAMPLES) {
      samples.add(stack.top(), now - sampledAt, readsTheClock);
      sampledAt = now;
      lookAtTheBacklog(startedAt, now);
    }
  }

  private void lookAtTheBacklog(long from, long now) {
    if (now - from >= Hold.SHORTEST && now - seenAt >= (now - from) / 8) {
      seen = tracer.backlog();
      seenAt = now;
    }
  }

  void ended(long now) {
    Traceable callback = running;
    if (callback == null) {
      return;
    }
    running = null;
    boolean isLong = now - startedAt >= Hold.SHORTEST;
    if (isLong) {
      blockBy(callback, now).ifPresent(block -> judge(block, null, true));
    }
    samples.clear();
    if (drained > 0) {
      drainTo = now;
      longestBlock = Math.max(longestBlock, isLong ? now - startedAt : 0);
      if (now - drainSampledAt >= BETWEEN_SAMPLES) {
        sampleDrain(callback);
      }
    }
  }

  private Optional<Suspect> blockBy(Traceable callback, long now) {
    Task task = callback.task();
    Frame first = samples.bottom();
    Task named =
        callback.purpose().internal() && first != null
            ? task.running(tracer.labels().ofRunningCallback(first), first.function().span())
            : task;
    return samples
        .culprit()
        .or(
            () ->
                Optional.ofNullable(named.code() == null ? named.origin() : named.code())
                    .map(code -> new StackSamples.Culprit(code, true, null)))
        .map(
            culprit ->
                new Suspect(
                    startedAt,
                    now,
                    hold ->
                        new Incident.Blocked(
                            culprit.code(), culprit.isOneCall(), culprit.caller(), named, hold)));
  }

  private void sampleDrain(Traceable callback) {
    Span origin = callback.purpose().origin();
    if (origin == null && drainTo - drainSampledAt < 2 * BETWEEN_SAMPLES) {
      // One of the next few may be the program's.
      return;
    }
    if (origin != null) {
      refillers.merge(new Refiller(origin, callback.lane()), drainTo - drainSampledAt, Long::sum);
    }
    drainSampledAt = drainTo;
    lookAtTheBacklog(drainFrom, drainTo);
  }

  /** The next callback, if there is one, has already left its lane. */
  void endDrain(@Nullable Traceable next) {
    long callbacks = drained;
    drained = 0;
    if (refillers.isEmpty()) {
      return;
    }
    if (drainTo - drainFrom - longestBlock >= Hold.SHORTEST) {
      Refiller most = Collections.max(refillers.entrySet(), Map.Entry.comparingByValue()).getKey();
      judge(
          new Suspect(
              drainFrom,
              drainTo,
              hold -> new Incident.Starved(most.code, most.queue, callbacks, hold)),
          next,
          false);
    }
    refillers.clear();
  }

  private void judge(Suspect suspect, @Nullable Traceable next, boolean ofShortQueuesToo) {
    holdOf(suspect.from, suspect.to, next, ofShortQueuesToo)
        .ifPresentOrElse(hold -> log.add(suspect.incident.apply(hold)), () -> unproven = suspect);
  }

  void messageWasReady(Traceable message, long at) {
    Suspect suspect = unproven;
    if (suspect != null && at <= suspect.to - Clock.MILLISECOND) {
      unproven = null;
      log.add(suspect.incident.apply(new Hold(suspect.from, suspect.to, message.task(), at)));
    }
  }

  private Optional<Hold> holdOf(
      long from, long to, @Nullable Traceable next, boolean ofShortQueuesToo) {
    Stream<Task> starting =
        Stream.ofNullable(next)
            .filter(callback -> !callback.purpose().internal())
            .map(Traceable::task);
    return longestWait(
            Stream.concat(starting, waitingIn(tracer.backlog())), from, to, to, ofShortQueuesToo)
        .or(
            () ->
                seenAt > from
                    ? longestWait(waitingIn(seen), from, to, seenAt, ofShortQueuesToo)
                    : Optional.empty());
  }

  private static Stream<Task> waitingIn(Backlog backlog) {
    return backlog.lanes().values().stream()
        .flatMap(lane -> lane.first().stream())
        .filter(task -> task.keepsAlive() || !backlog.alive().isEmpty());
  }

  /** What the hold itself scheduled towards its end was not kept waiting by it. */
  private static Optional<Hold> longestWait(
      Stream<Task> tasks, long from, long to, long seenAt, boolean ofShortQueuesToo) {
    return tasks
        .filter(task -> task.lane().role() != Lane.Role.NO_QUEUE && task.kind() != TaskKind.PAINT)
        .filter(task -> !task.lane().isShortQueue() || (ofShortQueuesToo && isThePrograms(task)))
        .filter(
            task ->
                task.scheduledAt() <= to - Hold.SHORTEST
                    || (task.lane() == Lane.POLL && task.scheduledBy() == Task.NOBODY)
                    || task.scheduledAt() <= from + BETWEEN_SAMPLES)
        .map(task -> new Hold(from, to, task, readyAt(task)))
        .filter(hold -> hold.readyAt() <= seenAt - Clock.MILLISECOND)
        .min(Comparator.comparingLong(Hold::readyAt));
  }

  private static boolean isThePrograms(Task task) {
    return task.code() != null || (task.kind().isPromiseJob() && task.origin() != null);
  }

  private static long readyAt(Task task) {
    if (task.kind() == TaskKind.IDLE_CALLBACK && task.timing() == null) {
      return Clock.NEVER;
    }
    return task.readyAt() + (task.lane() == Lane.ANIMATION_FRAMES ? FRAME : 0);
  }
}
