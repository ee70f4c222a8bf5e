package dev.looplanes.ui.predict;

import dev.looplanes.lessons.Quiz;
import dev.looplanes.narration.Sentence;
import java.util.List;
import java.util.function.Supplier;

/** Where a learner stands with a program's cards. */
sealed interface Round {
  /** The program is running, or its orders are still being looked for. */
  record Waiting() implements Round {}

  /** The selected card is the one that the keys move. */
  record Guessing(Quiz quiz, List<String> cards, int selected) implements Round {}

  /** Its words are made when they are shown, in the language of that moment. */
  record Marked(
      Quiz quiz,
      List<String> cards,
      Quiz.Mark mark,
      boolean isRuledOut,
      Supplier<String> heading,
      Supplier<Sentence> explanation)
      implements Round {}
}
