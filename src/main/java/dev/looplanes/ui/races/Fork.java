package dev.looplanes.ui.races;

import dev.looplanes.analysis.Comparison;
import dev.looplanes.narration.Contrast;
import dev.looplanes.narration.Narrator;
import dev.looplanes.narration.Sentence;
import dev.looplanes.simulation.SearchedProgram;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A step at which the order that is playing parts from another.
 *
 * @param other that order's index
 */
public record Fork(int step, int other, String lead, String tag, Sentence reason) {
  /** In order of their steps. Where several orders part at once, it leads to the next of them. */
  static List<Fork> allOf(Comparison.Side played, SearchedProgram exhibit, Narrator narrator) {
    Map<Integer, Fork> byStep = new TreeMap<>();
    exhibit
        .againstTheRest(played)
        .takeWhile(unused -> !Thread.currentThread().isInterrupted())
        .forEach(
            comparison ->
                byStep.computeIfAbsent(
                    comparison.markedSteps().get(0),
                    step -> {
                      Contrast contrast = new Contrast(narrator, comparison);
                      return new Fork(
                          step,
                          comparison.second().order() - 1,
                          contrast.lead(),
                          contrast.tag(),
                          contrast.sentence());
                    }));
    return List.copyOf(byStep.values());
  }
}
