package dev.looplanes.trace;

import dev.looplanes.js.syntax.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that may have gone wrong, which is kept however deep in a fold it happens. Times are in
 * nanoseconds, and a serial is as in {@link Journal}.
 */
public sealed interface Incident {
  /** No more of a kind are kept for one place. */
  int MOST_OF_A_PLACE = 1000;

  /** The program's code that it is about. */
  Span code();

  /**
   * A time for which the loop could not go on.
   *
   * @param waiter the callback that had been due or ready for longest by its end
   */
  record Hold(long from, long to, Task waiter, long readyAt) {
    /** A shorter one is not kept. */
    public static final long SHORTEST = 50_000_000;

    public long duration() {
      return to - from;
    }
  }

  /**
   * One callback held the thread.
   *
   * @param code where the innermost call that lasted for most of that time spent the most
   * @param isOneCall whether that is a call which took nearly all of it
   * @param caller the program's call of the function that holds that code
   */
  record Blocked(Span code, boolean isOneCall, @Nullable Span caller, Task callback, Hold hold)
      implements Incident {}

  /**
   * The short queues held the thread.
   *
   * @param code what queued the callbacks that took longest
   */
  record Starved(Span code, Lane queue, long callbacks, Hold hold) implements Incident {}

  /** A job found every thread of the pool taken for some time to come. */
  record Crowded(Span code, PoolJob job) implements Incident {
    /** A shorter wait is not kept. */
    public static final long SHORTEST = 10_000_000;
  }

  /** What runs to settle a promise of its own, and can start others on the way. */
  record Starter(Kind kind, String name, Span code, boolean isWaitedFor) {
    /** What sort of code it is. */
    public enum Kind {
      ASYNC_FUNCTION,
      MODULE,
      HANDLER,
      FINALLY_HANDLER
    }
  }

  /**
   * A promise was pending when its starter finished, and nothing has waited for it since.
   *
   * @param calls those that led to it, from the one that gave it out to the starter's own
   * @param function the async function that owes it, if one does
   */
  record Outlived(int serial, long at, List<Span> calls, @Nullable Span function, Starter starter)
      implements Incident {
    @Override
    public Span code() {
      return calls.get(0);
    }
  }

  /**
   * An async function or a handler settled a promise that is older than its own, so its outcome has
   * another way out.
   *
   * @param code the function, or the call that subscribed the handler
   */
  record Relayed(Span code) implements Incident {}

  /**
   * Calls that were paused at one {@code await} when the run ended, and not for another such call.
   *
   * @param function the first of them
   * @param madeAt where the promise that it awaits was made
   * @param behind those that wait for them in turn, one for each {@code await}, the nearest first
   * @param outermost the {@code await}s of all these that no further call waits for
   */
  record LeftPaused(
      ParkedFunction function,
      int calls,
      @Nullable Span madeAt,
      List<ParkedFunction> behind,
      List<Span> outermost)
      implements Incident {
    @Override
    public Span code() {
      return function.await();
    }
  }

  /**
   * A promise's {@code reject} was called, or its executor threw, too late to count.
   *
   * @param settledAt the code that came first
   * @param isInTheSameTurn whether only short-queue callbacks came between the two
   */
  record DroppedRejection(
      int serial,
      Span code,
      boolean isThrow,
      String reason,
      Span madeAt,
      Span settledAt,
      boolean wasRejected,
      boolean isInTheSameTurn)
      implements Incident {}

  /**
   * An event was emitted to nobody, and the listener that the program added later has not run.
   *
   * @param emit absent if the runtime emitted it
   */
  record UnheardEvent(
      int serial, long at, String event, @Nullable Span emit, Span listener, long listenedAt)
      implements Incident {
    @Override
    public Span code() {
      return emit == null ? listener : emit;
    }
  }
}
