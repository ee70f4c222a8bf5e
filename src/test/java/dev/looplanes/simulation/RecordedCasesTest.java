package dev.looplanes.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.trace.Output;
import dev.looplanes.trace.Trace;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RecordedCasesTest {
  static List<RecordedCase> cases() {
    return RecordedCase.in(System.getProperty("cases", ""));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("cases")
  void printsWhatRealNodePrinted(RecordedCase recorded) {
    Trace trace = recorded.run();
    String stderr = Runs.text(trace, Output.Channel.STDERR);

    assertThat(RecordedCase.Result.of(trace))
        .as("%s, which ended with %s%n%s", recorded, trace.ending().orElseThrow(), stderr)
        .isIn(recorded.recorded());
    List<String> expected = recorded.header("stderr");
    if (expected.isEmpty()) {
      assertThat(stderr).as("%s", recorded).isEmpty();
    } else {
      assertThat(stderr).as("%s", recorded).contains(expected);
    }
  }
}
