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
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Output;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A worker: a thread with a loop, a realm and a clock of its own, which reports to its parent by
 * mail.
 */
final class WorkerThread {
  private static final long START_UP = 30 * Clock.MILLISECOND;
  private static final long SHUT_DOWN = Clock.MILLISECOND;

  /** A write waits until the parent has acknowledged the one before. */
  private static final long OUTPUT_ROUND_TRIP = 200_000;

  private final Engine parent;
  private final Mailbox parentsBox;
  private final NodeThread thread;
  private final Engine engine;
  private final Value data;
  private final int id;
  private boolean started;
  private boolean ended;
  private long lastWriteAt = Long.MIN_VALUE / 2;

  /** A spent budget ends the run only if the parent does not stop this thread before then. */
  private Halt.@Nullable OutOfWork stuck;

  @SuppressWarnings(
      "NullAway") // The engine keeps this worker, and uses it only once it has started.
  WorkerThread(
      Engine parent, Mailbox parentsBox, Launch launch, Function<Engine, Value> dataFor, int id) {
    this.parent = parent;
    this.parentsBox = parentsBox;
    this.id = id;
    this.engine = new Engine(launch, parent.threads, this);
    this.thread = new NodeThread(engine);
    this.data = dataFor.apply(engine);
    engine.clock.advance(parent.clock.now() + (launch.choices().takes(this) ? 2 : 1) * START_UP);
    parentsBox.peer().moveTo(engine);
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
    try {
      if (!started) {
        parentsBox.peer().send("online", UNDEFINED, 0);
      }
      boolean first = !started;
      started = true;
      if (!(first ? thread.start() : thread.turn())) {
        end(thread.finish());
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
    if (stop.ending() instanceof Ending.Crashed) {
      sendError(engine.failures.fatalError());
    }
    parentsBox.peer().send("exit", number(stop.ending().status()), SHUT_DOWN);
  }

  private void sendError(Value error) {
    try {
      parentsBox.peer().send("error", error, OUTPUT_ROUND_TRIP);
    } catch (JsException cannotBeCopied) {
      parentsBox.peer().send("error", string(Previews.ofError(error)), OUTPUT_ROUND_TRIP);
    }
  }

  void write(Output.Channel channel, String text) {
    long now = engine.clock.now();
    boolean waits = now - lastWriteAt < OUTPUT_ROUND_TRIP;
    lastWriteAt = now;
    parentsBox
        .peer()
        .send(channel.name().toLowerCase(Locale.ROOT), string(text), waits ? OUTPUT_ROUND_TRIP : 0);
  }

  void terminate() {
    long now = parent.clock.now();
    if (!ended || isBusyAt(now)) {
      ended = true;
      parentsBox.dropAfter(now + OUTPUT_ROUND_TRIP);
      parentsBox.deliver("exit", number(1), now + SHUT_DOWN);
    }
  }
}
