package dev.looplanes.analysis.why;

import dev.looplanes.analysis.time.Wait;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.TaskKind;
import java.util.List;

/** One link in the chain that leads to a callback. */
public sealed interface Cause {
  int step();

  /** The first callback of the chain. */
  record Root(Wait callback, Source source) implements Cause {
    /** Why nothing comes before it. */
    public enum Source {
      ENTRY,
      /** A signal, a user's click, the loading of a page, or another thread. */
      OUTSIDE,
      LEFT_OUT
    }

    @Override
    public int step() {
      return callback.step();
    }
  }

  /**
   * One callback leads to another.
   *
   * @param between those that are passed over: the runtime's own, trips to the pool, and jobs that
   *     only move a promise along
   */
  record Hop(Wait cause, List<Wait> between, Wait effect) implements Cause {
    /**
     * The callback that the cause's own call schedules: a file call's first trip, or the effect.
     */
    public Wait firstLeg() {
      return !between.isEmpty()
              && between.get(0).task().kind() == TaskKind.IO_TRIP
              && effect.task().lane() == Lane.POLL
          ? between.get(0)
          : effect;
    }

    @Override
    public int step() {
      return firstLeg().scheduledStep();
    }
  }

  /** The last so many links repeat that often; or, for a length of 0, that many are left out. */
  record Skipped(int step, int length, int count) implements Cause {}
}
