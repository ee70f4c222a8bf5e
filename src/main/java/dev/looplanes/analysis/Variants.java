package dev.looplanes.analysis;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A run, and the other ways in which its program can go: other orders, and the other module system.
 *
 * @param all the shown one first
 * @param ofModules the shown run against the other module system's first, if that is among them
 */
public record Variants(List<Comparison.Side> all, @Nullable Comparison ofModules) {
  /** Of each module system. */
  public static final int MOST_ORDERS = 4;

  public Comparison.Side shown() {
    return all.get(0);
  }

  /** One of them against each other order from which it parts, starting with the next. */
  public Stream<Comparison> forksOf(Comparison.Side run) {
    return all.stream()
        .filter(
            other ->
                other.trace().moduleSystem() == run.trace().moduleSystem()
                    && other.order() != run.order())
        .sorted(
            Comparator.<Comparison.Side, Boolean>comparing(other -> other.order() < run.order())
                .thenComparingInt(Comparison.Side::order))
        .map(other -> Comparison.of(run, other, true))
        .filter(fork -> fork.parting() != null);
  }
}
