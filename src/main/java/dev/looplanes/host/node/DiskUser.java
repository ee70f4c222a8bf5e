package dev.looplanes.host.node;

import static dev.looplanes.host.bridge.SharedPrimitives.procedure;
import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.number;
import static dev.looplanes.js.vm.Builtin.method;
import static java.util.Objects.requireNonNull;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.value.Values;
import dev.looplanes.js.vm.Builtin;
import dev.looplanes.js.vm.Call;
import dev.looplanes.loop.Clock;
import dev.looplanes.loop.Cost;
import dev.looplanes.loop.libuv.ThreadPool;
import dev.looplanes.loop.timing.Access;
import dev.looplanes.loop.timing.Delay;
import dev.looplanes.loop.timing.Turn;
import dev.looplanes.trace.Draw;
import dev.looplanes.trace.Variation;
import dev.looplanes.trace.recording.Purpose;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One thread's way to the disk. It tells the schedule of each use, so that the search can turn
 * round two that clash.
 */
final class DiskUser {
  private static final String CONSOLE = "console";
  private static final int BYTES_PER_PATH = 200;

  /** The file operation that is under way, on this thread or on one of the pool's. */
  private record Operation(long at, Turn turn, @Nullable Delay acting, @Nullable Span origin) {}

  private final Engine engine;
  private final Disk disk;
  private @Nullable Operation operation;
  private boolean isOnThePool;
  private long knownUses;

  DiskUser(Engine engine) {
    this.engine = engine;
    this.disk = engine.threads.disk();
    this.knownUses = disk.uses();
  }

  boolean knowsOf(long use) {
    return use <= knownUses;
  }

  /** A message has come that was sent when the disk had been used so often. */
  void learn(long uses) {
    knownUses = Math.max(knownUses, uses);
  }

  /** Begins a synchronous operation, which finds done whatever the pool has had time for. */
  void begin() {
    engine.loop.pool().catchUp();
    operation =
        new Operation(
            engine.clock.now(), engine.clock.schedule().current(), null, engine.callbacks.origin());
  }

  /** The work gives true if the call ends with it, and so has the second purpose. */
  ThreadPool.Effect onThePool(JsFunction work, Purpose goingOn, Purpose ending) {
    disk.hasBeenUsedOnThePool = true;
    return (at, turn, acting) -> {
      operation = new Operation(at, turn, acting, ending.origin());
      isOnThePool = true;
      boolean ends = work.call(UNDEFINED).isTruthy();
      isOnThePool = false;
      return ends ? ending : goingOn;
    };
  }

  /** The pool can write to the console too. */
  void shareTheConsole() {
    if (disk.hasBeenUsedOnThePool) {
      if (!isOnThePool) {
        begin();
      }
      tellTheSchedule(CONSOLE, isOnThePool, 0);
    }
  }

  List<Builtin> rows() {
    return List.of(
        procedure(
            "reachDisk",
            call -> {
              engine.clock.pay(Cost.FILE_CALL);
              begin();
            }),
        // (path): its content, or undefined if nothing is there.
        method("diskGet", 1, "", this::get),
        // (path): [mode, when it was made, when it was changed], in milliseconds from the start.
        method("diskFacts", 1, "", this::facts),
        // (path, content, mode): undefined removes it.
        procedure("diskSet", this::set),
        // (milliseconds from the start)
        method(
            "dateAt",
            1,
            "",
            call -> {
              engine.showsTheClock();
              return number(engine.timeOrigin() + call.numberAt(0));
            }),
        procedure("diskMove", this::move),
        // (prefix): every longer path that starts with it, sorted.
        method("diskBelow", 1, "", this::below),
        // (descriptor, whether it is closed or moved along)
        procedure(
            "useDescriptor",
            call -> {
              if (disk.hasBeenUsedOnThePool) {
                tellTheSchedule(call.textAt(0), call.argument(1).isTruthy(), 0);
              }
            }));
  }

  private Value get(Call call) {
    use(call.textAt(0), false);
    Disk.Entry entry = disk.get(call.textAt(0));
    return entry == null ? UNDEFINED : entry.content();
  }

  private Value facts(Call call) {
    Disk.Entry entry = disk.get(call.textAt(0));
    return entry == null
        ? UNDEFINED
        : call.realm()
            .newArray(number(entry.mode()), millis(entry.bornAt()), millis(entry.changedAt()));
  }

  private static Value millis(long nanos) {
    return number(Math.floor((double) nanos / Clock.MILLISECOND));
  }

  private void set(Call call) {
    String path = call.textAt(0);
    boolean removes = call.argument(1).isUndefined();
    change(path, removes || disk.get(path) == null);
    if (removes) {
      disk.remove(path);
    } else {
      OptionalInt mode =
          call.argument(2).isUndefined()
              ? OptionalInt.empty()
              : OptionalInt.of((int) call.numberAt(2));
      disk.put(path, call.argument(1), mode, requireNonNull(operation).at);
    }
  }

  private void move(Call call) {
    change(call.textAt(0), true);
    change(call.textAt(1), true);
    disk.move(call.textAt(0), call.textAt(1));
  }

  /** Files can be added to a folder in any order, so it is the listing that is exclusive. */
  private Value below(Call call) {
    use(call.textAt(0), true);
    Set<String> paths = disk.below(call.textAt(0));
    call.realm().charge(paths.size());
    return call.realm().newArray(paths.stream().map(Values::string).toList());
  }

  private void change(String path, boolean changesTheListing) {
    count(use(path, true));
    if (changesTheListing) {
      count(use(path.substring(0, path.lastIndexOf('/') + 1), false));
    }
  }

  private void count(Disk.History changed) {
    changed.changes++;
    changed.changedBy = requireNonNull(operation).origin;
  }

  private Disk.History use(String path, boolean isExclusive) {
    engine.realm.meter().allocate(BYTES_PER_PATH);
    Disk.History history = disk.historyOf(path);
    if (disk.use(history, this, isExclusive)) {
      engine.clock.schedule().drewOn(Variation.SHARED_FILE);
    }
    if (disk.hasBeenUsedOnThePool) {
      tellTheSchedule(path, isExclusive, history.changes);
      Span origin = requireNonNull(operation).origin;
      engine
          .tracer
          .recorder()
          .sideFacts()
          .drew(step -> new Draw.Look(step, origin, path, history.changes, history.changedBy));
    }
    return history;
  }

  private void tellTheSchedule(String path, boolean isExclusive, int state) {
    Operation now = requireNonNull(operation);
    engine
        .clock
        .schedule()
        .accessed(new Access(path, isExclusive, now.at, now.turn, now.acting), state);
  }
}
