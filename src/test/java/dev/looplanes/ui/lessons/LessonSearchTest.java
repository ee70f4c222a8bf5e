package dev.looplanes.ui.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.lessons.Course;
import dev.looplanes.lessons.Lesson;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LessonSearchTest {
  @ParameterizedTest
  @CsvSource({
    "do tre hua hen, late-timer",
    "ĐỘ TRỄ HỨA, late-timer",
    "  zalgo , zalgo",
    "monitorEventLoopDelay, loop-delay",
    "tour lanes, tour"
  })
  void ignoresCaseAccentsAndSpacing(String query, String id) {
    LessonSearch search = new LessonSearch(query, Locale.ENGLISH);
    assertThat(
            Course.bundled().chapters().stream()
                .flatMap(
                    chapter ->
                        chapter.lessons().stream().filter(lesson -> search.finds(lesson, chapter))))
        .map(Lesson::id)
        .containsExactly(id);
  }

  @Test
  void aTitleCountsForMoreThanAMention() {
    LessonSearch search = new LessonSearch("immediate timeout", Locale.ENGLISH);
    assertThat(Course.bundled().lessons().stream().filter(search::names).map(Lesson::id))
        .startsWith("timeout-or-immediate");
  }
}
