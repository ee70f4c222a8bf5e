package dev.looplanes.trace.recording;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Task;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Repetition that is being counted instead of recorded. */
final class Fold {
  private static final int LONGEST_CYCLE = 6;

  private record Repeated(Span span, LongSupplier visits, long visitsBefore) {
    long count() {
      return visits.getAsLong() - visitsBefore;
    }
  }

  private final boolean ofCallbacks;
  private final long startedAt;
  private final int outputsBefore;
  private final @Nullable Span position;
  private final List<Repeated> statements = new ArrayList<>();
  private final List<Repetition.Tally> tallies = new ArrayList<>();
  private final List<Task> cycle = new ArrayList<>();
  private long count;
  private long slept;

  Fold(boolean ofCallbacks, long startedAt, int outputsBefore, @Nullable Span position) {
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
    statements.add(new Repeated(span, visits, visits.getAsLong() - 1));
  }

  /** Absent if nothing was left out after all. */
  Optional<Event.Folded> close(long now, int outputs) {
    Optional<Repeated> busiest = statements.stream().max(Comparator.comparingLong(Repeated::count));
    long times = busiest.map(Repeated::count).orElse(count);
    Span statement = ofCallbacks ? null : busiest.map(Repeated::span).orElse(position);
    return times <= 0
        ? Optional.empty()
        : Optional.of(
            new Event.Folded(
                times,
                statement,
                List.copyOf(cycle),
                now - startedAt,
                slept,
                outputs - outputsBefore));
  }
}
