package dev.looplanes.loop.libuv;

import dev.looplanes.loop.Clock;
import dev.looplanes.loop.Dispatcher;
import dev.looplanes.loop.Job;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.PollWait;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.recording.Recorder;
import org.jspecify.annotations.Nullable;

/** The phase in which the loop may sleep, and then runs the callbacks of the I/O that is ready. */
final class PollPhase {
  private final Clock clock;
  private final Recorder recorder;
  private final LoopRules rules;
  private final Workload work;
  private final Timers timers;
  private final Poll poll;
  private boolean isFirst;

  /** A timer list's native timer has no close callback, but keeps one poll from sleeping. */
  private boolean isClosingATimer;

  private long slept;

  PollPhase(Dispatcher dispatcher, LoopRules rules, Workload work) {
    this.clock = dispatcher.clock();
    this.recorder = dispatcher.recorder();
    this.rules = rules;
    this.work = work;
    this.timers = work.timers;
    this.poll = work.poll;
  }

  void beginIteration(long iteration) {
    isFirst = iteration == 1;
    isClosingATimer = timers.hasClosedANativeTimer();
  }

  void run() {
    sleep();
    if (clock.choices().explores()) {
      poll.mayStall(work.hasCallbacksAfterPoll());
    }
    timers.readClock();
    work.pool.catchUp();
    poll.deliver();
    for (int task = 0; isFirst && task < rules.startUpTasks(); task++) {
      work.queues.drain();
    }
  }

  private void sleep() {
    PollWait why = timeout();
    long sleep = returnsAt() - clock.now();
    Job awaited =
        sleep == 0 ? null : why == PollWait.SLEEPS_UNTIL_IO ? poll.awaited() : timers.awaited();
    if (awaited != null) {
      recorder.aboutToSleep(awaited);
    }
    recorder.phaseEntered(
        () -> new Event.PollEntered(why, sleep, taskOf(awaited), poll.listing().total()));
    if (sleep == 0) {
      return;
    }
    clock.advance(sleep);
    slept += sleep;
    recorder.slept(sleep);
    if (why == PollWait.SLEEPS_UNTIL_TIMER) {
      timers.wakeAfter(sleep);
    }
    if (recorder.isAttentive()) {
      recorder.record(new Event.Woke(sleep, why, taskOf(awaited)), null);
    }
  }

  private static @Nullable Task taskOf(@Nullable Job job) {
    return job == null ? null : job.task();
  }

  /** libuv's {@code uv_backend_timeout}, with its reason. */
  private PollWait timeout() {
    long now = clock.now();
    if (poll.nextReadyAt() <= now) {
      return PollWait.IO_ALREADY_READY;
    }
    if (work.immediates.keepingAlive() > 0) {
      return PollWait.IMMEDIATE_WAITING;
    }
    if (!work.pending.isEmpty()) {
      return PollWait.PENDING_CALLBACK_WAITING;
    }
    if (!work.closing.isEmpty() || isClosingATimer) {
      return PollWait.HANDLE_CLOSING;
    }
    if (!work.keepsTheLoopAlive()) {
      return PollWait.NOTHING_TO_WAIT_FOR;
    }
    if (timers.wakeTime() <= now) {
      return PollWait.TIMER_ALREADY_DUE;
    }
    if (isFirst && !rules.firstPollSleeps()) {
      return PollWait.FIRST_POLL;
    }
    return poll.nextReadyAt() <= timers.wakeTime()
        ? PollWait.SLEEPS_UNTIL_IO
        : PollWait.SLEEPS_UNTIL_TIMER;
  }

  boolean sleepsOnlyForATimer() {
    return poll.isIdle() && timeout() == PollWait.SLEEPS_UNTIL_TIMER;
  }

  long returnsAt() {
    return switch (timeout()) {
      case SLEEPS_UNTIL_IO -> poll.nextReadyAt();
      case SLEEPS_UNTIL_TIMER -> timers.wakeTime();
      default -> clock.now();
    };
  }

  long slept() {
    return slept;
  }
}
