package dev.looplanes.scene.stage.state;

import dev.looplanes.analysis.Moment;
import dev.looplanes.narration.Narrator;
import dev.looplanes.narration.Phrases;
import dev.looplanes.trace.Backlog;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Resource;
import dev.looplanes.trace.State;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Where the loop stands at one step, and what is written inside its track.
 *
 * @param stop absent before the loop starts and after it ends
 * @param cameFrom where it stood a step earlier
 * @param hasMoved whether it has gone along the track to get there, perhaps all the way round
 * @param remark what it is doing, if that is worth a word; or else what keeps it alive
 * @param remarkLane the one whose colour the remark takes; absent if it is plain
 */
public record LoopStatus(
    @Nullable Zone stop,
    @Nullable Zone cameFrom,
    boolean hasMoved,
    String heading,
    String remark,
    @Nullable Lane remarkLane) {
  static LoopStatus at(Moment now, Zoning zoning, Narrator narrator) {
    Phrases words = narrator.phrases().on(now.trace().runtime());
    State state = standing(now);
    State before = standing(now.previous());
    Zone stop = state.phase() == null ? null : zoning.zoneOf(state.phase());
    Zone cameFrom = before.phase() == null ? null : zoning.zoneOf(before.phase());
    boolean hasMoved =
        stop != null
            && (!stop.equals(cameFrom) || state.iteration() != before.iteration())
            && !isDetour(now, before);
    String heading =
        Phrases.joined(
            words.text("loop.title"), position(now, words), narrator.instant(now.state().at()));
    String remark = remark(now, narrator, words);
    return remark.isEmpty()
        ? new LoopStatus(
            stop, cameFrom, hasMoved, heading, alive(now.state(), narrator, words), null)
        : new LoopStatus(stop, cameFrom, hasMoved, heading, remark, now.lane());
  }

  /**
   * While only the short queues run the loop stands still, though a fold's state is the one after
   * that.
   */
  private static State standing(Moment now) {
    boolean staysPut =
        now.step().event() instanceof Event.Folded fold
            && fold.cycle().stream().allMatch(task -> task.lane().isShortQueue());
    return staysPut ? now.previous().state() : now.state();
  }

  /**
   * Straight after poll, libuv may look at pending again. Neither the way there nor the way back is
   * a lap.
   */
  private static boolean isDetour(Moment now, State before) {
    State state = now.state();
    boolean goesBack =
        before.phase() == Lane.POLL
            && state.phase() == Lane.PENDING
            && state.iteration() == before.iteration();
    boolean comesBack =
        before.phase() == Lane.PENDING
            && state.phase() != Lane.IDLE_PREPARE
            && state.phase() != Lane.POLL
            && !now.step().passed().contains(Lane.POLL);
    return goesBack || comesBack;
  }

  static boolean isDraining(Moment now) {
    Backlog backlog = now.state().backlog();
    boolean isOver =
        now.step().event() instanceof Event.Finished && backlog.in(now.lane()).total() == 0;
    return now.lane().isShortQueue() && !isOver;
  }

  private static String position(Moment now, Phrases words) {
    State state = standing(now);
    if (now.step().event() instanceof Event.Ended) {
      return words.text("loop.stopped");
    }
    if (state.iteration() > 0) {
      return words.text("loop.iteration", state.iteration());
    }
    return words.text(state.phase() == null ? "loop.not-started" : "loop.starting");
  }

  private static String alive(State state, Narrator narrator, Phrases words) {
    Map<Resource, Integer> alive = state.backlog().alive();
    boolean isEmpty = alive.values().stream().allMatch(count -> count == 0);
    // Running code may yet give the loop something to do.
    if (state.running() != null && (isEmpty || alive.containsKey(Resource.FRAME))) {
      return words.text("loop.waits-for-stack");
    }
    return isEmpty
        ? words.text("loop.nothing-alive")
        : words.text("loop.alive", narrator.alive(alive));
  }

  private static String remark(Moment now, Narrator narrator, Phrases words) {
    Event event = now.step().event();
    if (event instanceof Event.Ended end && end.ending() instanceof Ending.Served) {
      return words.text("loop.served");
    }
    if (event instanceof Event.Ended end && !(end.ending() instanceof Ending.RanDry)) {
      return words.text(
          end.ending() instanceof Ending.Crashed
              ? "loop.crashed"
              : end.ending().isCutShort() ? "loop.cut-short" : "loop.ended-early");
    }
    Lane last = now.previous().state().phase();
    if (last == Lane.POLL
        && now.state().phase() == Lane.PENDING
        && isDetour(now, now.previous().state())) {
      return words.text("loop.back-to-pending");
    }
    if (event instanceof Event.Ended && last != null) {
      return words.text("loop.left-from", narrator.laneName(last));
    }
    if (event instanceof Event.Folded fold && !fold.cycle().isEmpty()) {
      return words.text("loop.repeats", fold.count());
    }
    if (event instanceof Event.PollEntered poll && poll.sleep() > 0) {
      return words.text("loop.sleeps", narrator.duration(poll.sleep()));
    }
    if (event instanceof Event.Blocked blocked) {
      return words.text("loop.blocked", narrator.duration(blocked.duration()));
    }
    if (event instanceof Event.Woke woke) {
      return words.text("loop.woke", narrator.duration(woke.slept()));
    }
    if (event instanceof Event.PageSleeps sleep) {
      return words.text("loop.sleeps", narrator.duration(sleep.duration()));
    }
    if (event instanceof Event.Painted paint && paint.changes().total() > 0) {
      return paint.dropped() > 0
          ? words.counted("loop.dropped", paint.dropped()).text()
          : words.text("loop.painted");
    }
    if (now.state().phase() == Lane.IDLE_PREPARE
        && now.state().backlog().alive().getOrDefault(Resource.IMMEDIATE, 0) > 0) {
      return words.text("loop.idle-handle");
    }
    return now.state().phase() != null && isDraining(now)
        ? words.text("loop.waits-for-queues")
        : "";
  }
}
