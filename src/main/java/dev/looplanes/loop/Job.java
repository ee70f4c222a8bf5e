package dev.looplanes.loop;

import dev.looplanes.loop.timing.Turn;
import dev.looplanes.trace.CallbackRun;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.recording.Purpose;
import dev.looplanes.trace.recording.Traceable;
import org.jspecify.annotations.Nullable;

/** A callback in a lane. */
public final class Job implements Traceable {
  private final long id;
  private final Lane lane;
  private Purpose purpose;
  private final Turn turn;
  private final Runnable action;
  private final long scheduledBy;
  private long cause;
  private CallbackRun.Cue cue = CallbackRun.Cue.WHILE_RUNNING;
  private final long scheduledAt;
  private final int scheduledIn;
  private long readyAt;
  private Task.@Nullable Timing timing;
  private boolean keepsAlive = true;
  private @Nullable Task task;

  /** The mark of the last count of the heap, which reads it by reflection. */
  @SuppressWarnings("UnusedVariable")
  private char census;

  Job(
      long id,
      Lane lane,
      Purpose purpose,
      Runnable action,
      long scheduledBy,
      long cause,
      long scheduledAt,
      int scheduledIn,
      Turn turn) {
    this.cause = cause;
    this.scheduledIn = scheduledIn;
    this.turn = turn;
    this.id = id;
    this.lane = lane;
    this.purpose = purpose;
    this.action = action;
    this.scheduledBy = scheduledBy;
    this.scheduledAt = scheduledAt;
    this.readyAt = scheduledAt;
  }

  @Override
  public long id() {
    return id;
  }

  @Override
  public Lane lane() {
    return lane;
  }

  @Override
  public Purpose purpose() {
    return purpose;
  }

  @Override
  public long scheduledBy() {
    return scheduledBy;
  }

  @Override
  public long cause() {
    return cause;
  }

  @Override
  public CallbackRun.Cue cue() {
    return cue;
  }

  /** For one that is scheduled while no callback runs: names the one that led to it. */
  public void follow(long callback, CallbackRun.Cue how) {
    cause = callback;
    cue = how;
  }

  void awaitsNothing() {
    cue = CallbackRun.Cue.ALREADY_SETTLED;
  }

  @Override
  public int scheduledIn() {
    return scheduledIn;
  }

  /** The same callback in the same place, now that it is known what it will run. */
  public Job doing(Purpose known, Runnable work) {
    Job job = new Job(id, lane, known, work, scheduledBy, cause, scheduledAt, scheduledIn, turn);
    job.cue = cue;
    job.timing = timing;
    job.readyAt = readyAt;
    return job;
  }

  public void setPurpose(Purpose known) {
    purpose = known;
    task = null;
  }

  /** Its own if it is a phase's callback, and else the one that scheduled it. */
  public Turn turn() {
    return turn;
  }

  Runnable action() {
    return action;
  }

  public boolean keepsAlive() {
    return keepsAlive;
  }

  public void setKeepsAlive(boolean keepsAlive) {
    this.keepsAlive = keepsAlive;
    task = null;
  }

  public void setTiming(Task.Timing timing) {
    this.timing = timing;
    task = null;
    setReadyAt(timing.dueAt());
  }

  public long readyAt() {
    return readyAt;
  }

  public void setReadyAt(long time) {
    readyAt = Math.max(scheduledAt, time);
  }

  @Override
  public Task task() {
    if (task == null) {
      task =
          new Task(
              id,
              lane,
              purpose.kind(),
              purpose.label(),
              purpose.trigger(),
              purpose.code(),
              purpose.origin(),
              scheduledBy,
              scheduledAt,
              readyAt,
              timing,
              keepsAlive);
    }
    return task;
  }
}
