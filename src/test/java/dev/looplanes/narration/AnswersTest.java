package dev.looplanes.narration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.analysis.why.Topic;
import dev.looplanes.simulation.Runs;
import dev.looplanes.simulation.Settings;
import dev.looplanes.trace.Trace;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnswersTest {
  private static String about(String label, String program) {
    Trace trace = Runs.run(program, Settings.DEFAULT.withMaxOps(2_000_000));
    long id =
        trace.steps().stream()
            .flatMap(
                step ->
                    Stream.concat(
                        Stream.ofNullable(step.state().running()),
                        step.state().backlog().lanes().values().stream()
                            .flatMap(lane -> lane.first().stream())))
            .filter(task -> task.label().equals(label))
            .findFirst()
            .orElseThrow()
            .id();
    return new Narrator(Locale.ENGLISH).about(trace, new Topic.OfCallback(id), 0).inShort().text();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          setTimeout(function a() {}, 50) | The main script sets a 50 ms timer on line 1, for a. It waits out its 50 ms and then runs at once.
          setImmediate(function b() { setImmediate(function a() {}); console.log() }) | b puts a in the check lane, on line 1. .* behind b.
          setImmediate(function a() {}); process.nextTick(function b() {}); queueMicrotask(() => {}) | .* behind the main script, b and 1 other.
          setTimeout(function a() {}, 5); const t = Date.now(); while (Date.now() - t < 50); | .* It waits out its 5 ms, then 45 ms more, behind the main script.
          new Promise(ok => setTimeout(function b() { ok() })).then(function a() {}) | b settles new Promise.*, which queues a. .*
          clearTimeout(setTimeout(function a() {})) | .* It is cleared before its turn, so it never runs.
          setTimeout(function a() {}); (function b() { process.nextTick(b) })() | .* It never gets its turn, behind a folded repetition of b.
          const t = setTimeout(function a() {}, 5); t.refresh() | .* Its timer is started again before its turn.
          process.on('exit', function a() {}); setTimeout(function b() {}) | After b, the runtime emits exit and calls a. It waits in no queue.
          require('fs').readFile(__filename, function a() {}) | The main script starts fs.readFile on line 1. After 4 trips to the pool, its result goes to a. .*
          require('crypto').pbkdf2('', '', 1e5, 64, 'sha512', function a() {}) | .* It waits 8. ms for the result and then runs at once.
          """)
  void tellsWhoScheduledACallbackAndWhatItWaitedFor(String program, String answer) {
    assertThat(about("a", program)).matches(answer);
  }
}
