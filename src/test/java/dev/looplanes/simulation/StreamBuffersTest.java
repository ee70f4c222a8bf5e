package dev.looplanes.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.looplanes.trace.Handle;
import dev.looplanes.trace.StreamBuffer;
import dev.looplanes.trace.Trace;
import org.junit.jupiter.api.Test;

class StreamBuffersTest {
  @Test
  void aWritablePushesBackFromAFullBufferUntilItHasDrained() {
    Trace trace =
        Runs.run(
            """
            const { Writable } = require('stream');
            const slow = new Writable({ highWaterMark: 4, write: (c, e, done) => setTimeout(done, 5) });
            console.log(slow.write('ab'));
            console.log(slow.write('cde'));
            slow.once('drain', () => { console.log('drain'); slow.end(); });
            """);

    assertThat(Runs.stdout(trace)).isEqualTo("true\nfalse\ndrain\n");
    assertThat(trace.outputs())
        .map(line -> trace.steps().get(line.step()).state().backlog().handles().first().get(0))
        .allMatch(handle -> handle.label().equals("Writable") && !handle.keepsAlive())
        .extracting(Handle::buffer)
        .containsExactly(
            new StreamBuffer(2, 4, false, false),
            new StreamBuffer(5, 4, false, true),
            new StreamBuffer(0, 4, false, false));
    assertThat(trace.steps().get(trace.steps().size() - 1).state().backlog().handles().total())
        .isZero();
  }

  @Test
  void aDuplexShowsBothItsSides() {
    Trace trace =
        Runs.run(
            """
            const { PassThrough } = require('stream');
            const through = new PassThrough({ objectMode: true, highWaterMark: 2 });
            through.write(1); through.write(2);
            """);

    assertThat(trace.steps().get(trace.steps().size() - 1).state().backlog().handles().first())
        .extracting(Handle::label, Handle::buffer)
        .containsExactly(
            tuple("PassThrough.write", new StreamBuffer(1, 2, true, false)),
            tuple("PassThrough.read", new StreamBuffer(2, 2, true, true)));
  }
}
