package dev.looplanes.ui.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.analysis.Moment;
import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.simulation.Runs;
import dev.looplanes.simulation.Settings;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.Variable;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MarksTest {
  @Test
  void aDotMarksTheLineThatMadeACallbackButNotAModuleThatWaitsToRun() {
    Trace trace =
        Runs.run(
            "1;\nsetImmediate(() => {});",
            Settings.DEFAULT.withModuleSystem(ModuleSystem.ES_MODULE));

    assertThat(
            IntStream.range(0, trace.steps().size())
                .mapToObj(
                    step -> Marks.at(new Moment(trace, step), trace.source().fileName()).waiting()))
        .containsOnly(Map.of(), Map.of(2, List.of(Lane.CHECK)));
  }

  @Test
  void theRunningLineHasTheValuesThatItUsesAtThatStep() {
    Trace trace =
        Runs.run(
            """
            let a, b, c, d, e, f, g, h, count = 1;
            const user = { name: 'a', get id() { return 0 } }, list = [];
            function twice(count) {
              return count * 2;
            }
            list.push(twice(++count + 1), user.name, (a) => a);
            console.log(list.length, user.id);
            class C { #n = 1; inc() {
              console.log(++this.#n);
            } }
            new C().inc();
            """);

    assertThat(
            IntStream.range(0, trace.steps().size())
                .mapToObj(step -> Marks.at(new Moment(trace, step), trace.source().fileName()))
                .filter(marks -> !marks.values().isEmpty())
                .map(marks -> marks.running().line() + ": " + Variable.inALine(marks.values()))
                .distinct())
        .containsExactly(
            "6: list = []   count = 2   user.name = 'a'",
            "4: count = 3",
            "7: list.length = 3   user = {name: 'a'}",
            "9: this.#n = 2");
  }
}
