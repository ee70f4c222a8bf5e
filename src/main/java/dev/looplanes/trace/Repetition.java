package dev.looplanes.trace;

import dev.looplanes.js.syntax.Source;
import dev.looplanes.js.syntax.Span;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Decides what is repetition. It counts visits to each place in the source, so a cycle of any
 * length folds, and whatever has rarely happened ends a fold.
 */
final class Repetition {
  /** A lesson's loop of ten is shown whole. */
  private static final int VISITS_IN_DETAIL = 10;

  /** A statement's first visits in a callback are news, which keeps an outer loop visible. */
  private static final int VISITS_THAT_ARE_NEWS = 2;

  /** A much used helper is still shown when new code calls it. */
  private static final int STATEMENTS_OF_GRACE = 8;

  private static final int CALLBACKS_OF_GRACE = 4;

  enum Verdict {
    /** Ends a fold. */
    NEWS,
    /** Neither begins nor ends one. */
    FAMILIAR,
    /** Begins one. */
    REPEATED
  }

  static final class Tally {
    private long visits;
    private long callback;
  }

  private final Map<Long, Tally> callbacks = new HashMap<>();
  private final Map<Span, Tally> statements = new HashMap<>();
  private long lastKey = -1;
  private Tally lastTally = new Tally();
  private int callbackGrace;
  private int statementGrace;

  /** The tally of all that this lane runs for the same expression and function. */
  Tally tallyOf(Lane lane, TaskKind kind, @Nullable Span origin, @Nullable Span code) {
    long key =
        ((startOf(origin) * (Source.MAX_LENGTH + 2L) + startOf(code)) << 16)
            | ((long) kind.ordinal() << 8)
            | lane.ordinal();
    if (key != lastKey) {
      lastKey = key;
      lastTally = callbacks.computeIfAbsent(key, added -> new Tally());
    }
    return lastTally;
  }

  private static long startOf(@Nullable Span span) {
    return span == null ? 0 : span.start() + 1L;
  }

  Verdict judgeCallback(Tally tally) {
    if (++tally.visits <= VISITS_IN_DETAIL) {
      callbackGrace = CALLBACKS_OF_GRACE;
      return Verdict.NEWS;
    }
    callbackGrace = Math.max(callbackGrace - 1, -1);
    return callbackGrace < 0 ? Verdict.REPEATED : Verdict.FAMILIAR;
  }

  boolean hasSeen(Span statement) {
    return statements.containsKey(statement);
  }

  Verdict judgeStatement(Span statement, long callback) {
    if (!hasSeen(statement)) {
      callbackGrace = CALLBACKS_OF_GRACE;
    }
    Tally tally = statements.computeIfAbsent(statement, added -> new Tally());
    tally.visits = tally.callback == callback ? tally.visits + 1 : 1;
    tally.callback = callback;
    if (tally.visits <= VISITS_THAT_ARE_NEWS) {
      statementGrace = STATEMENTS_OF_GRACE;
      return Verdict.NEWS;
    }
    return tally.visits > VISITS_IN_DETAIL && --statementGrace < 0
        ? Verdict.REPEATED
        : Verdict.FAMILIAR;
  }
}
