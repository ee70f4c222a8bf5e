package dev.looplanes.ui.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.analysis.Moment;
import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.simulation.Runs;
import dev.looplanes.simulation.Settings;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Trace;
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
                .mapToObj(step -> Marks.at(new Moment(trace, step)).waiting()))
        .containsOnly(Map.of(), Map.of(2, List.of(Lane.CHECK)));
  }
}
