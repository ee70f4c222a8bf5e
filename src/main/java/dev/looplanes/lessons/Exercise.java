package dev.looplanes.lessons;

import java.util.List;

/** How a lesson's question is answered and marked. */
public sealed interface Exercise {
  /** The learner only thinks, and then reads the explanation. */
  record Unmarked() implements Exercise {}

  /** The learner puts the printed lines in order. */
  record Ordering() implements Exercise {}

  /** At least two choices, of which at least one is right. */
  record Choosing(List<Choice> choices) implements Exercise {}

  /**
   * The learner edits the program until the goals hold. The lesson's change is a solution.
   *
   * @param kept code that must stay, so that deleting the problem does not solve it
   */
  record Fixing(List<Goal> goals, List<String> kept) implements Exercise {}

  /** The reason may be empty. */
  record Choice(Prose words, Prose reason, boolean isRight) {}
}
