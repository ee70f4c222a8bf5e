package dev.looplanes.trace;

import java.util.Map;

/**
 * All that waits at one moment.
 *
 * @param lanes in the order in which they would run; a lane with nothing in it is left out
 * @param poolJobs those on a thread, then those that wait for one; a finished job waits in poll's
 *     lane
 * @param alive how many of each resource keep the process alive
 */
public record Backlog(
    Map<Lane, Listing<Task>> lanes,
    int poolThreads,
    Listing<PoolJob> poolJobs,
    Listing<Handle> handles,
    Map<Resource, Integer> alive) {
  public static final Backlog NONE =
      new Backlog(Map.of(), 4, Listing.empty(), Listing.empty(), Map.of());

  public Listing<Task> in(Lane lane) {
    return lanes.getOrDefault(lane, Listing.empty());
  }

  public boolean hasAServer() {
    return handles.first().stream().anyMatch(handle -> handle.kind() == Resource.SERVER);
  }
}
