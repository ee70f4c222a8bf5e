package dev.looplanes.ui.lanes;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.Handle;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.ParkedFunction;
import dev.looplanes.trace.PoolJob;
import dev.looplanes.trace.Resource;
import dev.looplanes.trace.StackFrame;
import dev.looplanes.trace.State;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.TaskKind;
import dev.looplanes.ui.common.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes the chips of one state. */
final class Chips {
  /** Below this a due timer is on time: the clock ticks in milliseconds. */
  private static final long LATE_NANOS = 2_000_000;

  private final State state;
  private final Words words;

  Chips(State state, Words words) {
    this.state = state;
    this.words = words;
  }

  Chip waiting(Task task) {
    Task.Timing timing = task.timing();
    boolean early = timing != null && timing.dueAt() > state.at();
    List<String> badges = new ArrayList<>();
    if (timing != null && timing.delayMillis() > 0) {
      badges.add(countdown(timing.dueAt() - state.at()));
    }
    role(task).ifPresent(badges::add);
    if (!task.keepsAlive() && (timing != null || task.kind() == TaskKind.IMMEDIATE)) {
      badges.add(words.get("chip.unref"));
    }
    Chip chip =
        of(task, early ? Chip.Look.WAITING : Chip.Look.READY).withBadge(String.join(" · ", badges));
    return task.kind() == TaskKind.AWAIT && task.origin() != null
        ? chip.from(keyOfAwait(task.origin(), 0))
        : chip;
  }

  /** From the top down. The bottom frame is the callback that was taken from its lane. */
  List<Chip> stack() {
    Task running = state.running();
    List<StackFrame> frames = state.stack().first();
    if (frames.isEmpty()) {
      return running == null
          ? List.of()
          : List.of(of(running, Chip.Look.RUNNING).withBadge(role(running).orElse("")));
    }
    List<Chip> chips = new ArrayList<>();
    for (StackFrame frame : frames) {
      int depth = state.stack().total() - 1 - chips.size();
      boolean wholeFile = depth == 0 && running != null && running.kind().isEntry();
      chips.add(
          new Chip(
                  depth == 0 && running != null ? Chip.keyOfTask(running.id()) : "frame " + depth,
                  frame.builtIn() ? Chip.Look.BUILT_IN : Chip.Look.RUNNING,
                  running == null ? Lane.MAIN : running.lane(),
                  wholeFile && running != null ? running.label() : frame.label(),
                  frame.builtIn() || wholeFile ? "" : line(frame.span()))
              .at(frame.span()));
    }
    return chips;
  }

  /** Each thread in turn, then the jobs that wait for one. */
  List<Chip> pool() {
    List<Chip> chips = new ArrayList<>();
    for (int thread = 1; thread <= state.backlog().poolThreads(); thread++) {
      String name = words.get("chip.thread", thread);
      chips.add(
          new Chip("thread " + thread, Chip.Look.FREE, Lane.MAIN, "", name)
              .withBadge(words.get("chip.free")));
    }
    Set<Integer> busy = new HashSet<>();
    for (PoolJob job : state.backlog().poolJobs().first()) {
      String key = Chip.keyOfTask(job.task());
      if (job.thread() <= state.backlog().poolThreads() && busy.add(job.thread())) {
        String name = words.get("chip.thread", job.thread());
        chips.set(
            job.thread() - 1, new Chip(key, Chip.Look.RUNNING, Lane.POLL, job.operation(), name));
      } else {
        chips.add(
            new Chip(key, Chip.Look.WAITING, Lane.POLL, job.operation(), "")
                .withBadge(words.get("chip.needsThread")));
      }
    }
    return chips;
  }

  List<Chip> parked() {
    Map<Span, Integer> seen = new HashMap<>();
    List<Chip> chips = new ArrayList<>();
    for (ParkedFunction function : state.parked().first()) {
      Span await = function.await();
      String key = keyOfAwait(await, seen.merge(await, 1, Integer::sum) - 1);
      chips.add(
          new Chip(key, Chip.Look.WAITING, Lane.MICROTASK, function.label(), line(await))
              .at(await)
              .withBadge(words.get("chip.parked")));
    }
    return chips;
  }

  List<Chip> handles() {
    List<Chip> chips = new ArrayList<>();
    for (Handle handle : state.backlog().handles().first()) {
      String key = "handle " + chips.size();
      chips.add(
          new Chip(
                  key,
                  Chip.Look.WAITING,
                  handle.kind() == Resource.STAND_IN ? Lane.MAIN : Lane.POLL,
                  handle.label(),
                  line(handle.origin()))
              .at(handle.origin())
              .withBadge(handle.keepsAlive() ? "" : words.get("chip.unref")));
    }
    return chips;
  }

  private Chip of(Task task, Chip.Look look) {
    return new Chip(Chip.keyOfTask(task.id()), look, task.lane(), task.label(), line(task.line()));
  }

  /** For a task that is not simply a function that the program handed over. */
  private Optional<String> role(Task task) {
    if (task.kind().isPromiseJob()) {
      return Optional.of(words.get("chip.promiseStep"));
    }
    return switch (task.kind()) {
      case AWAIT -> Optional.of(words.get("chip.resumes"));

      case POSTED_TASK -> Optional.of(task.detail());
      case IO_TRIP -> Optional.of(words.get("chip.partOf", task.detail()));
      default -> Optional.empty();
    };
  }

  private static String keyOfAwait(Span await, int occurrence) {
    return "await " + await.start() + " " + occurrence;
  }

  private String countdown(long left) {
    if (left > 0) {
      return words.get("chip.dueIn", words.narrator().duration(left));
    }
    return -left < LATE_NANOS
        ? words.get("chip.due")
        : words.get("chip.late", words.narrator().duration(-left));
  }

  private String line(@Nullable Span span) {
    return line(span == null ? 0 : span.line());
  }

  private String line(int line) {
    return line == 0 ? "" : words.get("chip.line", String.valueOf(line));
  }
}
