package dev.looplanes.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Environment;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Hint;
import dev.looplanes.trace.Limit;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.traffic.BadTraffic;
import dev.looplanes.trace.traffic.Traffic;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What real Node cannot be asked about: made-up hosts, and runs that never end. */
class SimulatedNetworkTest {
  @Test
  void anotherHostGivesAMarkedReplyAfterAFixedDelay() {
    Trace trace =
        Runs.run(
            """
            const reply = fetch('https://api.example.com/users?page=2');
            const start = Date.now();
            reply.then(async (response) => {
              const { simulated, host, path } = await response.json();
              console.log(response.status, response.headers.get('x-simulated-by'));
              console.log(simulated, host, path, Math.floor((Date.now() - start) / 10) * 10);
            });
            """);

    assertThat(Runs.stdout(trace))
        .isEqualTo("200 Looplanes\ntrue api.example.com /users?page=2 100\n");
    assertThat(Runs.events(trace, Event.Started.class))
        .extracting(started -> started.task().label())
        .contains("simulated reply from api.example.com");
  }

  @Test
  void anAbortedRequestToAnotherHostLetsTheProcessEnd() {
    Trace trace =
        Runs.run(
            """
            require('https')
              .get('https://example.com', { signal: AbortSignal.timeout(20) })
              .on('error', (error) => console.log(error.name));
            process.on('exit', () => console.log(performance.now() < 100));
            """);

    assertThat(Runs.stdout(trace)).isEqualTo("AbortError\ntrue\n");
  }

  @Test
  void anotherNameGetsADocumentationAddress() {
    assertThat(Runs.stdout(Runs.run("require('dns').lookup('example.com', console.log);")))
        .isEqualTo("null 192.0.2.1 4\n");
  }

  @Test
  void aSocketToAnotherHostIsRefusedByName() {
    assertThat(Runs.run("require('net').connect(80, 'example.com');").ending())
        .get()
        .isInstanceOfSatisfying(
            Ending.Unsupported.class, stop -> assertThat(stop.feature()).contains("example.com"));
  }

  @Test
  void aServerThatNobodyCallsWaitsForever() {
    assertThat(Runs.run("require('http').createServer().listen(3000);").ending())
        .get()
        .isInstanceOfSatisfying(
            Ending.LimitReached.class,
            stop -> assertThat(stop.limit()).isEqualTo(Limit.WAITING_FOREVER));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          NODE    | a.example/users status 404 after 2 s body no | 404 no 2
          NODE    | GET /users body [1]                          | 200 [1] 0
          NODE    | https://a.example fails ENOTFOUND            | getaddrinfo ENOTFOUND a.example
          NODE    | * fails after 1 s                            | read ECONNRESET
          BROWSER | * status 500 after 3 s body no               | 500 no 3
          BROWSER | a.example fails                              | Failed to fetch
          """)
  void theFirstGivenReplyThatFitsIsTaken(Environment runtime, String reply, String printed)
      throws BadTraffic {
    Traffic traffic =
        Traffic.NONE.withReplies(
            List.of("b.example fails", "/user fails", "POST * fails", reply, "* status 418"));
    Trace trace =
        Runs.run(
            """
            fetch('https://a.example/users?page=2').then(
              async (r) => console.log(r.status, await r.text(), Math.floor(performance.now() / 1000)),
              (error) => console.log((error.cause ?? error).message));
            """,
            Settings.DEFAULT.withRuntime(runtime).withTraffic(traffic));

    assertThat(Runs.stdout(trace)).isEqualTo(printed + "\n");
    assertThat(trace.notes()).isEmpty();
  }

  @Test
  void aCrashAfterAMadeUpReplySaysSoAndOneBeforeItDoesNot() {
    String fetch = "fetch('https://a.example/users?page=2').then((r) => r.json())";

    assertThat(Runs.run(fetch + ".then((all) => all.map(String))").ending().orElseThrow().hint())
        .isEqualTo(new Hint(Hint.Kind.MADE_UP_REPLY, "a.example/users"));
    assertThat(Runs.run(fetch + "; setTimeout(() => null.x, 20)").ending().orElseThrow().hint())
        .isNull();
  }
}
