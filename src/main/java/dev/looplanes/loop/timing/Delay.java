package dev.looplanes.loop.timing;

import dev.looplanes.trace.Variation;

/**
 * A wait, as long as this run drew it.
 *
 * @param most the longest that its window allows
 */
public record Delay(long key, Variation source, long nanos, long most) {
  public long room() {
    return Math.max(most - nanos, 0);
  }
}
