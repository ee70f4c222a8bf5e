package dev.looplanes.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.js.syntax.Source;
import dev.looplanes.trace.Environment;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the model to a real Node. Its name keeps it out of the default tests. */
class RandomProgramsOnNode {
  /** A real machine sometimes stalls for longer than the search assumes, but not every time. */
  private static final int ATTEMPTS = 3;

  @TempDir static Path folder;

  private static Environment runtime;

  @BeforeAll
  static void identifyTheNode() throws IOException, InterruptedException {
    runtime = RealNode.runtime(folder);
  }

  static LongStream seeds() {
    long first = Long.getLong("seed", 1);
    return LongStream.range(first, first + Long.getLong("programs", 1000));
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("seeds")
  void printsAnOrderThatIsListed(long seed) throws IOException, InterruptedException {
    Source program = new SchedulingPrograms(seed, runtime).write();
    List<RecordedCase.Result> listed =
        new Simulation()
            .outcomes(program, Settings.DEFAULT.withRuntime(runtime)).all().stream()
                .map(outcome -> new RecordedCase.Result(outcome.stdout(), outcome.status()))
                .toList();

    List<RecordedCase.Result> real = new ArrayList<>();
    do {
      real.add(RealNode.run(program, folder));
    } while (real.size() < ATTEMPTS && Collections.disjoint(real, listed));

    if (real.size() > 1) {
      System.out.println(
          "seed "
              + seed
              + " first printed an order that is not listed: "
              + real.get(0).stdout().strip());
    }
    assertThat(real)
        .as("seed %d as %s:%n%s", seed, program.fileName(), program.text())
        .containsAnyElementsOf(listed);
  }
}
