package dev.looplanes.export;

import dev.looplanes.narration.Sentence;

/** What a lesson asks and explains, in the export's language. Either may be empty. */
public record LessonWords(Sentence question, Sentence explanation) {
  public static final LessonWords NONE = marked("", "");

  /** From words in which backticks enclose code. */
  public static LessonWords marked(String question, String explanation) {
    return new LessonWords(Sentence.marked(question), Sentence.marked(explanation));
  }
}
