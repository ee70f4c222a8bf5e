package dev.looplanes.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.simulation.RecordedCase;
import dev.looplanes.simulation.Settings;
import dev.looplanes.simulation.Simulation;
import dev.looplanes.trace.Trace;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LessonsTest {
  private static final Path RECORDINGS = Path.of("src/test/resources/dev/looplanes/lessons");

  /** What fits the editor without scrolling in a window of 1280 by 720. */
  private static final int COLUMNS = 52;

  private static final int LINES = 18;

  static Stream<Named<Lesson>> lessons() {
    return Lessons.bundled().stream().map(lesson -> Named.of(lesson.source().fileName(), lesson));
  }

  @ParameterizedTest
  @MethodSource("lessons")
  void printsWhatNodePrinted(Lesson lesson, @TempDir Path folder) throws IOException {
    String name = lesson.source().fileName();
    Files.writeString(folder.resolve(name), lesson.source().text());
    Files.copy(RECORDINGS.resolve(name + ".json"), folder.resolve(name + ".json"));
    List<RecordedCase> cases = RecordedCase.in(folder.toString());
    assertThat(cases).isNotEmpty();
    for (RecordedCase recorded : cases) {
      // On the budget that the window gives it when it is opened.
      Settings settings =
          Settings.DEFAULT
              .withModuleSystem(recorded.moduleSystem())
              .withMaxOps(Settings.EDITING_MAX_OPS);
      Trace trace = new Simulation().run(recorded.source(), settings);
      assertThat(List.of(RecordedCase.Result.of(trace)))
          .as("the one order as %s", recorded.moduleSystem())
          .isEqualTo(recorded.recorded());
    }
  }

  @ParameterizedTest
  @MethodSource("lessons")
  void hasAHeaderAndFitsASmallWindow(Lesson lesson) {
    assertThat(lesson.title()).isNotEqualTo(lesson.source().fileName());
    assertThat(lesson.summary()).isNotEmpty();
    assertThat(lesson.source().text().lines())
        .hasSizeLessThanOrEqualTo(LINES)
        .allMatch(line -> line.length() <= COLUMNS);
  }

  @Test
  void areFoundInAJarInTheOrderOfTheirNames(@TempDir Path folder) throws Exception {
    Path jar = folder.resolve("with space.jar");
    try (FileSystem zip = FileSystems.newFileSystem(jar, Map.of("create", "true"))) {
      Path examples = Files.createDirectories(zip.getPath("dev/looplanes/lessons/examples"));
      Files.writeString(examples.resolve("b.mjs"), "// title: Chào\r\n// One\r\n// two\r\n1;");
      Files.writeString(examples.resolve("a.js"), "1;");
      Files.writeString(examples.resolve("notes.txt"), "");
    }
    assertThat(Lessons.bundledIn(jar))
        .map(lesson -> lesson.title() + "|" + lesson.summary())
        .containsExactly("a.js|", "Chào|One two");
  }
}
