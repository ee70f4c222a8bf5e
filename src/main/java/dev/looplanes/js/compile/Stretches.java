package dev.looplanes.js.compile;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Stretches of a function's code that nest, as loops, handlers and scopes do. Finding those around
 * an instruction takes no longer for there being thousands of others.
 */
public final class Stretches<T extends Stretches.Stretch> {
  /** The instructions from start up to end. */
  public interface Stretch {
    int start();

    int end();
  }

  private static final int NONE = -1;

  private final List<T> byEnd;
  private final int[] outer;

  /** Of two that end together, the inner one must come first. */
  Stretches(List<T> stretches) {
    byEnd = stretches.stream().sorted(Comparator.comparingInt(Stretch::end)).toList();
    outer = new int[byEnd.size()];
    Arrays.fill(outer, NONE);
    Deque<Integer> outermost = new ArrayDeque<>();
    for (int i = 0; i < outer.length; i++) {
      while (!outermost.isEmpty() && byEnd.get(outermost.peek()).start() >= byEnd.get(i).start()) {
        outer[outermost.pop()] = i;
      }
      outermost.push(i);
    }
  }

  public @Nullable T innermostAt(int instruction) {
    int found = indexAt(instruction);
    return found == NONE ? null : byEnd.get(found);
  }

  /** The innermost first. */
  public List<T> around(int instruction) {
    List<T> found = new ArrayList<>();
    for (int i = indexAt(instruction); i != NONE; i = outer[i]) {
      found.add(byEnd.get(i));
    }
    return found;
  }

  private int indexAt(int instruction) {
    int low = 0;
    int high = outer.length;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (byEnd.get(middle).end() <= instruction) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    // The first to end after the instruction is the one that is sought, or lies within it.
    int found = low == outer.length ? NONE : low;
    while (found != NONE && byEnd.get(found).start() > instruction) {
      found = outer[found];
    }
    return found;
  }
}
