package dev.looplanes.ui.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.StoredFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Map;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoredProgressTest {
  @Test
  void version1OpensWhole(@TempDir Path folder) throws IOException {
    StoredFiles.copy("lessons.properties", folder);

    BookmarkFile file = new BookmarkFile(folder, aside -> Assertions.fail("set aside"));
    LessonResult ticked = new LessonResult(Attainment.READ, 0, true, null);
    assertThat(file.read())
        .isEqualTo(new Bookmarks(Map.of("call-stack", ticked, "tour", ticked), null));

    LocalDate day = LocalDate.of(2026, 3, 4);
    file.update(marks -> marks.changing("tour", result -> result.solved(day)));
    assertThat(file.path()).content().contains("version=2").doesNotContain("done.");
    assertThat(file.read().results())
        .isEqualTo(
            Map.of(
                "call-stack", ticked, "tour", new LessonResult(Attainment.SOLVED, 1, true, day)));
  }

  @Test
  void version2OpensWhole(@TempDir Path folder) throws IOException {
    Files.writeString(
        folder.resolve("lessons.properties"),
        """
        version=2
        result.await=first-try
        tries.await=1
        helped.await=false
        date.await=2026-03-04
        """);
    assertThat(new BookmarkFile(folder, aside -> Assertions.fail("set aside")).read().results())
        .isEqualTo(
            Map.of(
                "await",
                new LessonResult(Attainment.FIRST_TRY, 1, false, LocalDate.of(2026, 3, 4))));
  }
}
