package dev.looplanes.trace.recording;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.TaskKind;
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

  /** A callback that prints nothing is told apart from its repeats by nothing. */
  private static final int SILENT_VISITS_IN_DETAIL = 3;

  /** A statement's first visits in a callback are news, which keeps an outer loop visible. */
  private static final int VISITS_THAT_ARE_NEWS = 2;

  /** A much used helper is still shown when new code calls it. */
  private static final int STATEMENTS_OF_GRACE = 8;

  private static final int CALLBACKS_OF_GRACE = 2;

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
    private boolean prints;
  }

  private record Place(
      Lane lane, TaskKind kind, int origin, int code, String originFile, String codeFile) {
    @Override
    public boolean equals(@Nullable Object other) {
      // Written out because the generated one is slow to start, and this runs for every callback.
      return other instanceof Place that
          && lane == that.lane
          && kind == that.kind
          && origin == that.origin
          && code == that.code
          && originFile.equals(that.originFile)
          && codeFile.equals(that.codeFile);
    }

    @Override
    public int hashCode() {
      return (origin * 31 + code) * 31 + codeFile.hashCode();
    }
  }

  private record Asked(
      Lane lane, TaskKind kind, @Nullable Span origin, @Nullable Span code, Tally tally) {
    @SuppressWarnings("ReferenceEquality")
    boolean isFor(
        Lane otherLane, TaskKind otherKind, @Nullable Span otherOrigin, @Nullable Span otherCode) {
      return lane == otherLane && kind == otherKind && origin == otherOrigin && code == otherCode;
    }
  }

  private final Map<Place, Tally> callbacks = new HashMap<>();
  private final Map<Span, Tally> statements = new HashMap<>();

  private Tally latest = new Tally();
  private @Nullable Asked lastAsked;
  private int callbackGrace;
  private int statementGrace;

  /** The tally of all that this lane runs for the same expression and function. */
  Tally tallyOf(Lane lane, TaskKind kind, @Nullable Span origin, @Nullable Span code) {
    // A fold asks for the same one millions of times over.
    Asked last = lastAsked;
    if (last != null && last.isFor(lane, kind, origin, code)) {
      return last.tally;
    }
    Tally tally =
        callbacks.computeIfAbsent(
            new Place(lane, kind, startOf(origin), startOf(code), fileOf(origin), fileOf(code)),
            added -> new Tally());
    lastAsked = new Asked(lane, kind, origin, code, tally);
    return tally;
  }

  private static String fileOf(@Nullable Span span) {
    return span == null ? "" : span.file();
  }

  private static int startOf(@Nullable Span span) {
    return span == null ? -1 : span.start();
  }

  Verdict judgeCallback(Tally tally) {
    latest = tally;
    if (++tally.visits <= (tally.prints ? VISITS_IN_DETAIL : SILENT_VISITS_IN_DETAIL)) {
      callbackGrace = CALLBACKS_OF_GRACE;
      return Verdict.NEWS;
    }
    callbackGrace = Math.max(callbackGrace - 1, -1);
    return callbackGrace < 0 ? Verdict.REPEATED : Verdict.FAMILIAR;
  }

  /** For a visit that has its steps anyway. */
  void count(Tally tally) {
    tally.visits++;
  }

  /** The callback that was judged last has printed. */
  void printed() {
    latest.prints = true;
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
