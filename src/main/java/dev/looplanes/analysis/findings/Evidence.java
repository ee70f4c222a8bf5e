package dev.looplanes.analysis.findings;

import dev.looplanes.analysis.findings.Finding.Kind;
import dev.looplanes.analysis.promise.PromiseHistory;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.Incident;
import dev.looplanes.trace.PoolJob;
import dev.looplanes.trace.PromiseFact;
import org.jspecify.annotations.Nullable;

/** What the trace shows of a {@link Finding}. */
public sealed interface Evidence {
  Kind kind();

  /** How long it held something up, in nanoseconds, if that is its harm. */
  default long delay() {
    return 0;
  }

  /** One callback held the thread. */
  record Blocking(Incident.Blocked incident, boolean isSlowCall) implements Evidence {
    @Override
    public Kind kind() {
      return Kind.BLOCKING;
    }

    @Override
    public long delay() {
      return incident.hold().duration();
    }
  }

  /** The short queues held the thread. */
  record Starvation(Incident.Starved incident) implements Evidence {
    @Override
    public Kind kind() {
      return Kind.STARVATION;
    }

    @Override
    public long delay() {
      return incident.hold().duration();
    }
  }

  /**
   * A job waited for a thread.
   *
   * @param ahead the longest job of those that had its thread meanwhile, if the trace has it
   */
  record PoolFull(PoolJob job, long delay, int threads, @Nullable PoolJob ahead)
      implements Evidence {
    @Override
    public Kind kind() {
      return Kind.POOL_FULL;
    }
  }

  /** The starter finished while the promise of the finding's code was pending. */
  record NotAwaited(Incident.Starter starter, Loss loss) implements Evidence {
    /** How the promise came to have no waiter. */
    public enum Loss {
      /** The call is a statement of its own. */
      DISCARDED,
      BY_FOR_EACH,
      /** A plain function that is called for its promise does not return it. */
      NOT_RETURNED,
      /** It is in an array such as {@code map} gives. */
      IN_AN_ARRAY,
      /** It is used as if it were its value. */
      KEPT
    }

    @Override
    public Kind kind() {
      return Kind.NOT_AWAITED;
    }
  }

  /**
   * Calls were left paused.
   *
   * @param root the promise at the end of their wait, if the journal has it
   * @param madeAt where that was made, if it is known
   * @param sibling the last promise from that place that had to wait, and did settle
   * @param rejection the last one to begin before the end, which may have skipped what settles it
   */
  record NeverSettles(
      Incident.LeftPaused incident,
      @Nullable PromiseHistory root,
      @Nullable Span madeAt,
      PromiseFact.@Nullable Settled sibling,
      PromiseFact.@Nullable Settled rejection)
      implements Evidence {
    @Override
    public Kind kind() {
      return Kind.NEVER_SETTLES;
    }
  }

  /** A rejection came too late. */
  record SettledTwice(Incident.DroppedRejection incident) implements Evidence {
    @Override
    public Kind kind() {
      return Kind.SETTLED_TWICE;
    }
  }

  /** A listener came too late. */
  record MissedEvent(Incident.UnheardEvent incident) implements Evidence {
    @Override
    public Kind kind() {
      return Kind.MISSED_EVENT;
    }
  }
}
