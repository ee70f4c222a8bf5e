package dev.looplanes.scene.timeline;

/** Something that covers the steps from its first up to, but not including, its end. */
public interface StepRange {
  int first();

  int end();

  default boolean overlaps(int from, int to) {
    return first() < to && end() > from;
  }
}
