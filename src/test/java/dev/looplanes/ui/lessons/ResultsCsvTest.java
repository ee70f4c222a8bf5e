package dev.looplanes.ui.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.lessons.Course;
import dev.looplanes.lessons.Lesson;
import dev.looplanes.ui.FixedLessons;
import dev.looplanes.ui.common.Words;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ResultsCsvTest {
  private static String cellOf(String title) {
    String csv =
        new String(
            ResultsCsv.of(
                List.of(new ResultRow("a", "", title, "r", 0, null)), new Words(Locale.ENGLISH)),
            StandardCharsets.UTF_8);
    return csv.substring(csv.indexOf("\"a\",\"\",") + 7, csv.lastIndexOf(",\"r\",0,\r\n"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "=1+1",
        "-2",
        "+2",
        "@x",
        "1/2",
        "007",
        "1e5",
        " =1",
        "\t=1",
        "TRUE",
        "Mar 1",
        "Tháng 3 2020"
      })
  void whatASpreadsheetWouldConvertIsMarkedAsText(String title) {
    assertThat(cellOf(title)).isEqualTo("\"'" + title + "\"");
  }

  @Test
  void otherWordsAreOnlyQuoted() {
    assertThat(cellOf("Đọc \"a\", b\nc")).isEqualTo("\"Đọc \"\"a\"\", b\nc\"");
    assertThat(cellOf("Week 1")).isEqualTo("\"Week 1\"");
    assertThat(cellOf("a;=1+1")).isEqualTo("\"a;'=1+1\"");
  }

  @Test
  void theFileHoldsEveryLessonAndNoPath(@TempDir Path folder) throws IOException {
    Path week = Files.createDirectories(folder.resolve("course/Week 1"));
    Path mine =
        Files.writeString(week.resolve("mine.js"), FixedLessons.named("choice").file().text());
    Path target = folder.resolve("results.csv");
    try (Learner learner = new Learner(folder.resolve("state"))) {
      learner.dialogs.path = week.getParent();
      learner.course.chooseFolder();
      learner.await(() -> !learner.course.own().get().lessons().isEmpty());
      learner.open(learner.course.own().get().lessons().get(0));
      learner.answer.choose(2);
      learner.open(Lesson.inFile(folder.resolve("loose.js"), Files.readString(mine)));
      learner.answer.choose(0);
      learner.course.alsoExport(
          () ->
              List.of(
                  new ResultRow("practice", "", "More", "Secure", 4, LocalDate.of(2026, 3, 4))));
      learner.dialogs.path = target;
      learner.course.exportResults();
    }
    List<String> lines = Files.readAllLines(target);
    assertThat(lines).hasSize(Course.bundled().lessons().size() + 4);
    assertThat(lines.get(0)).isEqualTo("\uFEFFlesson,chapter,title,result,tries,date");
    assertThat(lines.get(1))
        .matches(
            "\"Week 1/mine.js\",\"Week 1\",\"A choice\",\"Solved at the first try\",1,\\d{4}-\\d\\d-\\d\\d");
    assertThat(lines.get(lines.size() - 2)).startsWith("\"loose.js\",\"\",\"\",\"Unread\",1,");
    assertThat(lines).last().isEqualTo("\"practice\",\"\",\"More\",\"Secure\",4,2026-03-04");
    assertThat(target)
        .content(StandardCharsets.UTF_8)
        .doesNotContain(folder.getFileName().toString());
  }
}
