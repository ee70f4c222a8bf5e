package dev.looplanes.trace;

import dev.looplanes.js.syntax.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The one visible change that makes a step. Durations are in nanoseconds. */
public sealed interface Event {
  <R> R accept(Visitor<R> visitor);

  /** Whether it happens beside the program's thread, whatever that is doing. */
  default boolean isInTheBackground() {
    return this instanceof Arrived || this instanceof PoolJobStarted;
  }

  /** A statement or a loop's test is about to run, and has no effect at once to show it by. */
  record StatementBegan(String gist) implements Event {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** The program's code was called, or its generator resumed. Not for a callback's first frame. */
  record Called(StackFrame frame, Caller caller) implements Event {
    /** What stands below it on the stack. */
    public enum Caller {
      PROGRAM,
      BUILT_IN,
      /** A page's script has fired an event, as by {@code click()}. */
      DISPATCH,
      /** It is the body of a file, which {@code require} is loading. */
      REQUIRE
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** A function returned to its caller. The value is empty for {@code undefined}. */
  record Returned(StackFrame frame, String value) implements Event {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** A {@code catch} block took an error; the span is where it was thrown. */
  record Caught(String error) implements Event {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /**
   * A throw left a callback or an async function.
   *
   * @param rejectsPromise false if it became an uncaught exception
   */
  record Threw(String error, boolean rejectsPromise) implements Event {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /**
   * A callback was given to a promise that is still pending, so nothing is queued yet.
   *
   * @param waiter the promise that takes the callback's result
   */
  record Subscribed(String label, int promise, int waiter) implements Event {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** The program has settled a promise that nothing waits for, so nothing is queued. */
  record Settled(int promise, boolean isRejected) implements Event {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /**
   * An {@code await} took its function off the stack.
   *
   * @param frame as it stood there
   * @param resumption the microtask that was queued at once, if what it awaits had settled. The
   *     function is then not among those that are parked
   */
  record Parked(ParkedFunction function, StackFrame frame, @Nullable Task resumption)
      implements Event {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** A callback joined its lane. */
  record Queued(Task task, Cause cause) implements Event {
    /** What put it there. */
    public enum Cause {
      CALL,
      PROMISE_ALREADY_SETTLED,
      PROMISE_JUST_SETTLED,
      INTERVAL_REPEATS,
      /** A timer starts again, or a change to a page replaces one that was never painted. */
      REFRESH,
      /** A deeply nested timer gets a longer delay than it asked for. */
      CLAMPED,
      /** A page's task that was held back joins its queue. */
      DUE,
      /** A hidden tab's timer is due, and is held back until the tab is next woken. */
      THROTTLED,
      /** Such a timer joins its queue. */
      WOKEN
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** A waiting callback was cleared, or a closed socket's event was dropped. */
  record Cleared(Task task) implements Event {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** A waiting timer or immediate was ref'd or unref'd. */
  record RefChanged(Task task) implements Event {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /**
   * A callback left its lane for the stack.
   *
   * @param number its place among the run's numbered callbacks, from 1; 0 for one that is not
   *     numbered.
   * @param previous the callback that ran before it
   * @param at when it began, which is before its step if it began within a fold
   */
  record Started(Task task, long number, Reason reason, @Nullable Task previous, long at)
      implements Event {
    /** How long after it was due it began; 0 unless it is timed. */
    public long lateness() {
      return task.timing() == null ? 0 : at - task.timing().dueAt();
    }

    /** Why it is this one's turn. */
    public enum Reason {
      /** The program's file. */
      ENTRY,
      /** The first of its queue since a script or a phase's callback returned. */
      AFTER_CALLBACK,
      /** The other of the two short queues has just been emptied. */
      OTHER_QUEUE_EMPTY,
      /** The previous one came from the same short queue. */
      NEXT_IN_QUEUE,
      FIRST_IN_PHASE,
      NEXT_IN_PHASE,
      /** Node itself emits the event that the task's trigger names. */
      PROCESS_EVENT
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /**
   * The running callback has left the stack, which is empty.
   *
   * @param pause present if it left at an {@code await}
   */
  record Finished(Task task, @Nullable Parked pause) implements Event {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** The running statement has kept the thread for so long. */
  record Blocked(long duration) implements Event {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /**
   * Something outside the thread has put a callback into poll's lane.
   *
   * @param job the one that has finished, if it comes from the pool
   * @param others how many more came with it, where there are too many for a step each
   */
  record Arrived(Task task, @Nullable PoolJob job, int others) implements Event {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** A job that was waiting has got a thread of the pool. */
  record PoolJobStarted(PoolJob job) implements Event {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  record Printed(Output output) implements Event {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** The loop entered a phase other than poll, with so many callbacks ready to run in it. */
  record PhaseEntered(Lane phase, int ready) implements Event {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /**
   * The loop entered poll. If it sleeps, the next step is {@link Woke}.
   *
   * @param awaited the timer or the I/O that ends the sleep, unless that has been cleared
   */
  record PollEntered(PollWait why, long sleep, @Nullable Task awaited, int ready) implements Event {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** Poll's sleep ended. */
  record Woke(long slept, PollWait why, @Nullable Task awaited) implements Event {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** A page has nothing to run until the awaited callback or change is due. */
  record PageSleeps(long duration, Task awaited) implements Event {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /**
   * A page's frame reached the screen.
   *
   * @param dropped how many frames the screen would have shown while this one was late
   */
  record Painted(Listing<Task> changes, long late, long dropped) implements Event {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** One trip to the thread pool began, or began to wait for a thread. */
  record PoolJobSubmitted(PoolJob job) implements Event {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /**
   * Repetition, shown as one step whose state is the one after it. Either a statement repeats
   * within one callback, or callbacks repeat.
   *
   * @param count the runs of the statement, or of all the callbacks together.
   * @param cycle the first of each different callback among them; empty if a statement repeats.
   * @param slept how much of its duration the loop slept
   * @param outputs how many writes to the console it holds
   * @param visits the statements that ran within it, in the order in which they first did
   * @param opening what opens it; absent for an empty loop, whose rounds are counted and never run
   */
  record Folded(
      long count,
      @Nullable Span statement,
      List<Task> cycle,
      long duration,
      long slept,
      int outputs,
      List<Visits> visits,
      @Nullable Unfolding opening)
      implements Event {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** Always the last step of a whole trace. */
  record Ended(Ending ending) implements Event {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** One method for each kind, so that none can be forgotten. */
  interface Visitor<R> {
    R visit(StatementBegan event);

    R visit(Called event);

    R visit(Returned event);

    R visit(Caught event);

    R visit(Threw event);

    R visit(Subscribed event);

    R visit(Settled event);

    R visit(Parked event);

    R visit(Queued event);

    R visit(Cleared event);

    R visit(RefChanged event);

    R visit(Started event);

    R visit(Finished event);

    R visit(Blocked event);

    R visit(Arrived event);

    R visit(PoolJobStarted event);

    R visit(Printed event);

    R visit(PhaseEntered event);

    R visit(PollEntered event);

    R visit(Woke event);

    R visit(PageSleeps event);

    R visit(Painted event);

    R visit(PoolJobSubmitted event);

    R visit(Folded event);

    R visit(Ended event);
  }
}
