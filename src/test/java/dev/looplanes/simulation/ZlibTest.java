package dev.looplanes.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.js.syntax.Source;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Limit;
import dev.looplanes.trace.Trace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ZlibTest {
  private static Trace run(String code, long budget) {
    Source source = new Source("main.js", "const zlib = require('zlib');\n" + code);
    return new Simulation().run(source, Settings.DEFAULT.withMaxOps(budget));
  }

  /** The counts are those of the ZLIB resource's callbacks on Node 24. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          zlib.gzipSync('a')                                        | 0
          zlib.gzip('a', () => {})                                  | 2
          zlib.gunzip(zlib.gzipSync(Buffer.alloc(40000)), () => {}) | 4
          """)
  void takesNodesTripsToThePool(String code, int trips) {
    assertThat(run(code, Settings.DEFAULT_MAX_OPS).steps())
        .filteredOn(step -> step.event() instanceof Event.PoolJobSubmitted)
        .hasSize(trips);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          zlib.brotliCompressSync('a')          | brotliCompressSync
          zlib.createGzip().params(1, 0)        | params
          zlib.constants.BROTLI_PARAM_QUALITY   | BROTLI_PARAM_QUALITY
          zlib.gzipSync('a', { windowBits: 9 }) | windowBits
          """)
  void refusesTheRestByName(String code, String name) {
    assertThat(run(code, Settings.DEFAULT_MAX_OPS).ending().orElseThrow())
        .isInstanceOfSatisfying(
            Ending.Unsupported.class, refusal -> assertThat(refusal.feature()).contains(name));
  }

  @Test
  void aLittleDataThatUnpacksToGigabytesMeetsTheBudget() {
    String code =
        "zlib.gunzipSync(Buffer.concat(Array(4000).fill(zlib.gzipSync(Buffer.alloc(1e6)))))";

    assertThat(run(code, 20_000_000).ending().orElseThrow())
        .isInstanceOfSatisfying(
            Ending.LimitReached.class, stop -> assertThat(stop.limit()).isEqualTo(Limit.WORK));
  }
}
