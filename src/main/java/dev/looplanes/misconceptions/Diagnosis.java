package dev.looplanes.misconceptions;

import java.util.List;
import java.util.Map;

/** Finds the wrong models that explain a guess. */
public final class Diagnosis {
  private Diagnosis() {}

  /**
   * Those that print the guess, the most basic first. A guess may stop short of a long output.
   *
   * @param guess writes, each with its line feed
   */
  public static List<Misconception> of(
      List<String> guess, Map<Misconception, List<String>> outputs) {
    return outputs.entrySet().stream()
        .filter(
            model ->
                model.getValue().stream()
                    .filter(write -> !write.isBlank())
                    .limit(guess.size())
                    .toList()
                    .equals(guess))
        .map(Map.Entry::getKey)
        .sorted()
        .toList();
  }
}
