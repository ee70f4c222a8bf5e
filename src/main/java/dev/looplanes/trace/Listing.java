package dev.looplanes.trace;

import java.util.List;
import java.util.stream.Stream;

/** The start of a list that may be very long. */
public record Listing<T>(List<T> first, int total) {
  public static final int MOST_SHOWN = 24;

  public static <T> Listing<T> empty() {
    return new Listing<>(List.of(), 0);
  }

  public static <T> Listing<T> of(Stream<T> items, int total) {
    return total == 0 ? empty() : new Listing<>(items.limit(MOST_SHOWN).toList(), total);
  }

  public Listing<T> withoutFirst() {
    return new Listing<>(first.subList(1, first.size()), total - 1);
  }

  public Listing<T> followedBy(Listing<T> rest) {
    return of(Stream.concat(first.stream(), rest.first.stream()), total + rest.total);
  }
}
