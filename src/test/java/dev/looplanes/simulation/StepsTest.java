package dev.looplanes.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Output;
import dev.looplanes.trace.StackFrame;
import dev.looplanes.trace.State;
import dev.looplanes.trace.Trace;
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
  void eachVisibleChangeIsOneStep() {
    Trace trace =
        Runs.run("function f() { return 1; }\nf();\nprocess.nextTick(() => console.log('a'));");

    assertThat(kinds(trace))
        .containsExactly(
            "Started",
            "StatementBegan",
            "Called",
            "StatementBegan",
            "Returned",
            "StatementBegan",
            "Queued",
            "Finished",
            "Started",
            "StatementBegan",
            "Printed",
            "Finished",
            "Ended");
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
