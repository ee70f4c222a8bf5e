package dev.looplanes.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.js.syntax.Source;
import dev.looplanes.simulation.search.Outcomes;
import dev.looplanes.trace.Environment;
import dev.looplanes.trace.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the verdicts to a real Node. Its name keeps it out of the default tests. */
class RacingProgramsOnNode {
  private static final int RUNS = 20;

  /** An order that is seen only once may be the machine stalling. */
  private static final int COMMON = 2;

  private static final Map<String, Integer> TALLY = new TreeMap<>();

  @TempDir static Path folder;
  private static Environment runtime;

  @BeforeAll
  static void identifyTheNode() throws IOException, InterruptedException {
    runtime = RealNode.runtime(folder);
  }

  @AfterAll
  static void report() {
    TALLY.forEach((what, count) -> System.out.println(what + ": " + count));
  }

  static LongStream seeds() {
    long first = Long.getLong("seed", 1);
    return LongStream.range(first, first + Long.getLong("programs", 300));
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("seeds")
  void aListThatClaimsToBeWholeHasEveryCommonOrder(long seed)
      throws IOException, InterruptedException {
    Source program = new RacingPrograms(seed).write();
    Outcomes outcomes = new Simulation().outcomes(program, Settings.DEFAULT.withRuntime(runtime));
    Map<RecordedCase.Result, Integer> unlisted = new HashMap<>();
    for (int run = 0; run < RUNS; run++) {
      unlisted.merge(RealNode.run(program, folder), 1, Integer::sum);
    }
    outcomes
        .all()
        .forEach(one -> unlisted.remove(new RecordedCase.Result(one.stdout(), one.status())));
    String kind = outcomes.complete() ? "whole lists" : "lists that may lack orders";
    TALLY.merge(kind, 1, Integer::sum);
    TALLY.merge(
        kind + ", real runs not in them",
        unlisted.values().stream().mapToInt(Integer::intValue).sum(),
        Integer::sum);

    assertThat(outcomes.verdict().gap()).as(program.text()).isNotEqualTo(Verdict.Gap.CUT_SHORT);
    if (outcomes.complete()) {
      assertThat(unlisted)
          .as("seed %d:%n%s", seed, program.text())
          .allSatisfy((order, count) -> assertThat(count).as("%s", order).isLessThan(COMMON));
    }
  }
}
