package dev.looplanes.host.bytes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.simulation.Runs;
import dev.looplanes.simulation.Settings;
import dev.looplanes.trace.Ending;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ByteLimitsTest {
  private static final Settings SMALL_BUDGET = Settings.DEFAULT.withMaxOps(1_000_000);
  private static final String SLOW_KEY =
      "const key = require('crypto').pbkdf2Sync('a', 'b', 1e8, 8, 'sha512');";

  private static Ending endingOf(String program) {
    return Runs.run(program, SMALL_BUDGET).ending().orElseThrow();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Buffer.alloc(2e9)",
        "Object.keys(Buffer.alloc(1e7))",
        "require('crypto').scryptSync('a', 'b', 8, { N: 2 ** 22, maxmem: 2 ** 40 })[0]",
        SLOW_KEY + "key[0]"
      })
  void tooMuchMemoryOrHashingStopsAtALimit(String program) {
    assertThat(endingOf(program)).isInstanceOf(Ending.LimitReached.class);
  }

  @Test
  void aKeyThatNobodyReadsTakesOnlySimulatedTime() {
    String program = SLOW_KEY + "console.log(key.length, Math.round(performance.now() / 1000))";

    assertThat(Runs.stdout(Runs.run(program, SMALL_BUDGET))).isEqualTo("8 80\n");
  }

  @Test
  void randomBytesRepeatFromRunToRun() {
    String program = "console.log(require('crypto').randomBytes(8).toString('hex'))";

    assertThat(Runs.stdout(Runs.run(program)))
        .matches("[0-9a-f]{16}\n")
        .isEqualTo(Runs.stdout(Runs.run(program)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "new TextEncoder().encodeInto",
        "Buffer.alloc(8).buffer",
        "require('crypto').createSign"
      })
  void whatIsLeftOutIsRefused(String program) {
    assertThat(endingOf(program)).isInstanceOf(Ending.Unsupported.class);
  }
}
