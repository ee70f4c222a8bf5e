package dev.looplanes.trace.recording;

import static java.util.Objects.requireNonNull;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.OpenedFold;
import dev.looplanes.trace.Unfolding;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.IntSupplier;

/** Decides which parts of folds get steps after all, and keeps account of those steps. */
final class Unfolder {
  private final IntSupplier steps;
  private final Map<Unfolding.Start, Integer> wanted = new HashMap<>();
  private final Map<Span, NavigableSet<Long>> visitsWanted = new HashMap<>();
  private final AppendOnlyList<OpenedFold> opened = new AppendOnlyList<>(new OpenedFold[0]);

  /** The points of the present fold that have been reached, with their steps. */
  private final Map<Unfolding.Start, Integer> reached = new HashMap<>();

  private int folds;
  private int foldBeganAt;
  private boolean isInAFold;
  private int addedSteps;

  private Unfolding.Start latest = new Unfolding.AtFold(0);
  private int openUntil;

  Unfolder(IntSupplier steps) {
    this.steps = steps;
  }

  void want(Unfolding unfolding) {
    wanted.merge(unfolding.from(), unfolding.steps(), Math::max);
    if (unfolding.from() instanceof Unfolding.AtVisit at) {
      visitsWanted.computeIfAbsent(at.statement(), added -> new TreeSet<>()).add(at.visit());
    }
  }

  List<OpenedFold> opened() {
    return opened.snapshot();
  }

  /** Gives the name of its beginning. */
  Unfolding.Start foldBegins() {
    isInAFold = true;
    foldBeganAt = steps.getAsInt();
    return new Unfolding.AtFold(++folds);
  }

  void foldEnds() {
    isInAFold = false;
    if (!reached.isEmpty()) {
      int last = steps.getAsInt() - 1;
      opened.add(new OpenedFold(foldBeganAt, last, Map.copyOf(reached)));
      addedSteps += last - foldBeganAt;
      reached.clear();
      openUntil = 0;
    }
  }

  /** How many there would be by now with nothing opened. */
  int usualSteps() {
    return (isInAFold ? foldBeganAt : steps.getAsInt()) - addedSteps;
  }

  boolean wants(Unfolding.Start point) {
    return !wanted.isEmpty() && wanted.containsKey(point);
  }

  /** The next visit that is wanted, or {@link Long#MAX_VALUE}. */
  long wantedAfter(Span statement, long visit) {
    Long next = visitsWanted.getOrDefault(statement, Collections.emptyNavigableSet()).higher(visit);
    return next == null ? Long.MAX_VALUE : next;
  }

  /** A point that is wanted has come. */
  void reach(Unfolding.Start point) {
    int now = steps.getAsInt();
    reached.put(point, now);
    latest = point;
    openUntil = Math.max(openUntil, now + requireNonNull(wanted.remove(point)));
  }

  /** Steps are given again, up to the next place that suits a fold. */
  void linger() {
    openUntil = steps.getAsInt();
  }

  boolean isOverBy(int more) {
    return steps.getAsInt() >= openUntil + more;
  }

  /** What opens the rest: the same as before, for longer. */
  Unfolding rest() {
    int given = steps.getAsInt() - requireNonNull(reached.get(latest));
    return new Unfolding(latest, given + Unfolding.USUAL_STEPS);
  }
}
