package dev.looplanes.simulation;

import static dev.looplanes.trace.Variation.CHANCE;
import static dev.looplanes.trace.Variation.CLOCK;
import static dev.looplanes.trace.Variation.DISK;
import static dev.looplanes.trace.Variation.RANDOM_ID;
import static dev.looplanes.trace.Variation.REPLY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.js.syntax.Source;
import dev.looplanes.simulation.search.Outcomes;
import dev.looplanes.trace.Environment;
import dev.looplanes.trace.Verdict;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each thing that differs between real runs is either covered by the search or owned up to. */
class VariationsTest {
  private static Outcomes outcomesOf(String program) {
    return new Simulation().outcomes(new Source("main.js", program), Settings.DEFAULT);
  }

  private static List<String> ordersOf(Outcomes outcomes) {
    return outcomes.all().stream().map(one -> one.console().strip().replace('\n', ' ')).toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Math.random() < 0.0001",
        "Math.random() > 0.9999",
        "require('crypto').randomInt(1e6) === 0",
        "require('crypto').randomBytes(1)[0] % 2",
        "require('crypto').randomUUID() < '8'"
      })
  void chanceThatDecidesABranchGivesBothAndNoPromise(String condition) {
    Outcomes outcomes = outcomesOf("console.log(" + condition + " ? 'yes' : 'no');");

    assertThat(ordersOf(outcomes)).containsExactlyInAnyOrder("yes", "no");
    assertThat(outcomes.verdict().gap()).isEqualTo(Verdict.Gap.CHANCE);
  }

  @Test
  void randomNumbersRepeatFromRunToRun() {
    String program = "console.log(Math.random()); console.log(Math.random());";
    String printed = Runs.stdout(Runs.run(program));

    assertThat(printed.lines()).hasSize(2).doesNotHaveDuplicates();
    assertThat(Runs.stdout(Runs.run(program))).isEqualTo(printed);
  }

  @Test
  void aBranchThatNoSampleHitsIsNotRuledOut() {
    Outcomes outcomes = outcomesOf("if (Math.floor(Math.random() * 1e9) === 777777) throw 1;");

    assertThat(outcomes.all()).hasSize(1);
    assertThat(outcomes.complete()).isFalse();
  }

  @Test
  void printedValuesAreNoPartOfAnOrder() {
    Outcomes delays =
        outcomesOf(
            """
            for (const n of [1, 2, 3]) {
              const ms = Math.floor(Math.random() * 100);
              setTimeout(() => console.log(`task ${n} after ${ms} ms`), ms);
            }""");
    Outcomes ids = outcomesOf("console.log({ id: require('crypto').randomUUID() });");
    Outcomes times =
        outcomesOf(
            """
            const start = Date.now();
            const log = (text) =>
              console.log(String(Date.now() - start).padStart(4), new Date().toISOString(), text);
            console.time('all');
            log('start');
            setTimeout(() => console.log(Math.round((Date.now() - start) / 10) * 10), 100);
            setTimeout(() => { log('end'); console.timeEnd('all'); }, 200);""");

    assertThat(delays.all()).hasSize(6);
    assertThat(delays.verdict().values()).containsExactly(CHANCE);
    assertThat(ids.verdict()).isEqualTo(new Verdict(1, 1, null, Set.of(), Set.of(RANDOM_ID)));
    assertThat(times.verdict()).isEqualTo(new Verdict(1, 1, null, Set.of(), Set.of(CLOCK)));
  }

  @Test
  void aTimeHidesNoOtherNumberOfItsLineOrItsHelper() {
    Outcomes outcomes =
        outcomesOf(
            """
            const start = Date.now(), log = (...words) => console.log(...words);
            let n = 100;
            setTimeout(() => (n *= 2));
            setImmediate(() => (n += 50));
            setTimeout(() => { log(Date.now() - start); log(n); }, 50);
            setTimeout(() => log(n, 'after', Date.now() - start), 100);""");

    assertThat(outcomes.all())
        .extracting(one -> one.stdout().lines().toList().get(1))
        .containsExactlyInAnyOrder("250", "300");
  }

  @Test
  void roundsCountedUntilASetTimeAreAValue() {
    Outcomes outcomes =
        outcomesOf(
            """
            let n = 0;
            const end = Date.now() + 10;
            (function spin() { n++; Date.now() < end ? setImmediate(spin) : console.log(n); })();""");

    assertThat(outcomes.verdict()).isEqualTo(new Verdict(1, 1, null, Set.of(), Set.of(CLOCK)));
  }

  @Test
  void randomBytesThatNobodyReadsAreNotDrawn() {
    assertThat(
            outcomesOf("require('crypto').randomBytes(2, (e, b) => console.log(b.length));")
                .verdict())
        .isEqualTo(new Verdict(1, 1, null, Set.of(), Set.of()));
  }

  @Test
  void theClockCanDecideABranch() {
    Outcomes outcomes = outcomesOf("console.log(Date.now() % 2 ? 'odd' : 'even');");

    assertThat(ordersOf(outcomes)).containsExactlyInAnyOrder("odd", "even");
    assertThat(outcomes.verdict().sources()).containsExactly(CLOCK);
  }

  @ParameterizedTest
  @EnumSource(names = {"NODE", "BROWSER"})
  void anotherHostCanTakeAnyTime(Environment runtime) {
    Function<String, Outcomes> search =
        program ->
            new Simulation()
                .outcomes(new Source("main.js", program), Settings.DEFAULT.withRuntime(runtime));
    Outcomes hosts =
        search.apply(
            "for (const host of ['a', 'b']) fetch(`https://${host}.example`).then(() => console.log(host));");
    Outcomes deadline =
        search.apply(
            """
            const late = setTimeout(() => console.log('late'), 60000);
            fetch('https://a.example').then(() => { clearTimeout(late); console.log('reply'); });""");

    assertThat(ordersOf(hosts)).containsExactly("a b", "b a");
    assertThat(hosts.verdict().sources()).containsExactly(REPLY);
    assertThat(ordersOf(deadline)).containsExactly("reply", "late reply");
  }

  @Test
  void aLoopbackSocketRacesAShortTimerButNotALongOne() {
    String program =
        """
        const net = require('net');
        const server = net.createServer((peer) => peer.end('hi')).listen(0, '127.0.0.1', () => {
          setTimeout(() => console.log('timer'), DELAY);
          net.connect(server.address().port, '127.0.0.1').on('data', () => {
            console.log('data');
            server.close();
          });
        });""";

    assertThat(ordersOf(outcomesOf(program.replace("DELAY", "8"))))
        .containsExactly("data timer", "timer data");
    assertThat(outcomesOf(program.replace("DELAY", "100")).verdict().isFixed()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        """
        const reply = fetch('https://a.example').then(() => 'reply');
        Promise.race([reply, new Promise((r) => setTimeout(r, 3000, 'late'))]).then(console.log);""",
        """
        fetch('https://b.example', { signal: AbortSignal.timeout(3000) })
          .then(() => console.log('reply'), () => console.log('late'));
        setTimeout(() => {}, 4000);"""
      })
  void aDeadlineThatPassesUnheardCouldHaveWon(String race) {
    assertThat(ordersOf(outcomesOf(race))).containsExactly("reply", "late");
  }

  @Test
  void readsThatAreOnlyAwaitedTogetherHaveOneOrder() {
    Outcomes outcomes =
        outcomesOf(
            """
            const fs = require('fs'), names = [...'abcdefghij'];
            names.forEach((name) => fs.writeFileSync(name, name));
            Promise.all(names.map((name) => fs.promises.readFile(name, 'utf8'))).then(console.log);""");

    assertThat(outcomes.verdict().isFixed()).as("%s", outcomes).isTrue();
  }

  @Test
  void aFileCallActsWhenThePoolGetsToIt() {
    Outcomes outcomes =
        outcomesOf(
            """
            const fs = require('fs');
            fs.writeFileSync('a', 'old');
            fs.writeFile('a', 'new', () => {});
            console.log(JSON.stringify(fs.readFileSync('a', 'utf8')));""");

    assertThat(ordersOf(outcomes)).containsExactly("\"old\"", "\"\"");
    assertThat(outcomes.verdict()).isEqualTo(new Verdict(2, 1, null, Set.of(DISK), Set.of()));
  }

  @Test
  void twoThreadsShareAFileSafelyOnlyAfterAMessage() {
    String program =
        """
        const fs = require('fs'), { Worker, isMainThread, parentPort } = require('worker_threads');
        const look = () => console.log(fs.existsSync('a'));
        if (isMainThread) { const worker = new Worker(__filename); WHEN; }
        else { fs.writeFileSync('a', ''); parentPort.postMessage(0); }""";

    assertThat(outcomesOf(program.replace("WHEN", "worker.on('message', look)")).complete())
        .isTrue();
    assertThat(outcomesOf(program.replace("WHEN", "setTimeout(look, 40)")).verdict().gap())
        .isEqualTo(Verdict.Gap.SHARED_FILE);
  }

  @Test
  void standardErrorIsPartOfAnOrder() {
    String program =
        "setTimeout(() => console.error('t')); setImmediate(() => console.STREAM('i'));";

    assertThat(ordersOf(outcomesOf(program.replace("STREAM", "error"))))
        .containsExactly("i t", "t i");
    assertThat(ordersOf(outcomesOf(program.replace("STREAM", "log"))))
        .containsExactly("i t", "t i");
  }

  @Test
  void aFastMachineGetsThroughImmediatesBeforeATimer() {
    Outcomes outcomes =
        outcomesOf(
            """
            setTimeout(() => console.log('timer'), 20);
            (function next(n) { n ? setImmediate(next, n - 1) : console.log('chain'); })(1000);""");

    assertThat(ordersOf(outcomes)).containsExactly("timer chain", "chain timer");
  }

  @Test
  void aSeriesOfSleepsDriftsALittle() {
    String program =
        """
        setTimeout(() => console.log('deadline'), DELAY);
        (function next(n) { n ? setTimeout(next, 10, n - 1) : console.log('done'); })(10);""";

    assertThat(outcomesOf(program.replace("DELAY", "106")).all()).hasSize(2);
    assertThat(outcomesOf(program.replace("DELAY", "120")).verdict().isFixed()).isTrue();
  }
}
