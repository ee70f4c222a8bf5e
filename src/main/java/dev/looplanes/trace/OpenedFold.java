package dev.looplanes.trace;

import java.util.Map;

/**
 * The steps that stand where a run with nothing opened has one fold. Some may be folds again.
 *
 * @param last the index of the last of them
 * @param starts for each point at which it was opened, the index of the first step from there on
 */
public record OpenedFold(int first, int last, Map<Unfolding.Start, Integer> starts) {
  public boolean holds(int step) {
    return step >= first && step <= last;
  }
}
