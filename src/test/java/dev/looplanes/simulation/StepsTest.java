package dev.looplanes.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Output;
import dev.looplanes.trace.StackFrame;
import dev.looplanes.trace.State;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.Trigger;
import java.util.List;
import org.junit.jupiter.api.Test;

class StepsTest {
  private static List<String> kinds(Trace trace) {
    return trace.steps().stream().map(step -> step.event().getClass().getSimpleName()).toList();
  }

  private static State stateAt(Trace trace, Class<? extends Event> type) {
    return trace.steps().stream()
        .filter(step -> type.isInstance(step.event()))
        .findFirst()
        .orElseThrow()
        .state();
  }

  @Test
  void aStatementWithAnEffectHasNoStepBeforeIt() {
    Trace trace =
        Runs.run(
            "function f() { return 1; }\nf();\nlet n = 0;\nprocess.nextTick(() => console.log('a'));");

    assertThat(kinds(trace))
        .containsExactly(
            "Started",
            "Called",
            "Returned",
            "StatementBegan",
            "Queued",
            "Finished",
            "Started",
            "Printed",
            "Finished",
            "Ended");
    assertThat(trace.steps().stream().flatMap(step -> step.statements().stream()).map(Span::line))
        .containsExactly(2, 1, 3, 4, 4);
    assertThat(trace.steps().subList(1, 5))
        .extracting(step -> step.span().line())
        .containsExactly(2, 1, 3, 4);
  }

  @Test
  void emptyPhasesArePassedOnTheWayToOneThatDecidesSomething() {
    Trace trace = Runs.run("setTimeout(() => {}, 50);");

    assertThat(
            trace.steps().stream()
                .filter(step -> !step.passed().isEmpty())
                .map(step -> step.passed() + " " + step.state().phase()))
        .containsExactly(
            "[PENDING, IDLE_PREPARE] POLL",
            "[CHECK, CLOSE] TIMERS",
            "[PENDING, IDLE_PREPARE] POLL",
            "[CHECK, CLOSE] TIMERS");
  }

  @Test
  void anAwaitOfAReadyValueIsOneMoveToTheMicrotaskQueue() {
    Trace trace = Runs.run("async function f() { await 1; await 2; } f();");

    assertThat(kinds(trace))
        .containsExactly(
            "Started",
            "Called",
            "Parked",
            "Finished",
            "Started",
            "Finished",
            "Started",
            "Finished",
            "Ended");
    assertThat(stateAt(trace, Event.Parked.class).backlog().in(Lane.MICROTASK).total())
        .isEqualTo(1);
    assertThat(trace.steps()).allMatch(step -> step.state().parked().total() == 0);
  }

  @Test
  void aSlowStatementHasAStepBeforeAndAfterItWithItsFunctionOnTheStack() {
    Trace trace =
        Runs.run(
            "function hash() { return require('crypto').pbkdf2Sync('p', 's', 1e5, 8, 'sha1'); } hash();");
    State before = stateAt(trace, Event.StatementBegan.class);
    State after = stateAt(trace, Event.Blocked.class);

    assertThat(kinds(trace)).containsSequence("Called", "StatementBegan", "Blocked", "Returned");
    assertThat(after.at() - before.at())
        .isGreaterThan(5_000_000)
        .isEqualTo(Runs.events(trace, Event.Blocked.class).get(0).duration());
    assertThat(List.of(before, after))
        .allMatch(state -> state.stack().first().get(0).label().equals("hash()"));
  }

  @Test
  void aLoopThatOnlySpinsIsOneStepAndOneFoldWithinItsFunction() {
    Trace trace =
        Runs.run(
            "function spin(end) { while (Date.now() < end); } spin(Date.now() + 50); console.log(1);");

    assertThat(kinds(trace))
        .containsExactly(
            "Started",
            "Called",
            "StatementBegan",
            "Folded",
            "Returned",
            "Printed",
            "Finished",
            "Ended");
    assertThat(stateAt(trace, Event.Folded.class).stack().first())
        .extracting(StackFrame::label)
        .containsExactly("spin(…)", "main.js");
    assertThat(stateAt(trace, Event.Folded.class).at()).isBetween(49_000_000L, 52_000_000L);
  }

  @Test
  void aRecursionFoldsOnceItIsSevenDeep() {
    Trace trace =
        Runs.run(
            "function dive(n) { dive(n + 1); } try { dive(0); } catch { console.log('deep'); }");

    assertThat(Runs.events(trace, Event.Called.class)).hasSize(7);
    assertThat(kinds(trace)).containsSequence("Called", "Folded", "Printed");
  }

  @Test
  void anIntervalsRoundsAreOneFoldWithTheSleepsBetweenThem() {
    Trace trace =
        Runs.run("const t = setInterval(() => {}, 10); setTimeout(() => clearInterval(t), 1005);");

    assertThat(Runs.events(trace, Event.Folded.class))
        .singleElement()
        .extracting(Event.Folded::count)
        .isEqualTo(95L);
  }

  @Test
  void manyResultsThatComeInTogetherShareAStep() {
    Trace trace =
        Runs.run(
            "const { stat } = require('fs'); function f() {}"
                + "stat('.', f);".repeat(4)
                + "const c = require('crypto');"
                + "c.pbkdf2('p', 's', 1e3, 8, 'sha1', f);".repeat(12)
                + "c.pbkdf2Sync('p', 's', 1e5, 8, 'sha1');");

    assertThat(Runs.events(trace, Event.Arrived.class))
        .anyMatch(arrived -> arrived.others() > 0)
        .extracting(arrived -> 1 + arrived.others())
        .satisfies(
            counts -> assertThat(counts.stream().mapToInt(Integer::intValue).sum()).isEqualTo(16));
  }

  @Test
  void theFactsAboutAPromiseCarryItsId() {
    Trace trace =
        Runs.run(
            "let go; const p = new Promise((r) => (go = r)); p.then(() => {}); (async () => { await p; })(); go();");
    int id = Runs.events(trace, Event.Subscribed.class).get(0).promise();

    assertThat(Runs.events(trace, Event.Parked.class).get(0).function().promise()).isEqualTo(id);
    assertThat(Runs.events(trace, Event.Queued.class))
        .extracting(queued -> queued.task().trigger())
        .satisfiesExactly(
            then ->
                assertThat(then)
                    .isEqualTo(
                        new Trigger.Promise(
                            id, Runs.events(trace, Event.Subscribed.class).get(0).waiter(), "")),
            await -> assertThat(((Trigger.Await) await).function().promise()).isEqualTo(id));
    assertThat(trace.steps().get(1).span().file()).isEqualTo("main.js");
  }

  @Test
  void theStackShowsBuiltInsBetweenTheProgramsFrames() {
    State state =
        stateAt(
            Runs.run("[1].forEach(function each(n) { console.log(n); });"), Event.Printed.class);

    assertThat(state.stack().first())
        .extracting(StackFrame::label)
        .containsExactly("log(1)", "each(1)", "forEach(each)", "main.js");
  }

  @Test
  void aModulesBodyIsAMicrotask() {
    Trace trace =
        Runs.run("console.log(1);", Settings.DEFAULT.withModuleSystem(ModuleSystem.ES_MODULE));

    assertThat(trace.outputs()).extracting(Output::lane).containsExactly(Lane.MICROTASK);
  }

  @Test
  void anAwaitParksItsFunction() {
    Trace trace =
        Runs.run(
            "async function load() {\n  await new Promise((r) => setTimeout(r, 5));\n}\nload();");

    assertThat(stateAt(trace, Event.Woke.class).parked().first())
        .singleElement()
        .satisfies(
            parked -> {
              assertThat(parked.label()).isEqualTo("load()");
              assertThat(parked.await().line()).isEqualTo(2);
            });
    assertThat(stateAt(trace, Event.Ended.class).parked().total()).isZero();
  }

  @Test
  void readFileTakesFourTripsAndAnswersAfterTheLast() {
    Trace trace = Runs.run("require('fs').readFile(__filename, function done() {});");
    List<Event.Started> started = Runs.events(trace, Event.Started.class);

    assertThat(Runs.events(trace, Event.PoolJobSubmitted.class))
        .extracting(event -> event.job().operation())
        .containsExactly("open", "stat", "read", "close");
    assertThat(started)
        .extracting(event -> event.task().label() + " " + event.number())
        .containsExactly("main.js 1", "open 0", "stat 0", "read 0", "done 2");
    assertThat(started.get(4).task().scheduledBy()).isEqualTo(started.get(0).task().id());
    assertThat(stateAt(trace, Event.Ended.class).iteration()).isEqualTo(4);
  }

  @Test
  void nodesOwnCallbacksShowOnlyOnRequestOrWhenTheyCallTheProgram() {
    String program = "process.on('exit', function bye() {}); console.log(1);";

    assertThat(Runs.events(Runs.run(program), Event.Started.class))
        .extracting(event -> event.task().label())
        .containsExactly("main.js", "bye");
    assertThat(
            Runs.events(
                Runs.run(program, Settings.DEFAULT.withShowInternals(true)), Event.Started.class))
        .extracting(event -> event.task().label())
        .contains("after write");
  }

  @Test
  void theSameInputGivesTheSameTrace() {
    String program =
        "setTimeout(() => console.log(Math.random(), Date.now(), performance.now()), 3); require('fs').stat('.', () => {});";

    assertThat(Runs.run(program)).isEqualTo(Runs.run(program));
  }

  @Test
  void aSignalReachesItsListenerOrEndsTheProcess() {
    Settings signalled = Settings.DEFAULT.withSignals(List.of(new Signal("SIGTERM", 25_000_000)));
    String ticking = "const i = setInterval(() => console.log('tick'), 10);";

    assertThat(Runs.run(ticking, signalled).ending()).contains(new Ending.Killed(143, "SIGTERM"));
    assertThat(
            Runs.stdout(
                Runs.run(
                    ticking
                        + "process.on('SIGTERM', (name) => { console.log(name); clearInterval(i); });",
                    signalled)))
        .isEqualTo("tick\ntick\nSIGTERM\n");
  }
}
