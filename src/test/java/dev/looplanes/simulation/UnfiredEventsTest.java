package dev.looplanes.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Environment;
import dev.looplanes.trace.Trace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the real runtime would do and ours would leave undone stops the run. */
class UnfiredEventsTest {
  private static final Settings PAGE = Settings.DEFAULT.withRuntime(Environment.BROWSER);

  private static String refusedIn(Trace trace) {
    return ((Ending.Unsupported) trace.ending().orElseThrow()).feature();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          process.on('multipleResolves', () => {})                           | the multipleResolves event
          new (require('net').Socket)().on('secureConnect', Date)            | the secureConnect event
          process.env.TZ = 'Asia/Ho_Chi_Minh'                                | process.env.TZ
          """)
  void nodeRefusesByName(String program, String feature) {
    assertThat(refusedIn(Runs.run(program))).isEqualTo(feature);
  }

  @Test
  void aProgramsOwnEventMayHaveAnyName() {
    String program =
        """
        class Socket extends require('events') {}
        new Socket().on('session', console.log).emit('session', 'heard');
        """;

    assertThat(Runs.stdout(Runs.run(program))).isEqualTo("heard\n");
  }

  @Test
  void theUsersClickIsRefusedOnlyIfItsOtherEventsAreListenedFor() {
    String program =
        """
        document.querySelector('#a').onclick = () => alert('clicked');
        document.querySelector('#b').onmousedown = () => alert('pressed');
        """;

    assertThat(Runs.stdout(Runs.run(program, PAGE.withClick("#a")))).isEqualTo("clicked\n");
    assertThat(refusedIn(Runs.run(program, PAGE.withClick("#b"))))
        .isEqualTo("the mousedown event of the user's click");
  }

  @Test
  void anAlertIsAPrintedLine() {
    assertThat(
            Runs.stdout(
                Runs.run("alert('%d', 1); window.alert(); alert({}); alert(undefined)", PAGE)))
        .isEqualTo("%d\n\n[object Object]\nundefined\n");
  }
}
