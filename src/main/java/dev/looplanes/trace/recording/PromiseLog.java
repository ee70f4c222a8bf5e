package dev.looplanes.trace.recording;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.PromiseFact;
import java.util.ArrayList;
import java.util.HashMap;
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

  /** What one expression has asked for. */
  private static final class Place {
    final Span code;
    int made;
    long promisesBeyondSteps;
    long waitsBeyondSteps;
    boolean lacksSome;
    boolean isUnwritten;

    Place(Span code) {
      this.code = code;
    }
  }

  private final AppendOnlyList<PromiseFact> facts = new AppendOnlyList<>(new PromiseFact[0]);
  private final Map<Span, Place> places = new HashMap<>();
  private final List<Place> uncounted = new ArrayList<>();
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
   * Whether one more promise of that code is to be kept. What follows from it always is.
   *
   * @param isNew false if it has been refused before
   */
  public boolean admitsPromise(Span code, boolean isNew) {
    if (!isWanted) {
      return false;
    }
    Place place = placeOf(code);
    place.made += isNew ? 1 : 0;
    boolean isAdmitted = hasRoomInThisStep() || hasRoom(place.promisesBeyondSteps++);
    place.lacksSome |= !isAdmitted;
    if (place.lacksSome && !place.isUnwritten) {
      place.isUnwritten = true;
      uncounted.add(place);
    }
    return isAdmitted;
  }

  public boolean admitsWait(Span code) {
    return isWanted && (hasRoomInThisStep() || hasRoom(placeOf(code).waitsBeyondSteps++));
  }

  private Place placeOf(Span code) {
    return places.computeIfAbsent(code, Place::new);
  }

  private boolean hasRoomInThisStep() {
    return !isFolding.getAsBoolean()
        && facts.size() - factsBeforeThisStep < MOST_FACTS_OF_A_STEP
        && facts.size() < MOST_FACTS;
  }

  private boolean hasRoom(long asked) {
    return asked < MOST_OF_A_PLACE && facts.size() < MOST_FACTS_FOR_FOLDS;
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
    for (Place place : uncounted) {
      place.isUnwritten = false;
      facts.add(new PromiseFact.Counted(now(), place.code, place.made));
    }
    uncounted.clear();
    factsBeforeThisStep = facts.size();
  }
}
