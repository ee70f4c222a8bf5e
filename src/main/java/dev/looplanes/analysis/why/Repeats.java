package dev.looplanes.analysis.why;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Shortens a chain that goes round in circles, or is simply long. */
final class Repeats {
  private static final int LONGEST_ROUND = 8;
  private static final int FEWEST_ROUNDS = 4;
  private static final int MOST_KEPT = 60;

  /** Makes what stands for the links that are left out. */
  interface Marker<T> {
    /** The length of a round is 0 if the links do not repeat. */
    T of(T first, int length, int count);
  }

  private Repeats() {}

  /** Of links that repeat, the first round and the last stay. */
  static <T> List<T> shorten(List<T> links, Function<T, Object> likeness, Marker<T> marker) {
    List<Object> keys = links.stream().map(likeness).toList();
    List<T> kept = new ArrayList<>();
    List<Integer> places = new ArrayList<>();
    int at = 0;
    while (at < links.size()) {
      int length = lengthOfRoundAt(keys, at);
      for (int end = at + Math.max(length, 1); at < end; at++) {
        kept.add(links.get(at));
        places.add(at);
      }
      if (length > 0) {
        int rounds = roundsAt(keys, at - length, length, Integer.MAX_VALUE) - 2;
        kept.add(marker.of(links.get(at), length, rounds));
        places.add(at);
        at += rounds * length;
      }
    }
    if (kept.size() > MOST_KEPT) {
      int from = MOST_KEPT / 2;
      int to = kept.size() - MOST_KEPT / 2 + 1;
      T gap = marker.of(links.get(places.get(from)), 0, places.get(to) - places.get(from));
      kept.subList(from, to).clear();
      kept.add(from, gap);
    }
    return kept;
  }

  private static int lengthOfRoundAt(List<Object> keys, int at) {
    for (int length = 1; length <= LONGEST_ROUND; length++) {
      if (roundsAt(keys, at, length, FEWEST_ROUNDS) == FEWEST_ROUNDS) {
        return length;
      }
    }
    return 0;
  }

  private static int roundsAt(List<Object> keys, int at, int length, int most) {
    int end = at + length;
    while (end < keys.size()
        && (end - at) / length < most
        && keys.get(end).equals(keys.get(end - length))) {
      end++;
    }
    return (end - at) / length;
  }
}
