package dev.looplanes.loop;

import dev.looplanes.loop.timing.Schedule;
import dev.looplanes.loop.timing.Turn;
import dev.looplanes.trace.CallbackRun;
import dev.looplanes.trace.EventType;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Listing;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.recording.Purpose;
import dev.looplanes.trace.recording.Recorder;
import java.util.List;
import java.util.function.ObjLongConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes jobs and runs them, telling the recorder. */
public final class Dispatcher {
  /** Listings are made at every step, so their searches are bounded. */
  public static final int MOST_SEARCHED = 1000;

  private final Clock clock;
  private final Schedule schedule;
  private final Recorder recorder;
  private final Owner owner;
  private @Nullable ObjLongConsumer<Job> afterJob;
  private long lastId;
  private @Nullable Job running;

  public Dispatcher(Clock clock, Recorder recorder, Owner owner) {
    this.clock = clock;
    this.schedule = clock.schedule();
    this.recorder = recorder;
    this.owner = owner;
  }

  public Clock clock() {
    return clock;
  }

  public Recorder recorder() {
    return recorder;
  }

  public Owner owner() {
    return owner;
  }

  /** The job that is running, or ran last. */
  public @Nullable Job running() {
    return running;
  }

  public long nextId() {
    return lastId + 1;
  }

  public Job newJob(Lane lane, Purpose purpose, Runnable action) {
    Turn turn =
        lane.isPhase()
            ? schedule.schedule(clock.firstTurn().history(), lane, purpose.origin(), clock.moment())
            : schedule.current();
    Job job =
        new Job(
            ++lastId,
            lane,
            purpose,
            action,
            recorder.cause(),
            recorder.runningId(),
            clock.now(),
            recorder.serial(),
            turn);
    if (job.cause() == Task.NOBODY && running != null && !comesFromOutside(job)) {
      job.follow(running.id(), CallbackRun.Cue.AFTERWARDS);
    }
    return job;
  }

  /** A job for poll that no callback has led to, and that begins to wait at the given time. */
  public Job newArrival(long at, Purpose purpose, Runnable action) {
    Turn turn =
        schedule.schedule(clock.firstTurn().history(), Lane.POLL, purpose.origin(), clock.moment());
    turn.isReadyAfter(List.of(), at);
    return new Job(
        ++lastId,
        Lane.POLL,
        purpose,
        action,
        Task.NOBODY,
        Task.NOBODY,
        at,
        recorder.serial(),
        turn);
  }

  /** The listener is given each job that has run, however it ended, and the time of its start. */
  public void afterEachJob(ObjLongConsumer<Job> listener) {
    afterJob = listener;
  }

  private static boolean comesFromOutside(Job job) {
    EventType event = job.purpose().trigger().eventType();
    return job.lane() == Lane.POLL
        || event == EventType.CLICK
        || event == EventType.VISIBILITY_CHANGE
        || event == EventType.LOADING;
  }

  /** Comes while the job is still in its lane, where it is then shown if the run stops here. */
  public void announce(Job job) {
    owner.callbackBegins();
    recorder.aboutToRun(job);
  }

  /**
   * Runs a job that has been announced and taken from its lane. False if it threw and the process
   * lives on.
   */
  public boolean run(Job job) {
    running = job;
    if (job.lane().isPhase()) {
      schedule.begin(job.turn(), clock.moment());
    }
    recorder.started(job);
    long startedAt = afterJob == null ? 0 : clock.now();
    long calls = owner.callsIntoTheProgram();
    long endedAt;
    try {
      job.action().run();
    } catch (CallbackThrew failure) {
      recorder.finished(false, clock.now());
      owner.uncaught(failure);
      return false;
    } finally {
      endedAt = clock.now();
      schedule.goesOnUntil(endedAt);
      if (afterJob != null) {
        afterJob.accept(job, startedAt);
      }
      if (owner.callsIntoTheProgram() != calls) {
        schedule.heard();
      }
    }
    recorder.finished(true, endedAt);
    return true;
  }

  public boolean runFirstOf(JobQueue queue) {
    announce(queue.first());
    return run(queue.take());
  }

  /** Lists those of the jobs that the trace shows. */
  public Listing<Task> list(Stream<Job> jobs, int total, int internal) {
    int hidden = recorder.showsInternals() ? 0 : internal;

    return total == hidden
        ? Listing.empty()
        : Listing.of(
            jobs.limit(MOST_SEARCHED).filter(job -> recorder.shows(job.purpose())).map(Job::task),
            total - hidden);
  }
}
