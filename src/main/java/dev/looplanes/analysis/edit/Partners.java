package dev.looplanes.analysis.edit;

import static dev.looplanes.analysis.edit.CommonSubsequence.NONE;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Pairs the items of two lists in any order, by one likeness after another. */
final class Partners<T> {
  private final List<T> first;
  private final List<T> second;
  private final int[] partners;
  private final BitSet taken = new BitSet();

  Partners(List<T> first, List<T> second) {
    this.first = first;
    this.second = second;
    this.partners = new int[first.size()];
    Arrays.fill(partners, NONE);
  }

  /** Pairs those left over that have equal keys, in turn. One with no key stays alone. */
  Partners<T> by(Function<T, @Nullable Object> key) {
    Map<Object, Queue<Integer>> free = new HashMap<>();
    for (int i : aloneInSecond().toArray()) {
      Object own = key.apply(second.get(i));
      if (own != null) {
        free.computeIfAbsent(own, added -> new ArrayDeque<>()).add(i);
      }
    }
    for (int i : aloneInFirst().toArray()) {
      Queue<Integer> alike = free.get(key.apply(first.get(i)));
      if (alike != null && !alike.isEmpty()) {
        partners[i] = alike.remove();
        taken.set(partners[i]);
      }
    }
    return this;
  }

  /** The index in the second list, or -1. */
  int of(int index) {
    return partners[index];
  }

  IntStream paired() {
    return IntStream.range(0, partners.length).filter(i -> partners[i] != NONE);
  }

  IntStream aloneInFirst() {
    return IntStream.range(0, partners.length).filter(i -> partners[i] == NONE);
  }

  IntStream aloneInSecond() {
    return IntStream.range(0, second.size()).filter(i -> !taken.get(i));
  }

  /** Two items of the first list, of which the later comes first in the second. */
  record Overtaken(int earlier, int later) {}

  /** For each item that is overtaken, in order, the one that gets furthest ahead of it. */
  List<Overtaken> overtaken() {
    ArrayDeque<Overtaken> found = new ArrayDeque<>();
    int foremost = NONE;
    for (int i = partners.length - 1; i >= 0; i--) {
      if (partners[i] == NONE) {
        continue;
      }
      if (foremost != NONE && partners[foremost] < partners[i]) {
        found.addFirst(new Overtaken(i, foremost));
      } else {
        foremost = i;
      }
    }
    return List.copyOf(found);
  }
}
