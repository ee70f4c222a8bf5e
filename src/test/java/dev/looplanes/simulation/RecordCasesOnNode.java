package dev.looplanes.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.trace.Environment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Writes each case's recording anew from a real Node. Its name keeps it out of the default tests.
 */
class RecordCasesOnNode {
  private static final int RUNS = 8;
  private static final int RUNS_OF_A_RACE = 120;

  @TempDir Path folder;

  static List<Path> programs() {
    return RecordedCase.programsIn(System.getProperty("cases", ""));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("programs")
  void onlyARaceVaries(Path program) throws IOException, InterruptedException {
    Environment runtime = RealNode.runtime(folder);
    List<String> named =
        new RecordedCase(program, runtime, ModuleSystem.COMMONJS, List.of()).header("runtimes");
    assumeTrue(
        List.of((named.isEmpty() ? "node" : named.get(0)).split(" ")).contains(runtime.id()));
    Map<String, Map<RecordedCase.Result, Integer>> recording = new LinkedHashMap<>();
    for (ModuleSystem system : ModuleSystem.values()) {
      boolean isModule = system == ModuleSystem.ES_MODULE;
      boolean isAProject = Files.isDirectory(program);
      if (isAProject ? !isModule : !program.toString().endsWith(isModule ? ".cjs" : ".mjs")) {
        recording.put(
            runtime.id() + (isAProject ? "/own" : isModule ? "/esm" : "/cjs"),
            observe(new RecordedCase(program, runtime, system, List.of())));
      }
    }
    Recording.write(Path.of(program + ".json"), RealNode.version(folder), recording);
  }

  private Map<RecordedCase.Result, Integer> observe(RecordedCase unrecorded)
      throws IOException, InterruptedException {
    boolean isRace = !unrecorded.header("race").isEmpty();
    Map<RecordedCase.Result, Integer> seen = new LinkedHashMap<>();
    for (int run = 0; run < (isRace ? RUNS_OF_A_RACE : RUNS); run++) {
      seen.merge(
          RealNode.run(
              unrecorded.source(),
              Settings.DEFAULT.withFolder(unrecorded.settings().folder()),
              folder),
          1,
          Integer::sum);
    }
    if (!isRace) {
      assertThat(seen).as("%s has no race header", unrecorded).hasSize(1);
    }
    return seen;
  }
}
