package dev.looplanes.analysis.edit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The longest common subsequence of two lists, by Myers's greedy algorithm. */
final class CommonSubsequence {
  static final int NONE = -1;

  /** Past so many insertions and deletions, all between the common ends counts as replaced. */
  private static final int MOST_EDITS = 1000;

  private CommonSubsequence() {}

  /** For each item of the first list, its index in the second, or {@link #NONE}. */
  static int[] of(List<String> first, List<String> second) {
    int[] partners = new int[first.size()];
    Arrays.fill(partners, NONE);
    int n = first.size();
    int m = second.size();
    int start = 0;
    for (; start < Math.min(n, m) && first.get(start).equals(second.get(start)); start++) {
      partners[start] = start;
    }
    while (start < Math.min(n, m) && first.get(n - 1).equals(second.get(m - 1))) {
      partners[--n] = --m;
    }
    List<int[]> rounds = search(first.subList(start, n), second.subList(start, m));
    int x = n - start;
    int diagonal = n - m;
    for (int edits = rounds.size() - 1; edits > 0; edits--) {
      int[] earlier = rounds.get(edits - 1);
      boolean inserts = inserts(earlier, edits, diagonal);
      int from = inserts ? diagonal + 1 : diagonal - 1;
      int reached = earlier[from + edits - 1];
      for (int i = inserts ? reached : reached + 1; i < x; i++) {
        partners[start + i] = start + i - diagonal;
      }
      x = reached;
      diagonal = from;
    }
    return partners;
  }

  /** By the number of edits, how far each diagonal gets in the first list. Empty if too many. */
  private static List<int[]> search(List<String> first, List<String> second) {
    List<int[]> rounds = new ArrayList<>();
    // The lists begin differently, so no edits get nowhere.
    rounds.add(new int[1]);
    for (int edits = 1; edits <= Math.min(MOST_EDITS, first.size() + second.size()); edits++) {
      int[] earlier = rounds.get(edits - 1);
      int[] reach = new int[2 * edits + 1];
      rounds.add(reach);
      for (int diagonal = -edits; diagonal <= edits; diagonal += 2) {
        int x =
            inserts(earlier, edits, diagonal)
                ? earlier[diagonal + edits]
                : earlier[diagonal + edits - 2] + 1;
        while (x < first.size()
            && x - diagonal < second.size()
            && first.get(x).equals(second.get(x - diagonal))) {
          x++;
        }
        reach[diagonal + edits] = x;
        if (x == first.size() && x - diagonal == second.size()) {
          return rounds;
        }
      }
    }
    return List.of();
  }

  /** Whether the best way onto the diagonal takes an item from the second list. */
  private static boolean inserts(int[] earlier, int edits, int diagonal) {
    return diagonal == -edits
        || (diagonal != edits && earlier[diagonal + edits - 2] < earlier[diagonal + edits]);
  }
}
