package dev.looplanes.analysis.why;

import dev.looplanes.analysis.promise.PromiseHistory;
import dev.looplanes.analysis.time.Blocker;
import dev.looplanes.analysis.time.Wait;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.PoolJob;
import dev.looplanes.trace.PromiseFact;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One link in the chain of what something waits for at a step. */
public sealed interface Obstacle {
  int step();

  /** A paused function, a handler or a locked promise waits for a promise that is pending. */
  record Depends(
      PromiseHistory waiter,
      PromiseFact.Link link,
      PromiseHistory source,
      @Nullable Span code,
      int step)
      implements Obstacle {}

  /**
   * A combinator needs more of its inputs.
   *
   * @param pending the one that it turns out to wait for comes first
   */
  record Gathers(PromiseHistory promise, List<PromiseHistory> pending, int step)
      implements Obstacle {}

  /** The callback will settle the promise, by itself or through the runtime. */
  record SettledBy(PromiseHistory promise, Wait settler) implements Obstacle {
    @Override
    public int step() {
      return promise.settledAt();
    }
  }

  /** A callback is not scheduled until another has run, and so many more between the two. */
  record ComesAfter(Wait later, Wait earlier, int between) implements Obstacle {
    @Override
    public int step() {
      return later.scheduledStep();
    }
  }

  /**
   * Where a callback stands.
   *
   * @param left how long it stays so, unless it is ready or running
   * @param ahead what has the thread before it, if it is ready
   */
  record Stands(Wait callback, Stage stage, long left, @Nullable PoolJob job, List<Blocker> ahead)
      implements Obstacle {
    /** How far it has come. */
    public enum Stage {
      /** The runtime's own ticks and microtasks come first. */
      BEHIND_THE_RUNTIME,
      NOT_DUE,
      WAITS_FOR_A_THREAD,
      ON_A_THREAD,
      /** A reply or a message has not arrived. */
      ON_ITS_WAY,
      WAITS_FOR_A_FRAME,
      WAITS_FOR_IDLE,
      READY,
      RUNNING
    }

    @Override
    public int step() {
      return callback.step();
    }
  }

  /** The chain goes no further than this promise. */
  record DeadEnd(PromiseHistory promise, Kind kind, int step) implements Obstacle {
    /** Why not. */
    public enum Kind {
      /** The run ends by itself, with the promise pending. */
      NOTHING_SETTLES_IT,
      /** The process exits or crashes first, or Looplanes stops it. */
      RUN_ENDS_FIRST,
      /** It is already in the chain. */
      RING,
      /** Its function or its handler is on the stack. */
      RUNNING,
      LEFT_OUT
    }
  }

  /** As {@link Cause.Skipped}. */
  record Repeated(int step, int length, int count) implements Obstacle {}
}
