package dev.looplanes.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.trace.Environment;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Listing;
import dev.looplanes.trace.StackFrame;
import dev.looplanes.trace.State;
import dev.looplanes.trace.Step;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.Unfolding;
import dev.looplanes.trace.snapshot.Activation;
import dev.looplanes.trace.snapshot.Expansion;
import dev.looplanes.trace.snapshot.Slot;
import dev.looplanes.trace.snapshot.Snapshot;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SnapshotTest {
  private static Snapshot inspect(Trace trace, Settings settings, int step, Expansion expansion) {
    return new Simulation()
        .inspect(trace.source(), settings, trace.steps().get(step).state(), expansion)
        .orElseThrow();
  }

  private static Snapshot atDebugger(String program, Settings settings, Expansion expansion) {
    Trace trace = Runs.run(program, settings);
    int step =
        trace.steps().stream()
            .map(Step::event)
            .toList()
            .indexOf(new Event.StatementBegan("debugger"));
    return inspect(trace, settings, step, expansion);
  }

  /** The top frame's, with each of the dotted paths expanded. */
  private static String variables(String program, String... paths) {
    Expansion expansion = Expansion.NONE;
    for (String path : paths) {
      expansion = expansion.widened(List.of(path.split("\\.")));
    }
    return text(
        atDebugger(program, Settings.DEFAULT, expansion).stack().first().get(0).variables());
  }

  private static String text(Listing<Slot> slots) {
    return slots.first().stream()
        .map(
            slot ->
                (slot.kind() == Slot.Kind.CLOSURE ? "^" : "")
                    + slot.name()
                    + (slot.members().first().isEmpty()
                        ? "=" + slot.value()
                        : "(" + text(slot.members()) + ")"))
        .collect(Collectors.joining(" "));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "async function f(a) { const b = await a; await new Promise(r => setTimeout(r, 5)); return b } f(1).then(console.log); f(2)",
        "const fs = require('fs'); fs.readFile(__filename, (e, data) => [1, 2].forEach(n => console.log(n, Math.random())))",
        "function* g() { yield 1 } for (const x of g()) for (let i = 0; i < 30; i++) setImmediate(() => { if (i === 29) throw x })"
      })
  void theReplayIsAtTheSameStateAtEveryStep(String program) {
    Settings settings =
        Settings.DEFAULT.withUnfoldings(List.of(new Unfolding(new Unfolding.AtFold(1), 5)));
    Trace trace = Runs.run(program, settings);
    for (int index = 0; index < trace.steps().size(); index++) {
      Step step = trace.steps().get(index);
      Snapshot snapshot = inspect(trace, settings, index, Expansion.NONE);
      State state = snapshot.state();
      boolean isDerived =
          step.event().isInTheBackground()
              || step.event() instanceof Event.Woke
              || step.event() instanceof Event.Blocked;

      assertThat(isDerived ? state.later(step.state().at(), step.state().backlog()) : state)
          .isEqualTo(step.state());
      List<StackFrame> shown = step.state().stack().first();
      assertThat(snapshot.stack().first())
          .as("step %d", index)
          .hasSize((int) shown.stream().filter(frame -> !frame.builtIn()).count())
          .allSatisfy(
              call ->
                  assertThat(
                          shown
                              .get(shown.size() - 1 - ((Activation.OnStack) call.place()).depth())
                              .span())
                      .isEqualTo(call.frame().span()));
    }
  }

  @Test
  void aCallersVariablesCanBeRead() {
    Snapshot snapshot =
        atDebugger(
            """
            function inner() {
              debugger;
              console.log('x');
            }
            function outer() {
              const secret = 42;
              inner();
            }
            outer();
            console.log('after');
            """,
            Settings.DEFAULT,
            Expansion.NONE);

    assertThat(snapshot.stack().first())
        .extracting(
            call ->
                call.frame().label()
                    + ":"
                    + call.frame().at().line()
                    + " "
                    + text(call.variables()))
        .containsExactly(
            "inner():2 ",
            "outer():7 secret=42 ^inner=function inner",
            "main.js:9 inner=function inner outer=function outer");
  }

  @Test
  void pausedFunctionsAreThereWhetherOrNotTheyAreAboutToResume() {
    Snapshot snapshot =
        atDebugger(
            "async function f(p) { await p } f(new Promise(() => {})); f(7); debugger",
            Settings.DEFAULT,
            Expansion.NONE);

    assertThat(snapshot.paused().first())
        .extracting(call -> text(call.variables()))
        .containsExactly("p=7", "p=Promise {<pending>}");
  }

  @Test
  void aCallbackHasItsParametersAtTheStepThatStartsIt() {
    Trace trace = Runs.run("setTimeout((name) => { setImmediate(() => name) }, 1, 'a')");
    int start =
        trace.steps().stream()
            .map(Step::event)
            .toList()
            .indexOf(Runs.events(trace, Event.Started.class).get(1));

    assertThat(
            text(
                inspect(trace, Settings.DEFAULT, start, Expansion.NONE)
                    .stack()
                    .first()
                    .get(0)
                    .variables()))
        .isEqualTo("name='a'");
  }

  @Test
  void everyKindOfObjectExpands() {
    assertThat(
            variables(
                "class C { #n = 1; open = [2]; m() { debugger } } new C().m()",
                "this",
                "this.open"))
        .isEqualTo("this(#n=1 open(0=2))");
    assertThat(
            variables(
                "const m = new Map([['a', 1], [{}, 2]]), s = new Set([3]); debugger",
                "m",
                "m.<1>",
                "s"))
        .isEqualTo("m('a'=1 <1>(key={} value=2)) s(0=3)");
    assertThat(
            variables(
                "const p = Promise.reject(new Error('no')); p.catch(() => {}); debugger",
                "p",
                "p.<rejected>"))
        .isEqualTo("p(<rejected>(message='no'))");
    assertThat(variables("const next = ((n) => () => n++)(5); next(); debugger", "next"))
        .isEqualTo("next(^n=6)");
    assertThat(
            variables("const o = {}; o.self = o; new WeakMap().set(o, 1); debugger", "o", "o.self"))
        .isEqualTo("o(self(self={self: {…}}))");
  }

  @Test
  void aGetterIsNeverCalled() {
    assertThat(
            variables("const o = { get g() { for (;;); }, toString() { throw 1 } }; debugger", "o"))
        .isEqualTo("o(g= toString=function toString)");
  }

  @Test
  void aLongArrayAndADeepStackComeInPages() {
    String program =
        "const a = Array(1e5).fill(0); (function down(n) { a; if (n) down(n - 1); else { debugger } })(200)";
    Expansion once = Expansion.NONE.widened(List.of("a"));
    for (Expansion expansion : List.of(once, once.widened(List.of("a")).withMoreCalls())) {
      Listing<Activation> stack = atDebugger(program, Settings.DEFAULT, expansion).stack();
      Listing<Slot> elements =
          stack.first().get(0).variables().first().stream()
              .filter(slot -> slot.name().equals("a"))
              .findFirst()
              .orElseThrow()
              .members();

      assertThat(List.of(stack.first().size(), stack.total()))
          .containsExactly(expansion.calls(), 202);
      assertThat(List.of(elements.first().size(), elements.total()))
          .containsExactly(expansion.calls(), 100_000);
    }
  }

  @Test
  void aPagesGlobalsAreListed() {
    Snapshot snapshot =
        atDebugger(
            "var n = 1; debugger",
            Settings.DEFAULT.withRuntime(Environment.BROWSER),
            Expansion.NONE);

    assertThat(snapshot.stack().first().get(0).variables().first())
        .containsExactly(new Slot(Slot.Kind.GLOBAL, "n", "1", Listing.empty()));
  }
}
