package dev.looplanes.ui.lanes;

import dev.looplanes.trace.Lane;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Stream;

/**
 * All that the lanes show at one step.
 *
 * @param lanes in the order to show them
 * @param waiting parked functions and open handles
 * @param lane the one that the step belongs to
 * @param position the loop's iteration
 */
public record Board(
    Shelf stack,
    Map<Lane, Shelf> lanes,
    Shelf pool,
    Shelf waiting,
    Lane lane,
    String position,
    String clock,
    String alive) {
  static final Board EMPTY =
      new Board(Shelf.EMPTY, emptyLanes(), Shelf.EMPTY, Shelf.EMPTY, Lane.MAIN, "", "", "");

  /** The stack and the process's own listeners have no queue to show. */
  static boolean hasRow(Lane lane) {
    return lane.isShortQueue() || lane.isPhase();
  }

  private static Map<Lane, Shelf> emptyLanes() {
    Map<Lane, Shelf> lanes = new EnumMap<>(Lane.class);
    Stream.of(Lane.values()).filter(Board::hasRow).forEach(lane -> lanes.put(lane, Shelf.EMPTY));
    return Collections.unmodifiableMap(lanes);
  }
}
