package dev.looplanes.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.lessons.LessonRun;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Writes the lessons' recordings anew from a real Node. Its name keeps it out of the default tests.
 */
class RecordLessonsOnNode {
  private static final int RUNS = 8;
  private static final int RUNS_OF_A_RACE = 120;

  @TempDir Path folder;

  static Stream<LessonRun> runs() {
    return LessonRun.all().stream()
        .filter(run -> run.lesson().id().matches(System.getProperty("lessons", ".*")));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("runs")
  void onlyARaceVaries(LessonRun run) throws IOException, InterruptedException {
    Settings settings = run.needs().settings();
    assumeTrue(settings.runtime() == RealNode.runtime(folder));
    boolean isRace = new Simulation().outcomes(run.program(), settings).all().size() > 1;
    Source program =
        new Source(
            settings.moduleSystem() == ModuleSystem.ES_MODULE ? "main.mjs" : "main.js",
            run.program().text());
    Map<RecordedCase.Result, Integer> seen = new LinkedHashMap<>();
    for (int i = 0; i < (isRace ? RUNS_OF_A_RACE : RUNS); i++) {
      seen.merge(RealNode.run(program, settings, folder), 1, Integer::sum);
    }
    assertThat(isRace || seen.size() == 1).as("%s printed %s", run, seen).isTrue();
    Recording.write(run.recording(), RealNode.version(folder), Map.of(run.key(), seen));
  }
}
