package dev.looplanes.trace;

import java.util.List;

/**
 * What the pool and the workers do beside the program's thread. It is kept within folds too.
 *
 * @param poolJobs the first {@link #MOST_KEPT}, in the order of their submission
 * @param workers the first {@link #MOST_KEPT} changes
 */
public record OtherThreads(List<PoolJob> poolJobs, List<WorkerChange> workers) {
  public static final int MOST_KEPT = 10_000;
  public static final OtherThreads NONE = new OtherThreads(List.of(), List.of());

  /**
   * From this time on, the worker does that. A worker runs ahead of its parent, so its end may be
   * dated before changes that then never happen.
   */
  public record WorkerChange(int worker, long at, Activity activity) {}

  /** What a worker's thread does. */
  public enum Activity {
    STARTING,
    BUSY,
    ASLEEP,
    ENDED
  }
}
