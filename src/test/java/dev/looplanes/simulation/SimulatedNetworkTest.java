package dev.looplanes.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Limit;
import dev.looplanes.trace.Trace;
import org.junit.jupiter.api.Test;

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
}
