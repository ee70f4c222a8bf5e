package dev.looplanes.ui.predict;

import dev.looplanes.lessons.Quiz;
import dev.looplanes.misconceptions.Misconception;
import dev.looplanes.narration.Sentence;
import java.util.List;
import java.util.function.Supplier;

/** Where a learner stands with a program's cards. */
sealed interface Round {
  /** The program is running, or its orders are still being looked for. */
  record Waiting() implements Round {}

  /** The program prints too little to put in order. */
  record NothingToAsk() implements Round {}

  /** The selected card is the one that the keys move. */
  record Guessing(Quiz quiz, List<String> cards, int selected) implements Round {}

  /** Its words are made when they are shown, in the language of that moment. */
  record Marked(
      Quiz quiz,
      List<String> cards,
      Quiz.Mark mark,
      boolean isRuledOut,
      List<Misconception> misconceptions,
      Supplier<String> heading,
      Supplier<Sentence> explanation)
      implements Round {
    /** The same cards, with the first wrong one selected. */
    Guessing again() {
      return new Guessing(quiz, cards, mark.agreeing());
    }

    Marked explainedBy(List<Misconception> matching) {
      return new Marked(quiz, cards, mark, isRuledOut, matching, heading, explanation);
    }
  }
}
