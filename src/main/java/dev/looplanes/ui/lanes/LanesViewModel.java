package dev.looplanes.ui.lanes;

import dev.looplanes.analysis.Moment;
import dev.looplanes.trace.Backlog;
import dev.looplanes.trace.Environment;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Listing;
import dev.looplanes.trace.PoolJob;
import dev.looplanes.trace.Resource;
import dev.looplanes.trace.State;
import dev.looplanes.trace.Task;
import dev.looplanes.ui.common.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The board of the current step. It is worked out from that step alone. */
public final class LanesViewModel {
  private final Words words;
  private final ObservableValue<@Nullable Moment> moment;

  public LanesViewModel(ObservableValue<@Nullable Moment> moment, Words words) {
    this.words = words;
    this.moment = moment;
  }

  public Board board() {
    Moment now = moment.getValue();
    return now == null ? Board.EMPTY : boardAt(now);
  }

  ObservableValue<@Nullable Moment> moment() {
    return moment;
  }

  private Board boardAt(Moment now) {
    State state = now.state();
    Backlog backlog = state.backlog();
    Chips chips = new Chips(state, words);
    Map<Lane, Shelf> lanes = new LinkedHashMap<>();
    for (Lane lane : now.trace().lanes()) {
      if (Board.hasRow(lane)) {
        Listing<Task> tasks = backlog.in(lane);
        boolean active = lane == state.phase() || lane == now.lane();
        List<Chip> waiting = tasks.first().stream().map(chips::waiting).toList();
        lanes.put(lane, new Shelf(waiting, tasks.total(), remark(lane, now), active));
      }
    }
    List<Chip> stack = chips.stack();
    Environment runtime = now.trace().runtime();
    Shelf parked = shelf(chips.parked(), state.parked());
    Shelf handles = shelf(chips.handles(), backlog.handles());
    boolean isPage = runtime == Environment.BROWSER;
    return new Board(
        runtime,
        new Shelf(
            stack,
            Math.max(stack.size(), state.stack().total()),
            stack.isEmpty() ? words.get("remark.emptyStack") : "",
            !stack.isEmpty()),
        state.variables(),
        lanes,
        isPage ? handles : pool(chips.pool(), backlog.poolJobs()),
        isPage
            ? parked
            : new Shelf(
                Stream.concat(parked.chips().stream(), handles.chips().stream()).toList(),
                parked.total() + handles.total(),
                "",
                false),
        now.lane(),
        position(now),
        words.get("loop.clock", words.narrator().instant(state.at())),
        alive(runtime, backlog));
  }

  private static Shelf shelf(List<Chip> chips, Listing<?> of) {
    return new Shelf(chips, of.total(), "", false);
  }

  private static Shelf pool(List<Chip> chips, Listing<PoolJob> jobs) {
    return new Shelf(chips, chips.size() + jobs.total() - jobs.first().size(), "", false);
  }

  private String remark(Lane lane, Moment now) {
    Event event = now.step().event();
    State state = now.state();
    if (event instanceof Event.Folded fold && !fold.cycle().isEmpty() && lane == now.lane()) {
      return words.get("remark.repeats", fold.count());
    }
    if (lane == Lane.POLL && event instanceof Event.PollEntered poll && poll.sleep() > 0) {
      return words.get("remark.sleeps", words.narrator().duration(poll.sleep()));
    }
    if (lane == Lane.POLL && event instanceof Event.Woke woke) {
      return words.get("remark.woke", words.narrator().duration(woke.slept()));
    }
    if (lane == Lane.IDLE && event instanceof Event.PageSleeps sleep) {
      return words.get("remark.idle", words.narrator().duration(sleep.duration()));
    }
    if (lane == Lane.RENDERING && event instanceof Event.Painted paint) {
      return words.get(paint.dropped() > 0 ? "remark.dropped" : "remark.painted", paint.dropped());
    }
    if (lane == Lane.IDLE_PREPARE
        && state.backlog().alive().getOrDefault(Resource.IMMEDIATE, 0) > 0) {
      return words.get("remark.idleHandle");
    }
    if (lane.isShortQueue() && lane == now.lane()) {
      return words.get("remark.draining");
    }
    if (lane == state.phase() && now.lane().isShortQueue()) {
      return words.get(now.trace().runtime(), "remark.waitsForQueues");
    }
    boolean nothingReady =
        (event instanceof Event.PhaseEntered entered && entered.ready() == 0)
            || (event instanceof Event.PollEntered poll && poll.ready() == 0);
    return lane == state.phase() && nothingReady ? words.get("remark.nothingReady") : "";
  }

  private String position(Moment now) {
    State state = now.state();
    if (now.step().event() instanceof Event.Ended) {
      return words.get("loop.stopped");
    }
    if (state.iteration() > 0) {
      return words.get("loop.iteration", state.iteration());
    }
    return words.get(state.phase() == null ? "loop.notStarted" : "loop.starting");
  }

  private String alive(Environment runtime, Backlog backlog) {
    return backlog.alive().values().stream().allMatch(count -> count == 0)
        ? words.get(runtime, "loop.nothingAlive")
        : words.get(runtime, "loop.alive", words.narrator().alive(backlog.alive()));
  }
}
