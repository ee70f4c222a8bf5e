package dev.looplanes.trace.recording;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.PromiseFact;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * Keeps the promises' facts of the {@link Journal}, and decides how many of them there is room for.
 */
public final class PromiseLog {
  /** Within folds, each place in the source gets this many, so a rare one is never crowded out. */
  private static final int MOST_OF_A_PLACE = 200;

  private static final int MOST_FACTS_FOR_FOLDS = 20_000;

  /** A built-in can make any number of promises within one step. */
  private static final int MOST_FACTS_OF_A_STEP = 100;

  private static final int MOST_FACTS = 200_000;

  private final AppendOnlyList<PromiseFact> facts = new AppendOnlyList<>(new PromiseFact[0]);
  private final IdentityHashMap<Span, int[]> visits = new IdentityHashMap<>();
  private final Map<Integer, PromiseFact> unwritten = new LinkedHashMap<>();
  private final Supplier<PromiseFact.Stamp> stamp;
  private final BooleanSupplier isFolding;
  private final boolean isWanted;
  private int factsBeforeThisStep;

  PromiseLog(Supplier<PromiseFact.Stamp> stamp, BooleanSupplier isFolding, boolean isWanted) {
    this.stamp = stamp;
    this.isFolding = isFolding;
    this.isWanted = isWanted;
  }

  List<PromiseFact> facts() {
    return facts.snapshot();
  }

  public PromiseFact.Stamp now() {
    return stamp.get();
  }

  public boolean isWanted() {
    return isWanted;
  }

  /**
   * Whether one more promise or wait of that code is to be kept. What follows from it always is.
   */
  public boolean admits(Span code) {
    if (!isWanted) {
      return false;
    }
    if (!isFolding.getAsBoolean()
        && facts.size() - factsBeforeThisStep < MOST_FACTS_OF_A_STEP
        && facts.size() < MOST_FACTS) {
      return true;
    }
    int[] count = visits.computeIfAbsent(code, added -> new int[1]);
    if (count[0] < MOST_OF_A_PLACE && facts.size() < MOST_FACTS_FOR_FOLDS) {
      count[0]++;
      return true;
    }
    if (count[0] <= MOST_OF_A_PLACE) {
      count[0] = MOST_OF_A_PLACE + 1;
      add(new PromiseFact.LeftOut(now(), PromiseFact.NONE, code));
    }
    return false;
  }

  public void add(PromiseFact fact) {
    facts.add(fact);
  }

  /** Of these, only a promise's last before each step is kept. */
  public void addLatest(PromiseFact.Gathered fact) {
    unwritten.put(fact.promise(), fact);
  }

  void stepComes() {
    if (!unwritten.isEmpty()) {
      unwritten.values().forEach(facts::add);
      unwritten.clear();
    }
    factsBeforeThisStep = facts.size();
  }
}
