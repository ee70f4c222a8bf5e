package dev.looplanes.practice;

import dev.looplanes.misconceptions.Misconception;
import java.util.List;

/**
 * What a puzzle is asked to be.
 *
 * @param models to single out, the most urgent first. The first is its target
 * @param atLeast how many of them, in a survey of a learner; or else 0
 */
public record Wish(List<Misconception> models, int atLeast, Level level) {
  boolean isSurvey() {
    return atLeast > 0;
  }
}
