package dev.looplanes.scene.stage.state;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.narration.Phrases;
import dev.looplanes.trace.Handle;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.PromiseFact;
import dev.looplanes.trace.StreamBuffer;
import dev.looplanes.trace.Task;
import org.jspecify.annotations.Nullable;

/**
 * A callback, a frame, a pool job, a paused function, a promise or a handle, as the stage shows it.
 *
 * @param id stays the same as it moves from zone to zone
 * @param lane the one whose colour it takes
 * @param status what changes while it stays, such as a countdown; or empty
 * @param number the running callback's, or 0
 * @param isNext whether it is the next callback to start
 * @param task the id of the callback that it is or that it leads to, or {@link Task#NOBODY}
 * @param promise the id of the one that it is or that it will settle, or {@link PromiseFact#NONE}
 * @param depth that of the program's frame which it is, from 0 at the bottom, or {@link #NO_FRAME}
 * @param buffer present for a stream
 */
public record Chip(
    String id,
    Activity activity,
    Lane lane,
    String label,
    String status,
    long number,
    boolean isNext,
    long task,
    int promise,
    int depth,
    @Nullable Span code,
    @Nullable StreamBuffer buffer) {
  public static final int NO_FRAME = -1;

  /** What it is doing. */
  public enum Activity {
    /** It will run when its turn comes. */
    READY,
    /** Something else has to happen first. */
    WAITING,
    RUNNING,
    /** A frame that waits for the one above it. */
    CALLING,
    /** A frame that is not the program's own code. */
    BUILT_IN,
    /** It left in this step, and its outline stays to show from where. */
    GONE,
    /** The place of one that has moved to another zone in this step. It says nothing. */
    VACATED,
    /** A pool thread with no job. */
    FREE
  }

  Chip(String id, Activity activity, Lane lane, String label, String status, @Nullable Span code) {
    this(
        id,
        activity,
        lane,
        label,
        status,
        0,
        false,
        Task.NOBODY,
        PromiseFact.NONE,
        NO_FRAME,
        code,
        null);
  }

  public static Chip ofPromise(int id, String label, String status, Span code) {
    return new Chip("promise " + id, Activity.WAITING, Lane.MICROTASK, label, status, code)
        .forPromise(id);
  }

  /** The tag, beside a promise, of the callback that will settle it. */
  public static Chip ofSettler(int promise, Task task, String kind) {
    return new Chip(
        "settler of " + promise,
        Activity.WAITING,
        task.lane(),
        kind,
        "",
        0,
        false,
        task.id(),
        promise,
        NO_FRAME,
        task.origin(),
        null);
  }

  public static String idOfTask(long task) {
    return "task " + task;
  }

  static Chip ofStream(String id, String label, String status, Handle stream) {
    return new Chip(
        id,
        Activity.WAITING,
        Lane.POLL,
        label,
        status,
        0,
        false,
        Task.NOBODY,
        PromiseFact.NONE,
        NO_FRAME,
        stream.origin(),
        stream.buffer());
  }

  static String idOfPaused(long call) {
    return "paused " + call;
  }

  static String idOfThread(int thread) {
    return "thread " + thread;
  }

  Chip forTask(long newTask, long newNumber) {
    return new Chip(
        idOfTask(newTask),
        activity,
        lane,
        label,
        status,
        newNumber,
        isNext,
        newTask,
        promise,
        depth,
        code,
        buffer);
  }

  Chip forPromise(int newPromise) {
    return new Chip(
        id, activity, lane, label, status, number, isNext, task, newPromise, depth, code, buffer);
  }

  Chip atDepth(int newDepth) {
    return new Chip(
        id, activity, lane, label, status, number, isNext, task, promise, newDepth, code, buffer);
  }

  Chip withStatus(String newStatus) {
    return new Chip(
        id, activity, lane, label, newStatus, number, isNext, task, promise, depth, code, buffer);
  }

  Chip vacated() {
    return new Chip(
        "left by " + id,
        Activity.VACATED,
        lane,
        label,
        status,
        0,
        false,
        Task.NOBODY,
        PromiseFact.NONE,
        NO_FRAME,
        null,
        null);
  }

  Chip asNext() {
    return new Chip(
        id, activity, lane, label, status, number, true, task, promise, depth, code, buffer);
  }

  Chip gone(String why) {
    return new Chip(
        id, Activity.GONE, lane, label, why, number, false, task, promise, NO_FRAME, code, null);
  }

  /** All that it says, in one line. */
  public String description(Phrases words) {
    return Phrases.joined(label, status, isNext ? words.text("chip.next") : "");
  }
}
