package dev.looplanes.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.simulation.Runs;
import dev.looplanes.trace.Step;
import dev.looplanes.trace.Trace;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CallStepsTest {
  private static final Trace TRACE =
      Runs.run(
          """
          const sleep = (ms) => new Promise((r) => setTimeout(r, ms));
          function greet(name) {
            console.log('hello', name);
            return name;
          }
          async function main(ms) {
            console.log('start', ms);
            ['a', 'b'].forEach(greet);
            await sleep(ms);
            await null;
            console.log('end', ms);
          }
          main(20);
          main(10);
          """);

  private static int printing(String text) {
    return TRACE.outputs().stream()
        .filter(output -> output.display().equals(text))
        .findFirst()
        .orElseThrow()
        .step();
  }

  private static List<String> walk(StepUnit by, int from, int direction, int moves) {
    return IntStream.iterate(from, index -> by.next(TRACE.steps(), index, direction))
        .skip(1)
        .limit(moves)
        .mapToObj(index -> new Moment(TRACE, index))
        .map(at -> at.event().getClass().getSimpleName() + " " + at.line())
        .toList();
  }

  @Test
  void overPassesCallsAndGoesToWhereThatVeryCallResumes() {
    assertThat(walk(StepUnit.OVER, printing("start 20"), 1, 6))
        .containsExactly(
            "Called 8", "Called 9", "Started 9", "Finished 10", "Started 10", "Printed 11");
    assertThat(
            IntStream.iterate(
                    printing("start 20"), index -> StepUnit.OVER.next(TRACE.steps(), index, 1))
                .limit(7))
        .endsWith(printing("end 20"));
  }

  @Test
  void overBackRetracesThoseStopsToTheCallsStart() {
    assertThat(walk(StepUnit.OVER, printing("end 20"), -1, 8))
        .containsExactly(
            "Started 10",
            "Finished 10",
            "Started 9",
            "Called 9",
            "Called 8",
            "Printed 7",
            "Called 13",
            "Started 0");
  }

  @Test
  void outGoesToWhereEachCallLeavesTheStackOrCameOntoIt() {
    assertThat(walk(StepUnit.OUT, printing("hello a"), 1, 3))
        .containsExactly("Returned 4", "Parked 9", "Finished 0");
    assertThat(walk(StepUnit.OUT, printing("hello b"), -1, 3))
        .containsExactly("Called 8", "Called 13", "Started 0");
  }

  @ParameterizedTest
  @EnumSource(names = {"OVER", "OUT"})
  void everyMoveGetsSomewhere(StepUnit by) {
    List<Step> steps =
        Runs.run(
                "async function f() { for (let i = 0; i < 30; i++) await new Promise(r => setTimeout(r, 1)); throw 1 } f(); f()")
            .steps();
    for (int index = 1; index < steps.size() - 1; index++) {
      assertThat(by.next(steps, index, 1)).isBetween(index + 1, steps.size() - 1);
      assertThat(by.next(steps, index, -1)).isBetween(0, index - 1);
    }
  }
}
