package dev.looplanes.trace.recording;

import static java.util.Objects.requireNonNull;

import dev.looplanes.trace.CallbackRun;
import dev.looplanes.trace.Journal;
import dev.looplanes.trace.Task;
import java.util.List;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps the callbacks of the {@link Journal}. */
final class CallbackLog {
  /** Of those that have no step. Naming one takes far longer than running it. */
  private static final int MOST_WITHOUT_STEPS = 6_000;

  /**
   * Of the short queues' callbacks in a row, so that one long drain leaves room for what follows
   * it.
   */
  private static final int MOST_OF_A_DRAIN = 500;

  private record Begun(Traceable callback, Task task, int startedIn, long from, long iteration) {}

  private final AppendOnlyList<CallbackRun> runs = new AppendOnlyList<>(new CallbackRun[0]);
  private final StateSource scene;
  private final IntSupplier serial;
  private int roomLeft;
  private int keptOfThisDrain;
  private long position;
  private @Nullable Begun begun;

  CallbackLog(StateSource scene, IntSupplier serial, boolean isWanted) {
    this.scene = scene;
    this.serial = serial;
    this.roomLeft = isWanted ? MOST_WITHOUT_STEPS : 0;
  }

  long position() {
    return position;
  }

  List<CallbackRun> runs() {
    return runs.snapshot();
  }

  void started(Traceable callback, long at) {
    position++;
    boolean isShort = callback.lane().isShortQueue();
    keptOfThisDrain = isShort ? keptOfThisDrain : 0;
    if (roomLeft > 0 && keptOfThisDrain < MOST_OF_A_DRAIN) {
      roomLeft--;
      keptOfThisDrain += isShort ? 1 : 0;
      begun = new Begun(callback, callback.task(), serial.getAsInt(), at, scene.iteration());
    }
  }

  /** The running callback gets its first step, so it is kept whatever the room. */
  void shown(Traceable callback, Task task, long at) {
    roomLeft += begun == null ? 0 : 1;
    keptOfThisDrain = 0;
    begun =
        new Begun(
            callback, task, serial.getAsInt(), begun == null ? at : begun.from, scene.iteration());
  }

  /** The runtime's callback has called the program's function, after which it is now named. */
  void revealed(Supplier<Task> task) {
    if (begun != null) {
      begun = new Begun(begun.callback, task.get(), begun.startedIn, begun.from, begun.iteration);
    }
  }

  boolean isKeeping() {
    return begun != null;
  }

  void ended(long number, boolean isHidden) {
    Begun run = requireNonNull(begun);
    runs.add(
        new CallbackRun(
            run.task,
            run.callback.cause(),
            run.callback.cue(),
            position,
            number,
            run.callback.purpose().internal(),
            isHidden,
            run.callback.scheduledIn(),
            run.startedIn,
            serial.getAsInt(),
            run.from,
            scene.now(),
            run.iteration));
    begun = null;
  }
}
