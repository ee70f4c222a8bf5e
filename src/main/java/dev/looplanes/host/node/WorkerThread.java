package dev.looplanes.host.node;

import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.number;
import static dev.looplanes.js.value.Values.string;

import dev.looplanes.host.bridge.Previews;
import dev.looplanes.host.bridge.Stop;
import dev.looplanes.js.value.Halt;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.Value;
import dev.looplanes.loop.Clock;
import dev.looplanes.loop.timing.Delay;
import dev.looplanes.loop.timing.WaitRange;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.OtherThreads.Activity;
import dev.looplanes.trace.OtherThreads.WorkerChange;
import dev.looplanes.trace.Output;
import dev.looplanes.trace.Variation;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A worker: a thread with a loop, a realm and a clock of its own, which reports to its parent by
 * mail.
 */
final class WorkerThread {
  private static final WaitRange START_UP =
      new WaitRange(15 * Clock.MILLISECOND, 30 * Clock.MILLISECOND, 150 * Clock.MILLISECOND);
  private static final long SHUT_DOWN = Clock.MILLISECOND;

  /** How long an error takes to copy, and an order to stop takes to be obeyed. */
  private static final long HAND_OVER = 200_000;

  private final Engine parent;
  private final Mailbox parentsBox;
  private final NodeThread thread;
  private final Engine engine;
  private final Value data;
  private final int id;
  private final Map<Output.Channel, WorkerOutput> outputs = new EnumMap<>(Output.Channel.class);
  private boolean started;
  private boolean ended;

  /** A spent budget ends the run only if the parent does not stop this thread before then. */
  private Halt.@Nullable OutOfWork stuck;

  @SuppressWarnings(
      "NullAway") // The engine keeps this worker, and uses it only once it has started.
  WorkerThread(
      Engine parent,
      Mailbox parentsBox,
      ProcessSetup setup,
      Function<Engine, Value> dataFor,
      int id) {
    this.parent = parent;
    this.parentsBox = parentsBox;
    this.id = id;
    this.engine = new Engine(setup, parent.threads, this);
    this.thread = new NodeThread(engine);
    this.data = dataFor.apply(engine);
    Delay startUp = setup.schedule().draw(Variation.WORKER, START_UP);
    engine.clock.advance(parent.clock.now() + startUp.nanos());
    engine.clock.firstTurn().isReadyAfter(List.of(startUp), engine.clock.now());
    parentsBox.peer().moveTo(engine);
    becomes(Activity.STARTING, parent.clock.now());
  }

  private void becomes(Activity activity, long at) {
    engine.mainRecorder().sideFacts().workerChanged(new WorkerChange(id, at, activity));
  }

  Engine parent() {
    return parent;
  }

  Engine engine() {
    return engine;
  }

  /** What {@code worker_threads} knows inside the worker: its mailbox, its data and its id. */
  Value facts() {
    return engine.realm.newArray(parentsBox.peer(), data, number(id));
  }

  boolean hasEnded() {
    return ended;
  }

  boolean isBusyAt(long time) {
    return engine.clock.now() > time;
  }

  long nextTurnAt() {
    return started && stuck == null ? engine.loop.pollReturnsAt() : engine.clock.now();
  }

  void advance() {
    if (stuck != null) {
      throw stuck;
    }
    becomes(Activity.BUSY, nextTurnAt());
    try {
      if (!started) {
        engine.clock.beginFirstTurn();
        parentsBox.peer().report("online", UNDEFINED, () -> {});
      }
      boolean first = !started;
      started = true;
      if (!(first ? thread.start() : thread.turn())) {
        end(thread.finish());
      } else {
        becomes(Activity.ASLEEP, engine.clock.now());
      }
    } catch (Stop stop) {
      end(stop);
    } catch (Halt.OutOfWork outOfWork) {
      stuck = outOfWork;
    }
  }

  private void end(Stop stop) {
    if (stop.ending() instanceof Ending.LimitReached) {
      throw stop;
    }
    ended = true;
    engine.clock.end();
    becomes(Activity.ENDED, engine.clock.now());
    outputs.values().forEach(WorkerOutput::flush);
    if (stop.ending() instanceof Ending.Crashed) {
      sendError(engine.failures.fatalError());
    }
    parentsBox.peer().send("exit", number(stop.ending().status()), SHUT_DOWN);
  }

  private void sendError(Value error) {
    try {
      parentsBox.peer().send("error", error, HAND_OVER);
    } catch (JsException cannotBeCopied) {
      parentsBox.peer().send("error", string(Previews.ofError(error)), HAND_OVER);
    }
  }

  void write(Output.Channel channel, String text) {
    outputs
        .computeIfAbsent(
            channel, unused -> new WorkerOutput(engine, parent, parentsBox.peer(), channel))
        .write(text);
  }

  void terminate() {
    long now = parent.clock.now();
    if (!ended || isBusyAt(now)) {
      ended = true;
      becomes(Activity.ENDED, now + HAND_OVER);
      parentsBox.dropAfter(now + HAND_OVER);
      parentsBox.deliver("exit", number(1), now + SHUT_DOWN);
    }
  }
}
