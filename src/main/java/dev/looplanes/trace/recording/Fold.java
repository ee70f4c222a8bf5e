package dev.looplanes.trace.recording;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.Unfolding;
import dev.looplanes.trace.Visits;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Repetition that is being counted instead of recorded. */
final class Fold {
  private static final int LONGEST_CYCLE = 6;

  private record Repeated(LongSupplier visits, long first) {}

  private final boolean ofCallbacks;
  private final long startedAt;
  private final int outputsBefore;
  private final @Nullable Span position;
  private final Unfolding opening;
  private final Map<Span, Repeated> statements = new LinkedHashMap<>();
  private final List<Repetition.Tally> tallies = new ArrayList<>();
  private final List<Task> cycle = new ArrayList<>();
  private long count;
  private long slept;

  Fold(
      boolean ofCallbacks,
      long startedAt,
      int outputsBefore,
      @Nullable Span position,
      Unfolding opening) {
    this.opening = opening;
    this.ofCallbacks = ofCallbacks;
    this.startedAt = startedAt;
    this.outputsBefore = outputsBefore;
    this.position = position;
  }

  boolean isOfCallbacks() {
    return ofCallbacks;
  }

  void addCallback(Repetition.Tally tally, Supplier<Task> task) {
    count++;
    if (tallies.size() < LONGEST_CYCLE && !tallies.contains(tally)) {
      tallies.add(tally);
      cycle.add(task.get());
    }
  }

  /** The running callback turns out to be worth its own steps. */
  void dropLastCallback() {
    count--;
  }

  /** Counts what one statement does many times over, as {@code list.forEach(console.log)} does. */
  void addEffect() {
    count += ofCallbacks ? 0 : 1;
  }

  void addSleep(long nanos) {
    slept += nanos;
  }

  void addStatement(Span span, LongSupplier visits) {
    statements.computeIfAbsent(span, added -> new Repeated(visits, visits.getAsLong()));
  }

  /** The visit that has just begun is not part of it, and is its last. */
  void dropLastVisit(Span span) {
    statements.computeIfPresent(
        span,
        (same, repeated) -> {
          long last = repeated.visits.getAsLong() - 1;
          return new Repeated(() -> last, repeated.first);
        });
  }

  List<Span> statements() {
    return List.copyOf(statements.keySet());
  }

  /** Absent if nothing was left out after all. */
  Optional<Event.Folded> close(long now, int outputs) {
    return close(ofCallbacks, now, outputs);
  }

  /** For one of callbacks that holds none but the start of the running one, if that repeated. */
  Optional<Event.Folded> closeWithinCallback(long now, int outputs) {
    return count > 0
        ? Optional.empty()
        : close(false, now, outputs).filter(fold -> fold.count() > 1);
  }

  private Optional<Event.Folded> close(boolean asCallbacks, long now, int outputs) {
    List<Visits> visits = new ArrayList<>();
    statements.forEach(
        (span, repeated) ->
            visits.add(new Visits(span, repeated.first, repeated.visits.getAsLong())));
    Optional<Visits> busiest = visits.stream().max(Comparator.comparingLong(Visits::count));
    long times = asCallbacks ? count : busiest.map(Visits::count).orElse(count);
    Span statement = asCallbacks ? null : busiest.map(Visits::statement).orElse(position);
    return times <= 0
        ? Optional.empty()
        : Optional.of(
            new Event.Folded(
                times,
                statement,
                asCallbacks ? List.copyOf(cycle) : List.of(),
                now - startedAt,
                slept,
                outputs - outputsBefore,
                List.copyOf(visits),
                opening));
  }
}
