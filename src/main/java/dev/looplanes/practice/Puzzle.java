package dev.looplanes.practice;

import dev.looplanes.js.syntax.Source;
import dev.looplanes.lessons.Lesson;
import dev.looplanes.misconceptions.Diagnosis;
import dev.looplanes.misconceptions.Misconception;
import dev.looplanes.narration.MisconceptionWords;
import dev.looplanes.narration.Narrator;
import dev.looplanes.narration.Phrases;
import dev.looplanes.narration.Sentence;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * A program of one possible order, which a wrong model gets wrong.
 *
 * @param answer its writes, each with its line feed
 * @param target the model for which it was chosen, which no other agrees with
 * @param wrongAnswers of every model that gets it wrong
 */
public record Puzzle(
    String program,
    List<String> answer,
    Misconception target,
    Map<Misconception, List<String>> wrongAnswers) {
  private static final Phrases ENGLISH = new Narrator(Locale.ENGLISH).phrases();
  private static final Phrases VIETNAMESE = new Narrator(Locale.forLanguageTag("vi")).phrases();

  /** Whether that model's answer here is its alone. */
  boolean singlesOut(Misconception model) {
    List<String> own = wrongAnswers.get(model);
    return own != null
        && own.size() == answer.size()
        && Diagnosis.of(own, wrongAnswers).size() == 1;
  }

  public Lesson asLesson(int number) {
    return Lesson.of("practice:" + number, new Source("main.js", fileText(number)));
  }

  /** As a lesson's file, in both languages. */
  public String fileText(int number) {
    String letters = answer.stream().map(String::strip).collect(Collectors.joining(" "));
    return program
        + "\n\n/* lesson\nformat: 1\nmodule: cjs\n"
        + field("chapter", words -> words.say("puzzle.chapter"))
        + field("title", words -> words.say("puzzle.title", number))
        + field("question", words -> words.say("puzzle.question"))
        + "ask: order\n"
        + field(
            "explanation",
            words ->
                words.say("puzzle.answer", letters, new MisconceptionWords(words).rule(target)))
        + "*/\n";
  }

  private static String field(String name, Function<Phrases, Sentence> words) {
    return name
        + ": "
        + words.apply(ENGLISH).withBackticks()
        + "\n"
        + name
        + ".vi: "
        + words.apply(VIETNAMESE).withBackticks()
        + "\n";
  }
}
