package dev.looplanes.scene.stage.state;

import dev.looplanes.analysis.Moment;
import dev.looplanes.narration.Narrator;
import dev.looplanes.narration.Sentence;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Listing;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.Trace;
import java.util.List;
import java.util.Map;

/** Reads the stage's state at any step from the trace. */
public final class StageReader {
  private final Trace trace;
  private final Narrator narrator;
  private final Starts starts;
  private final Zoning zoning;

  public StageReader(Trace trace, StageDetail detail, Narrator narrator) {
    this.trace = trace;
    this.narrator = narrator;
    this.starts = new Starts(trace);
    FullZoning full = new FullZoning(trace, starts, narrator);
    this.zoning = detail == StageDetail.FULL ? full : new SimpleZoning(full, starts, narrator);
  }

  public Trace trace() {
    return trace;
  }

  public Narrator narrator() {
    return narrator;
  }

  public List<Zone> zones() {
    return zoning.zones();
  }

  /** A class that is being asked which callback runs next must not be told. */
  public StageState at(int step, boolean marksNext) {
    Moment now = new Moment(trace, step);
    Event event = now.step().event();
    Map<Zone, Listing<Chip>> chips = zoning.chipsAt(now);
    Chips made = new Chips(now, starts, narrator);
    Moves moves = new Moves(step == 0 ? Map.of() : zoning.chipsAt(now.previous()), chips);

    if (event instanceof Event.Folded fold) {

      fold.cycle()
          .forEach(
              task -> moves.outlineIfEmpty(zoning.zoneOf(task.lane()), made.repeated(task, fold)));
    } else {
      moves.outlineFrame(made.whyFramesLeft());
    }
    if (event instanceof Event.Cleared cleared) {
      moves.outline(cleared.task(), narrator.phrases().text("chip.cleared"));
    }
    if (event instanceof Event.Painted paint) {
      paint
          .changes()
          .first()
          .forEach(change -> moves.outline(change, narrator.phrases().text("chip.painted")));
    }
    Move move =
        moves
            .of(
                event,
                zoning,
                promise ->
                    chips.containsKey(Zone.PROMISES)
                        && narrator.names(trace).promises().of(promise).isPresent())
            .orElse(null);
    long next =
        starts
            .nextAfter(step)
            .filter(start -> marksNext)
            .map(start -> start.task().id())
            .orElse(Task.NOBODY);
    if (next != Task.NOBODY) {
      chips.replaceAll(
          (zone, listing) ->
              new Listing<>(
                  listing.first().stream()
                      .map(chip -> chip.task() == next && isInLine(zone) ? chip.asNext() : chip)
                      .toList(),
                  listing.total()));
    }
    return new StageState(
        chips,
        move,
        LoopStatus.isDraining(now) ? zoning.zoneOf(now.lane()) : null,
        LoopStatus.at(now, zoning, narrator),
        marksNext ? new Outlook(now, narrator).of(starts, chips) : Sentence.plain(""));
  }

  /** A pool job leads to a callback, but is not one. */
  private static boolean isInLine(Zone zone) {
    return !zone.equals(Zone.POOL) && !zone.equals(Zone.POOL_QUEUE);
  }
}
