package dev.looplanes.scene.stage.state;

import dev.looplanes.trace.Event;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Listing;
import dev.looplanes.trace.PoolJob;
import dev.looplanes.trace.PromiseFact;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.TaskKind;
import dev.looplanes.trace.Trigger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;

/**
 * Finds what moved, from the chips before and after a step, and leaves an outline of what has gone.
 */
final class Moves {
  private final Map<Zone, Listing<Chip>> before;
  private final Map<Zone, Listing<Chip>> after;
  private final Map<String, Zone> wasIn;
  private final Map<String, Zone> isIn;

  /** It adds the outlines to the second. */
  Moves(Map<Zone, Listing<Chip>> before, Map<Zone, Listing<Chip>> after) {
    this.before = before;
    this.after = after;
    this.wasIn = places(before);
    this.isIn = places(after);
  }

  private static Map<String, Zone> places(Map<Zone, Listing<Chip>> zones) {
    Map<String, Zone> places = new LinkedHashMap<>();
    zones.forEach((zone, chips) -> chips.first().forEach(chip -> places.put(chip.id(), zone)));
    return places;
  }

  private static List<Chip> in(Zone zone, Map<Zone, Listing<Chip>> zones) {
    return zones.getOrDefault(zone, Listing.empty()).first();
  }

  /**
   * Outlines the outermost of the program's frames that left the stack, unless another has taken
   * its place.
   */
  void outlineFrame(String why) {
    List<Chip> now = in(Zone.STACK, after);
    if (now.isEmpty()
        || !now.stream()
            .allMatch(
                frame ->
                    Zone.STACK.equals(wasIn.get(frame.id()))
                        && frame.activity() != Chip.Activity.GONE)) {
      return;
    }
    in(Zone.STACK, before).stream()
        .filter(
            frame -> !isIn.containsKey(frame.id()) && frame.activity() != Chip.Activity.BUILT_IN)
        .reduce((upper, lower) -> lower)
        .ifPresent(frame -> insert(Zone.STACK, 0, frame.gone(why)));
  }

  void outline(Task task, String why) {
    String id = Chip.idOfTask(task.id());
    Zone zone = wasIn.get(id);
    if (zone != null && !isIn.containsKey(id)) {
      List<Chip> chips = in(zone, before);
      int index = chips.stream().map(Chip::id).toList().indexOf(id);
      insert(zone, index, chips.get(index).gone(why));
    }
  }

  void outlineIfEmpty(Zone zone, Chip chip) {
    if (after.containsKey(zone) && in(zone, after).isEmpty()) {
      insert(zone, 0, chip);
    }
  }

  private void insert(Zone zone, int index, Chip chip) {
    Listing<Chip> listing = after.getOrDefault(zone, Listing.empty());
    List<Chip> chips = new ArrayList<>(listing.first());
    chips.add(Math.min(index, chips.size()), chip);
    after.put(zone, new Listing<>(chips, listing.total() + 1));
  }

  /** The test is whether the graph has a promise of that id. */
  Optional<Move> of(Event event, Zoning zoning, IntPredicate isInTheGraph) {
    return inTheGraph(event, isInTheGraph).or(() -> of(event, zoning));
  }

  private Optional<Move> inTheGraph(Event event, IntPredicate isInTheGraph) {
    if (event instanceof Event.Queued queued && queued.task().kind() != TaskKind.CALL_THEN) {
      int source = queued.task().trigger().promise();
      return isInTheGraph.test(source)
          ? Optional.of(new Move.Release(Chip.idOfTask(queued.task().id()), source))
          : Optional.empty();
    }
    int waiter =
        event instanceof Event.Subscribed subscribed
            ? subscribed.waiter()
            : event instanceof Event.Settled settled
                ? settled.promise()
                : Chips.pauseIn(event)
                    .filter(pause -> pause.resumption() == null)
                    .map(pause -> pause.function().ownPromise())
                    .orElse(PromiseFact.NONE);
    return top()
        .filter(frame -> isInTheGraph.test(waiter))
        .map(frame -> new Move.Reach(frame.id(), waiter));
  }

  private Optional<Move> of(Event event, Zoning zoning) {
    if (event instanceof Event.Started started) {
      Lane lane = started.task().lane();
      String id = Chip.idOfTask(started.task().id());
      Zone from =
          wasIn.getOrDefault(
              id, lane.role() == Lane.Role.NO_QUEUE ? Zone.STACK : zoning.zoneOf(lane));
      return Optional.of(from.equals(Zone.STACK) ? new Move.Push(id) : travel(id, id, from));
    }
    Event.Parked pause = Chips.pauseIn(event).orElse(null);
    if (pause != null) {
      return Optional.of(
          arrival(
              pause.resumption() == null
                  ? Chip.idOfPaused(pause.function().id())
                  : Chip.idOfTask(pause.resumption().id())));
    }
    if (event instanceof Event.Queued queued) {
      String id = Chip.idOfTask(queued.task().id());
      String paused =
          queued.task().trigger() instanceof Trigger.Await await
              ? Chip.idOfPaused(await.function().id())
              : "";
      Zone from = wasIn.get(paused);
      return Optional.of(from == null ? arrival(id) : travel(id, paused, from));
    }
    if (event instanceof Event.PoolJobSubmitted submitted) {
      return Optional.of(arrival(Chip.idOfTask(submitted.job().task())));
    }
    if (event instanceof Event.PoolJobStarted started) {
      return Optional.of(arrival(Chip.idOfTask(started.job().task())));
    }
    if (event instanceof Event.Arrived arrived) {
      String id = Chip.idOfTask(arrived.task().id());
      PoolJob job = arrived.job();
      return Optional.of(
          job != null && after.containsKey(Zone.POOL)
              ? new Move.Travel(id, Zone.POOL, Chip.idOfThread(job.thread()))
              : fromOutside(id));
    }
    if (event instanceof Event.Cleared cleared) {
      return Optional.of(new Move.InPlace(Chip.idOfTask(cleared.task().id())));
    }
    if (event instanceof Event.RefChanged changed) {
      return Optional.of(new Move.InPlace(Chip.idOfTask(changed.task().id())));
    }
    if (event instanceof Event.Folded || event instanceof Event.Ended) {
      return Optional.empty();
    }
    if (event instanceof Event.Printed || event instanceof Event.Blocked) {
      return onTheStack().or(() -> top().map(frame -> new Move.InPlace(frame.id())));
    }
    return onTheStack().or(this::betweenZones).or(() -> newcomer().map(this::fromOutside));
  }

  /** From where it was, or else from the top frame. */
  private Move arrival(String id) {
    Zone was = wasIn.get(id);
    if (was != null) {
      return was.equals(isIn.get(id)) ? new Move.InPlace(id) : travel(id, id, was);
    }
    return top()
        .<Move>map(frame -> new Move.Travel(id, Zone.STACK, frame.id()))
        .orElse(new Move.InPlace(id));
  }

  /** Its place stays empty for this step, so that the arrow starts there and not at a neighbour. */
  private Move travel(String id, String earlierId, Zone from) {
    List<Chip> chips = in(from, before);
    int index = chips.stream().map(Chip::id).toList().indexOf(earlierId);
    if (index < 0) {
      return new Move.Travel(id, from, null);
    }
    if (!from.equals(Zone.POOL)) {
      insert(from, index, chips.get(index).vacated());
    }
    List<Chip> now = in(from, after);
    return new Move.Travel(id, from, now.get(Math.min(index, now.size() - 1)).id());
  }

  /** What no pool job brings comes from a socket, a port or a worker, if one is open. */
  private Move fromOutside(String id) {
    if (wasIn.containsKey(id)) {
      return arrival(id);
    }
    return in(Zone.HANDLES, before).isEmpty()
        ? new Move.InPlace(id)
        : new Move.Travel(id, Zone.HANDLES, null);
  }

  private Optional<Chip> top() {
    return in(Zone.STACK, after).stream().findFirst();
  }

  private Optional<Move> onTheStack() {
    return top()
        .flatMap(
            frame ->
                frame.activity() == Chip.Activity.GONE
                    ? Optional.<Move>of(new Move.Pop(frame.id()))
                    : wasIn.containsKey(frame.id())
                        ? Optional.empty()
                        : Optional.of(new Move.Push(frame.id())));
  }

  private Optional<Move> betweenZones() {
    return isIn.keySet().stream()
        .filter(id -> wasIn.containsKey(id) && !wasIn.get(id).equals(isIn.get(id)))
        .findFirst()
        .map(this::arrival);
  }

  private Optional<String> newcomer() {
    return after.entrySet().stream()
        .filter(zone -> !zone.getKey().equals(Zone.STACK))
        .flatMap(zone -> zone.getValue().first().stream())
        .filter(chip -> chip.task() != Task.NOBODY && !wasIn.containsKey(chip.id()))
        .map(Chip::id)
        .findFirst();
  }
}
