package dev.looplanes.trace;

import dev.looplanes.js.syntax.Span;
import org.jspecify.annotations.Nullable;

/** Why a run ended. */
public sealed interface Ending {
  <R> R accept(Visitor<R> visitor);

  /** The exit status of the process. */
  int status();

  /** Whether Looplanes ended the run where Node would have gone on. */
  default boolean isCutShort() {
    return this instanceof Unsupported || this instanceof LimitReached || this instanceof Cancelled;
  }

  /** Whether it had more to do, unlike a server that waits for ever. */
  default boolean isUnfinished() {
    return isCutShort()
        && !(this instanceof LimitReached reached && reached.limit() == Limit.WAITING_FOREVER);
  }

  /** The code to blame, if any is. */
  default @Nullable Span span() {
    return null;
  }

  default @Nullable Hint hint() {
    return null;
  }

  /**
   * Nothing kept the loop alive.
   *
   * @param abandoned unref'd timers and immediates that never ran
   */
  record RanDry(int status, int abandoned) implements Ending {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** A server still listens, but the requests from outside are over and no I/O is under way. */
  record Served() implements Ending {
    @Override
    public int status() {
      return 0;
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** The program called {@code process.exit}. */
  record ExitCalled(int status, @Nullable Span span) implements Ending {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** A signal with no listener ended the process. */
  record Killed(int status, String signal) implements Ending {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /**
   * An uncaught exception or an unhandled rejection. The error is its first line. A page outlives
   * it, and ends so only when it has nothing left to run.
   */
  record Crashed(
      int status, boolean byRejection, String error, @Nullable Span span, @Nullable Hint hint)
      implements Ending {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** The loop ran dry while the module was parked at a top-level {@code await}. */
  record UnsettledAwait(int status, @Nullable Span span) implements Ending {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** Nothing ran. The message is V8's, unless it has the code of Node's stripping of types. */
  record InvalidSyntax(String message, Span span, @Nullable Hint hint, @Nullable String code)
      implements Ending {
    public InvalidSyntax(String message, Span span, @Nullable Hint hint) {
      this(message, span, hint, null);
    }

    @Override
    public int status() {
      return 1;
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** The program needs something that Node has and Looplanes lacks. */
  record Unsupported(String feature, @Nullable Span span) implements Ending {
    @Override
    public int status() {
      return 2;
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /**
   * Looplanes stopped the run. The last state shows what was still waiting.
   *
   * @param amount the limit's size, in the unit that {@link Limit} gives.
   * @param span the code that was running, or that keeps the process alive.
   * @param neverEmptied the short queue that kept refilling, if one did.
   * @param starved callbacks that were waiting in the other lanes
   */
  record LimitReached(
      Limit limit, long amount, @Nullable Span span, @Nullable Lane neverEmptied, int starved)
      implements Ending {
    @Override
    public int status() {
      return 3;
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** The user stopped the run. */
  record Cancelled() implements Ending {
    @Override
    public int status() {
      return 130;
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** One method for each kind, so that none can be forgotten. */
  interface Visitor<R> {
    R visit(RanDry ending);

    R visit(Served ending);

    R visit(ExitCalled ending);

    R visit(Killed ending);

    R visit(Crashed ending);

    R visit(UnsettledAwait ending);

    R visit(InvalidSyntax ending);

    R visit(Unsupported ending);

    R visit(LimitReached ending);

    R visit(Cancelled ending);
  }
}
