package dev.looplanes.trace;

import dev.looplanes.js.syntax.Span;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The steps and outputs so far. Each step's state shares all that it can with the one before. */
final class StepLog {
  private final AppendOnlyList<Step> steps = new AppendOnlyList<>(new Step[0]);
  private final AppendOnlyList<Output> outputs = new AppendOnlyList<>(new Output[0]);
  private final StateSource scene;
  private State last =
      new State(0, 0, null, null, Listing.empty(), List.of(), Backlog.NONE, Listing.empty(), 0);

  StepLog(StateSource scene) {
    this.scene = scene;
  }

  AppendOnlyList<Step> steps() {
    return steps;
  }

  AppendOnlyList<Output> outputs() {
    return outputs;
  }

  void add(Event event, @Nullable Span span, @Nullable Task running, Listing<StackFrame> stack) {
    last =
        new State(
            scene.now(),
            scene.iteration(),
            scene.phase(),
            running,
            shared(stack, last.stack()),
            shared(stack.total() == 0 ? List.of() : scene.variables(), last.variables()),
            shared(scene.backlog()),
            shared(scene.parked(), last.parked()),
            outputs.size());
    steps.add(new Step(event, span, last));
  }

  private Backlog shared(Backlog now) {
    Backlog before = last.backlog();
    if (now.equals(before)) {
      return before;
    }
    Map<Lane, Listing<Task>> lanes = new EnumMap<>(Lane.class);
    now.lanes().forEach((lane, waiting) -> lanes.put(lane, shared(waiting, before.in(lane))));
    return new Backlog(
        Collections.unmodifiableMap(lanes),
        now.poolThreads(),
        shared(now.poolJobs(), before.poolJobs()),
        shared(now.handles(), before.handles()),
        shared(now.alive(), before.alive()));
  }

  private static <T> T shared(T now, T before) {
    return now.equals(before) ? before : now;
  }
}
