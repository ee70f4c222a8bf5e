package dev.looplanes.ui.predict;

import dev.looplanes.lessons.Quiz;
import dev.looplanes.narration.Sentence;
import java.util.List;

/** Where a learner stands with a program's cards. */
sealed interface Round {
  /** The program is running, or its orders are still being looked for. */
  record Waiting() implements Round {}

  /** The selected card is the one that the keys move. */
  record Guessing(Quiz quiz, List<String> cards, int selected) implements Round {}

  record Marked(Quiz quiz, List<String> cards, Quiz.Mark mark, String heading, Sentence explanation)
      implements Round {}
}
