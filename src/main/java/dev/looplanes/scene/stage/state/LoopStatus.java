package dev.looplanes.scene.stage.state;

import dev.looplanes.analysis.Moment;
import dev.looplanes.narration.Narrator;
import dev.looplanes.narration.Phrases;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Resource;
import dev.looplanes.trace.State;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Where the loop stands at one step, and what is written inside its track.
 *
 * @param stop absent before the loop starts and after it ends
 * @param cameFrom where it stood a step earlier
 * @param hasMoved also if it has gone all the way round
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
    State state = now.state();
    State before = now.previous().state();
    Zone stop = state.phase() == null ? null : zoning.zoneOf(state.phase());
    Zone cameFrom = before.phase() == null ? null : zoning.zoneOf(before.phase());
    boolean hasMoved = !Objects.equals(stop, cameFrom) || state.iteration() != before.iteration();
    String heading =
        Chips.joined(words.text("loop.title"), position(now, words), narrator.instant(state.at()));
    String remark = remark(now, narrator, words);
    return remark.isEmpty()
        ? new LoopStatus(stop, cameFrom, hasMoved, heading, alive(state, narrator, words), null)
        : new LoopStatus(stop, cameFrom, hasMoved, heading, remark, now.lane());
  }

  private static String position(Moment now, Phrases words) {
    State state = now.state();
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
    if (event instanceof Event.Painted paint) {
      return paint.dropped() > 0
          ? words.counted("loop.dropped", paint.dropped()).text()
          : words.text("loop.painted");
    }
    if (now.state().phase() == Lane.IDLE_PREPARE
        && now.state().backlog().alive().getOrDefault(Resource.IMMEDIATE, 0) > 0) {
      return words.text("loop.idle-handle");
    }
    return now.state().phase() != null && now.lane().isShortQueue()
        ? words.text("loop.waits-for-queues")
        : "";
  }
}
