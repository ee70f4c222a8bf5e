package dev.looplanes.trace.recording;

import dev.looplanes.trace.Backlog;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Listing;
import dev.looplanes.trace.StackFrame;
import dev.looplanes.trace.State;
import dev.looplanes.trace.Task;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes the state of each step, which shares all that it can with the one before. */
final class States {
  private final StateSource scene;
  private final Runnable beforeEach;
  private State last =
      new State(0, 0, null, null, Listing.empty(), List.of(), Backlog.NONE, Listing.empty(), 0, 0);

  States(StateSource scene, Runnable beforeEach) {
    this.scene = scene;
    this.beforeEach = beforeEach;
  }

  State now(@Nullable Task running, Listing<StackFrame> stack, int outputs) {
    beforeEach.run();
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
            outputs,
            last.serial() + 1);
    return last;
  }

  int serial() {
    return last.serial();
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
