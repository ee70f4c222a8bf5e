package dev.looplanes.narration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.analysis.Comparison;
import dev.looplanes.analysis.Parting;
import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.simulation.SearchedProgram;
import dev.looplanes.simulation.Settings;
import dev.looplanes.simulation.Simulation;
import dev.looplanes.trace.Environment;
import dev.looplanes.trace.Task;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.junit.jupiter.api.Test;

class ContrastTest {
  private static final Narrator NARRATOR = new Narrator(Locale.ENGLISH);
  private static final Settings CJS =
      Settings.DEFAULT.withModuleSystem(ModuleSystem.COMMONJS).withMaxOps(1_000_000);
  private static final Settings ESM = CJS.withModuleSystem(ModuleSystem.ES_MODULE);
  private static final Settings NODE_10 = CJS.withRuntime(Environment.NODE_10);
  private static final String QUEUES =
      """
      console.log('start');
      process.nextTick(function tick() { console.log('tick'); });
      Promise.resolve().then(function promise() { console.log('promise'); });
      """;
  private static final String TIMER_AND_IMMEDIATE =
      """
      setTimeout(function t() { console.log('t'); }, 0);
      setImmediate(function i() { console.log('i'); });
      """;

  private static SearchedProgram exhibit(String program, Settings settings) {
    return SearchedProgram.explore(new Simulation(), new Source("main.js", program), settings);
  }

  private static Comparison compare(String program, Settings first, Settings second) {
    return exhibit(program, first).compare(0, exhibit(program, second), 0);
  }

  private static String sentence(Comparison comparison) {
    return new Contrast(NARRATOR, comparison).sentence().text();
  }

  private static String sentence(String program, Settings first, Settings second) {
    return sentence(compare(program, first, second));
  }

  private static List<String> forks(String program) {
    SearchedProgram exhibit = exhibit(program, CJS.withMaxOps(Settings.EDITING_MAX_OPS));
    return exhibit.againstTheRest(exhibit.play(0)).map(ContrastTest::sentence).toList();
  }

  @Test
  void aRandomDelayIsNamedAsTheCause() {
    assertThat(
            forks(
                "for (const name of 'AB') setTimeout(() => console.log(name), Math.random() * 100);"))
        .singleElement()
        .asString()
        .matches(
            "The (first|second) delay on line 1 came out as \\d+ ms in order ., .* longer, .*");
  }

  @Test
  void aRandomBranchIsTracedToItsLine() {
    assertThat(forks("const r = Math.random();\nconsole.log(r < 0.5 ? 'heads' : 'tails');"))
        .containsExactly(
            "The random value on line 1 came out lower in order 2 than in order 1. The same code"
                + " prints tails in order 1, but heads in order 2.");
  }

  @Test
  void aLookAtTheDiskNamesTheCallThatItRaced() {
    assertThat(
            forks(
                """
                const fs = require('fs');
                fs.writeFile('out.txt', '', () => {});
                console.log(fs.existsSync('out.txt'));"""))
        .containsExactly(
            "An asynchronous file call acts when the pool gets to it: in order 2 line 2 had changed"
                + " out.txt before line 3 got there; in order 1 it had not yet.");
  }

  @Test
  void aReplyIsSetAgainstTheProgramsOwnDeadline() {
    assertThat(
            forks(
                """
                const late = setTimeout(() => console.log('late'), 9000);
                fetch('https://a.example').then(() => clearTimeout(late));"""))
        .singleElement()
        .asString()
        .contains("fetch on line 2", "the 9,000 ms timer on line 1");
  }

  @Test
  void aModulesBodyIsAMicrotask() {
    Comparison comparison = compare(QUEUES, CJS, ESM);
    Parting parting = Objects.requireNonNull(comparison.parting());

    assertThat(parting.first().task()).extracting(Task::label).isEqualTo("tick");
    assertThat(parting.second().task()).extracting(Task::label).isEqualTo("promise");
    assertThat(comparison.write()).hasValue(1);
    assertThat(sentence(comparison))
        .isEqualTo(
            "An ES module's body is itself a microtask, so that queue is emptied first and promise runs before tick; as CommonJS the nextTick queue goes first.")
        .isEqualTo(sentence(comparison.reversed()));
  }

  @Test
  void theSameQueuesInsideACallbackMakeNoDifference() {
    Comparison comparison = compare("setTimeout(() => {" + QUEUES + "}, 5)", CJS, ESM);

    assertThat(comparison.parting()).isNull();
    assertThat(sentence(comparison))
        .isEqualTo(
            "Both run the same callbacks in the same order, print the same and end with status 0.");
  }

  @Test
  void silentCallbacksThatSwapAreNotCalledADifferentOutput() {
    Comparison comparison = compare(QUEUES.replace("console.log", "String"), CJS, ESM);

    assertThat(new Contrast(NARRATOR, comparison).lead()).isEqualTo("Same output");
    assertThat(sentence(comparison)).startsWith("An ES module's body is itself a microtask");
  }

  @Test
  void aSilentSwapDoesNotHideTheOneThatChangesTheOutput() {
    String program =
        QUEUES.replace("console.log", "String")
            + """
        for (const name of 'ab') setImmediate(function each() {
          console.log(name);
          process.nextTick(function after() { console.log('after'); });
        });
        """;

    assertThat(sentence(program, ESM, NODE_10))
        .startsWith(
            "On Node 10 as CommonJS the queues are not drained between immediates, so each runs while after waits");
  }

  @Test
  void node10DoesNotDrainBetweenTimers() {
    String program =
        """
        setTimeout(() => Promise.resolve().then(function promise() { console.log('p'); }), 5);
        setTimeout(function second() { console.log('s'); }, 5);
        """;

    assertThat(sentence(program, CJS, NODE_10))
        .isEqualTo(
            "On Node 10 the queues are not drained between timers of one delay, so second runs while promise waits; on Node 24 they are drained after every timer.");
  }

  @Test
  void node10AwaitsMoreSlowlyAlsoWhenOneFunctionIsCalledTwice() {
    String program =
        """
        async function wait(x, name) { await x; console.log(name); }
        wait(Promise.resolve(), 'promise');
        wait(1, 'value');
        """;

    assertThat(sentence(program, CJS, NODE_10))
        .isEqualTo(
            "The await on line 1 takes 3 microtasks on Node 10 but only 1 on Node 24, so log('value') overtakes log('promise') on Node 10.");
  }

  @Test
  void node18RunsAModuleInsidePoll() {
    String program = TIMER_AND_IMMEDIATE + "const end = Date.now() + 9; while (Date.now() < end);";

    assertThat(sentence(program, ESM, ESM.withRuntime(Environment.NODE_18)))
        .startsWith(
            "On Node 18 the module body runs inside poll, so check comes next and i runs first");
  }

  @Test
  void theEarlierOfTwoThrowsIsTheDifference() {
    assertThat(sentence("require('fs');\nnull.x;", CJS, ESM))
        .startsWith(
            "As an ES module line 1 throws ReferenceError: require is not defined in ES module scope")
        .endsWith("which it does not as CommonJS.");
  }

  @Test
  void endingsAreToldApart() {
    assertThat(sentence("await 1;", CJS, ESM))
        .startsWith("As CommonJS it never starts. Syntax error on line 1: top-level await");
    assertThat(sentence("let = = 1", CJS, NODE_10))
        .isEqualTo("Neither runs: both have a syntax error on line 1.");
    assertThat(sentence("throw new Error('x')", CJS, ESM)).endsWith("then crash with Error: x.");
    assertThat(sentence("for (;;);", CJS, ESM)).endsWith("neither was run to its end.");
    assertThat(
            sentence(
                "Promise.reject(new Error('x')); setTimeout(() => console.log(1), 9)",
                CJS,
                NODE_10))
        .isEqualTo(
            "On Node 24 the unhandled rejection Error: x ends the process, but on Node 10 it is not fatal.");
    assertThat(sentence("process.exitCode = typeof module === 'object' ? 4 : 0", CJS, ESM))
        .isEqualTo("The process exits with status 4 as CommonJS, but with 0 as an ES module.");
  }

  @Test
  void howFarTwoEndlessRunsGotIsNoDifference() {
    assertThat(compare("for (let i = 0; ; i++) console.log(i)", CJS, NODE_10).parting()).isNull();
    assertThat(
            sentence("for (let i = 0; ; i++) console.log(i > 90 && process.version)", CJS, NODE_10))
        .startsWith("The same code prints v24");
  }

  @Test
  void theSameCodeCanPrintOtherText() {
    assertThat(sentence("console.log(this)", CJS, ESM))
        .isEqualTo("The same code prints {} as CommonJS, but undefined as an ES module.");
    assertThat(sentence("if (this) console.log('x')", CJS, ESM))
        .isEqualTo("At this point x is printed as CommonJS, but not as an ES module.");
  }

  @Test
  void aTimerWasNotYetDue() {
    assertThat(forks(TIMER_AND_IMMEDIATE))
        .containsExactly(
            "In order 1 the 1 ms timer on line 1 was not yet due when the loop looked, so i runs first; in order 2 it was due, and t does.");
  }

  @Test
  void aCallbackWithNoNameGoesByWhatItPrints() {
    assertThat(
            forks(
                "setTimeout(() => console.log('late', 1));\nsetImmediate(() => console.log('soon', 2));"))
        .singleElement()
        .asString()
        .endsWith("so log('soon', 2) runs first; in order 2 it was due, and log('late', 1) does.");
  }

  @Test
  void aHandledThrowLeavesTheQueuesUndrained() {
    String program =
        """
    process.on('uncaughtException', () => {});
    process.nextTick(() => { throw new Error(); });
    queueMicrotask(function micro() { console.log('m'); });
    setTimeout(function t() { console.log('t'); }, 0);
    setImmediate(() => {});
    """;

    assertThat(forks(program))
        .singleElement()
        .asString()
        .startsWith("The uncaught throw on line 2 left the queues undrained")
        .contains("reaches t while micro still waits");
  }

  @Test
  void aTimerWasSetLater() {
    assertThat(
            forks(
                "setTimeout(function two() { console.log(2) }, 2);\nsetTimeout(function one() { console.log(1) }, 1);"))
        .containsExactly(
            "A timer counts from when it is set: in order 2 the 1 ms timer on line 2 was set 1 ms later, too late to beat the 2 ms timer on line 1, so two runs first; in order 1 it is one.");
  }

  @Test
  void poolResultsRaceAnImmediateAndEachOther() {
    assertThat(
            forks(
                "require('fs').stat('.', function s() { console.log('s') });\nsetImmediate(function i() { console.log('i') });"))
        .containsExactly(
            "In order 2 fs.stat on line 1 had no result yet when poll looked, so i runs first; in order 1 it had, and s does.");
    assertThat(
            forks(
                "for (const n of 'ab') require('fs').readFile(__filename, () => console.log(n));"))
        .containsExactly(
            "The results of fs.readFile on line 1 reach poll as they finish: in order 1 log('a') is first, and in order 2 log('b').");
  }

  @Test
  void aDifferenceThatBothSettingsAllowIsCalledARace() {
    Comparison comparison =
        exhibit(TIMER_AND_IMMEDIATE, CJS).compare(0, exhibit(TIMER_AND_IMMEDIATE, ESM), 1);

    assertThat(new Contrast(NARRATOR, comparison).lead()).isEqualTo("A race on both");
  }
}
