package dev.looplanes.ui.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.js.syntax.Source;
import dev.looplanes.lessons.Chapter;
import dev.looplanes.lessons.Course;
import dev.looplanes.lessons.Lesson;
import java.text.Normalizer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LessonSearchTest {
  private static final Lesson OWN =
      Lesson.of(
          "own",
          new Source(
              "own.js",
              """
              console.log('walrus');

              /* lesson
              title: Apples
              title.vi: Táo đỏ
              keywords: green pear, ripe plum
              keywords.vi: đu đủ
              question: Which melon?
              question.vi: Dưa nào?
              right: Cherry
              right.vi: Anh đào
              wrong: Lemon
              because: Too sour.
              because.vi: Chua quá.
              explanation: Grapes.
              stop: end
              caption: Mango at last.
              caption.vi: Cuối cùng là xoài.
              try: Add a fig.
              notice: A coconut falls.
              */
              """));
  private static final Chapter CHAPTER = new Chapter(OWN.chapter(), List.of(OWN));

  @ParameterizedTest
  @ValueSource(
      strings = {
        "walrus",
        "melon",
        "dua nao",
        "cherry",
        "ANH ĐÀO",
        "anh dao",
        "sour",
        "chua qua",
        "grapes",
        "mango",
        "xoài",
        "fig",
        "coconut",
        "  apples   mango "
      })
  void findsAnyPassageInEitherLanguageButDoesNotPreferIt(String query) {
    LessonSearch search = new LessonSearch(query);

    assertThat(search.finds(OWN, CHAPTER)).isTrue();
    assertThat(search.names(OWN)).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "apples, true",
    "tao do, true",
    "pear green, true",
    "du du, true",
    "ripe pear, false"
  })
  void prefersATitleOrOneKeyword(String query, boolean isPreferred) {
    LessonSearch search = new LessonSearch(query);
    assertThat(search.finds(OWN, CHAPTER)).isTrue();
    assertThat(search.names(OWN)).isEqualTo(isPreferred);
  }

  @ParameterizedTest
  @ValueSource(strings = {"banana", "mango banana", "mango melon"})
  void needsEveryWordInOnePassage(String query) {
    assertThat(new LessonSearch(query).finds(OWN, CHAPTER)).isFalse();
  }

  @ParameterizedTest
  @CsvSource({"do tre hua hen, late-timer", "ĐỘ TRỄ HỨA, late-timer", "tour lanes, tour"})
  void ignoresCaseAndAccents(String query, String id) {
    assertThat(preferredFor(query)).containsExactly(id);
  }

  @Test
  void aTitleCountsForMoreThanAMention() {
    assertThat(preferredFor("immediate timeout")).startsWith("timeout-or-immediate");
  }

  /** The first that a query names is the one that Enter opens. */
  @ParameterizedTest
  @CsvFileSource(resources = "search-terms.csv")
  void aTermOfTheFieldLeadsToItsLesson(String term, String id) {
    String bare =
        Normalizer.normalize(term, Normalizer.Form.NFD).replaceAll("\\p{M}", "").replace('đ', 'd');
    assertThat(preferredFor(term)).startsWith(id).isEqualTo(preferredFor(bare));
  }

  private static List<String> preferredFor(String query) {
    LessonSearch search = new LessonSearch(query);
    return Course.bundled().lessons().stream().filter(search::names).map(Lesson::id).toList();
  }
}
