package dev.looplanes.scene.timeline;

import dev.looplanes.analysis.Comparison;
import dev.looplanes.narration.Contrast;
import dev.looplanes.narration.Narrator;
import java.util.List;

/** Picks out the callbacks at some steps, with a coloured column through all the lanes. */
public record Mark(List<Integer> steps, String label) {
  public static final Mark NONE = new Mark(List.of(), "");

  /** Where the comparison's first side parts from its second. */
  public static Mark of(Comparison comparison, Narrator narrator) {
    return new Mark(comparison.markedSteps(), new Contrast(narrator, comparison).tag());
  }
}
