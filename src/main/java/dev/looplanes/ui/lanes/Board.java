package dev.looplanes.ui.lanes;

import dev.looplanes.trace.Environment;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Variable;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * All that the lanes show at one step.
 *
 * @param lanes in the order to show them
 * @param pool the thread pool, or in a page the stand-in elements
 * @param waiting parked functions and open handles
 * @param lane the one that the step belongs to
 * @param position the loop's iteration
 */
public record Board(
    Environment runtime,
    Shelf stack,
    List<Variable> variables,
    Map<Lane, Shelf> lanes,
    Shelf pool,
    Shelf waiting,
    Lane lane,
    String position,
    String clock,
    String alive) {
  static final Board EMPTY =
      new Board(
          Environment.NODE,
          Shelf.EMPTY,
          List.of(),
          emptyLanes(),
          Shelf.EMPTY,
          Shelf.EMPTY,
          Lane.MAIN,
          "",
          "",
          "");

  /** The stack and the process's own listeners have no queue to show. */
  static boolean hasRow(Lane lane) {
    return lane.isShortQueue() || lane.isPhase() || lane == Lane.WEB_APIS;
  }

  private static Map<Lane, Shelf> emptyLanes() {
    Map<Lane, Shelf> lanes = new EnumMap<>(Lane.class);
    Environment.NODE.lanes().stream()
        .filter(Board::hasRow)
        .forEach(lane -> lanes.put(lane, Shelf.EMPTY));
    return Collections.unmodifiableMap(lanes);
  }
}
