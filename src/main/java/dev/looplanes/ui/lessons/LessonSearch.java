package dev.looplanes.ui.lessons;

import static java.util.stream.Collectors.joining;

import dev.looplanes.lessons.Chapter;
import dev.looplanes.lessons.Exercise;
import dev.looplanes.lessons.LectureStop;
import dev.looplanes.lessons.Lesson;
import dev.looplanes.lessons.Prose;
import dev.looplanes.ui.common.TextQuery;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Finds the lessons that hold every word of a query, whatever the case, the accents and the
 * language.
 */
final class LessonSearch {
  private final TextQuery query;
  private final List<String> words;

  LessonSearch(String query) {
    this.query = new TextQuery(query);
    this.words = List.of(query.split("\\s+"));
  }

  /**
   * The words must meet in one passage, helped by the lesson's heading. Without their accents, most
   * Vietnamese syllables are somewhere in any whole lesson.
   */
  boolean finds(Lesson lesson, Chapter chapter) {
    if (query.isEmpty() || names(lesson)) {
      return true;
    }
    String heading =
        inEachLanguage(Stream.of(chapter.name(), lesson.title()))
            .collect(joining("\n", lesson.file().fileName() + "\n", ""));
    TextQuery rest =
        new TextQuery(
            words.stream()
                .filter(word -> !new TextQuery(word).finds(heading))
                .collect(joining(" ")));
    return Stream.concat(Stream.of(lesson.program().text()), inEachLanguage(passagesOf(lesson)))
        .anyMatch(rest::finds);
  }

  /** Whether a title or one keyword has every word, which makes it the likeliest to be meant. */
  boolean names(Lesson lesson) {
    Stream<String> keywords =
        inEachLanguage(Stream.of(lesson.keywords())).flatMap(list -> Stream.of(list.split(",")));
    return Stream.concat(inEachLanguage(Stream.of(lesson.title())), keywords)
        .anyMatch(query::finds);
  }

  private static Stream<Prose> passagesOf(Lesson lesson) {
    Stream<Prose> choices =
        lesson.exercise() instanceof Exercise.Choosing choosing
            ? choosing.choices().stream()
                .flatMap(choice -> Stream.of(choice.words(), choice.reason()))
            : Stream.empty();
    return Stream.of(
            Stream.of(lesson.keywords(), lesson.question(), lesson.explanation()),
            Stream.of(lesson.experiment().words(), lesson.experiment().notice()),
            choices,
            lesson.stops().stream().map(LectureStop::caption))
        .flatMap(Function.identity());
  }

  private static Stream<String> inEachLanguage(Stream<Prose> passages) {
    return passages.flatMap(prose -> prose.byLanguage().values().stream());
  }
}
