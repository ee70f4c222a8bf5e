package dev.looplanes.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.StoredFiles;
import dev.looplanes.simulation.Signal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoredLessonTest {
  private static final Locale VIETNAMESE = Locale.forLanguageTag("vi");

  @Test
  void format1OpensWhole(@TempDir Path folder) throws Exception {
    Path file = StoredFiles.copy("lesson-format-1.js", folder);
    Lesson lesson = Lesson.read(file);

    assertThat(lesson.mistakes()).isEmpty();
    assertThat(file).hasContent(lesson.fileWith(lesson.program().text()));
    assertThat(lesson.program().text()).contains("function giveUp").doesNotContain("lesson");
    assertThat(lesson.needs().signals())
        .containsExactly(new Signal("SIGTERM", Duration.ofMillis(500).toNanos()));
    assertThat(lesson.experiment().program().text())
        .contains("clearInterval(stats);\n  setTimeout(giveUp");
    List<Prose> prose =
        List.of(
            lesson.chapter(),
            lesson.title(),
            lesson.question(),
            lesson.explanation(),
            lesson.experiment().words(),
            lesson.experiment().notice());
    assertThat(prose)
        .map(words -> lastWordOf(words.in(Locale.ENGLISH)))
        .containsExactly("exits", "SIGTERM", "`giveUp`?", "killed.", "down.", "up.");
    assertThat(prose)
        .map(words -> lastWordOf(words.in(VIETNAMESE)))
        .containsExactly("process", "SIGTERM", "`giveUp`?", "kill.", "server.", "lại.");
  }

  private static String lastWordOf(String text) {
    return text.substring(text.lastIndexOf(' ') + 1);
  }
}
