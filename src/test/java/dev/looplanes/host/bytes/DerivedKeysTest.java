package dev.looplanes.host.bytes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.js.syntax.Source;
import dev.looplanes.simulation.Settings;
import dev.looplanes.simulation.Simulation;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Output;
import dev.looplanes.trace.Trace;
import org.junit.jupiter.api.Test;

class DerivedKeysTest {
  private static final String PROGRAM =
      """
      const salt = Buffer.from('a');
      const hash = () => require('crypto').pbkdf2Sync('p', salt, 20000, 4, 'sha256');
      const first = hash();
      console.log(first.toString('hex'));
      first.fill(0);
      console.log(hash().toString('hex'));
      salt[0] = 98;
      console.log(hash().toString('hex'));
      """;

  private static Trace run(long budget) {
    return new Simulation()
        .run(new Source("main.js", PROGRAM), Settings.DEFAULT.withMaxOps(budget));
  }

  @Test
  void aRememberedKeyIsNodesAndCostsAsMuch() {
    assertThat(run(0).textOn(Output.Channel.STDOUT).lines())
        .containsExactly("0765d1af", "0765d1af", "b0cba39f");
    assertThat(run(10_000_000).ending()).containsInstanceOf(Ending.LimitReached.class);
  }
}
