package dev.looplanes.scene.stage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.export.Java2dFonts;
import dev.looplanes.narration.Narrator;
import dev.looplanes.scene.draw.Palette;
import dev.looplanes.scene.draw.Shape;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.draw.Typesetter;
import dev.looplanes.scene.stage.layout.StageRoom;
import dev.looplanes.scene.stage.layout.StageType;
import dev.looplanes.scene.stage.state.Chip;
import dev.looplanes.scene.stage.state.Move;
import dev.looplanes.scene.stage.state.StageDetail;
import dev.looplanes.scene.stage.state.StageReader;
import dev.looplanes.scene.stage.state.StageState;
import dev.looplanes.scene.stage.state.Zone;
import dev.looplanes.simulation.Runs;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.Trace;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StageTest {
  private static final Narrator NARRATOR = new Narrator(Locale.ENGLISH);

  private static List<StageState> states(String program, StageDetail detail) {
    Trace trace = Runs.run(program);
    StageReader reader = new StageReader(trace, detail, NARRATOR);
    return IntStream.range(0, trace.steps().size())
        .mapToObj(step -> reader.at(step, true))
        .toList();
  }

  private static List<StageState> states(String program) {
    return states(program, StageDetail.FULL);
  }

  private static List<Chip> everIn(List<StageState> states, Zone zone) {
    return states.stream().flatMap(state -> state.in(zone).first().stream()).distinct().toList();
  }

  private static List<String> labels(StageState state, Zone zone) {
    return state.in(zone).first().stream().map(Chip::label).toList();
  }

  private static StageScene.Sized sized(Trace trace) {
    return new StageScene(
            trace,
            StageDetail.FULL,
            StageType.DESK,
            new Sheet(NARRATOR, Palette.LIGHT, new Typesetter(new Java2dFonts())))
        .within(StageRoom.amongText(700, 450, 14));
  }

  private static Element element(StageFrame frame, String id) {
    return frame.elements().stream().filter(one -> one.id().equals(id)).findFirst().orElseThrow();
  }

  @Test
  void aTimerCountsDownFallsDueAndTravelsToTheStack() {
    List<StageState> states = states("setTimeout(function ring() {}, 100);");
    List<Chip> waiting =
        everIn(states, Zone.of(Lane.TIMERS)).stream()
            .filter(chip -> chip.task() != Task.NOBODY)
            .toList();
    Chip first = waiting.get(0);
    Chip last = waiting.get(waiting.size() - 1);

    assertThat(first.activity()).isEqualTo(Chip.Activity.WAITING);
    assertThat(first.status()).isEqualTo("in 100 ms");
    assertThat(last.activity()).isEqualTo(Chip.Activity.READY);
    assertThat(last.status()).isEqualTo("due");
    assertThat(states)
        .map(StageState::move)
        .contains(new Move.Travel(first.id(), Zone.of(Lane.TIMERS), "left by " + first.id()));
    assertThat(everIn(states, Zone.STACK))
        .anyMatch(chip -> chip.id().equals(first.id()) && chip.number() == 2);
    assertThat(states).anyMatch(state -> state.loop().remark().startsWith("sleeps for"));
  }

  @Test
  void aBlockedTimerSaysHowLateItIs() {
    assertThat(
            everIn(
                states(
                    "setTimeout(() => {}, 1); const t = Date.now(); while (Date.now() - t < 50);"),
                Zone.of(Lane.TIMERS)))
        .anyMatch(chip -> chip.status().matches("\\d+ ms late"));
  }

  @Test
  void eachFrameIsAtItsCurrentLine() {
    assertThat(
            states(
                """
            function inner() {
              let a = 1;
              console.log(a);
            }
            inner();
            """))
        .map(state -> state.in(Zone.STACK).first().stream().map(Chip::status).toList())
        .contains(List.of("", "line 3", "line 5"));
  }

  @Test
  void theFifthJobIsSeenWaitingAndThenTakesAThread() {
    List<StageState> states =
        states(
            "const { pbkdf2 } = require('crypto');"
                + "pbkdf2('a', 'b', 1e5, 8, 'sha1', () => {});".repeat(5));
    Chip fifth = everIn(states, Zone.POOL_QUEUE).get(0);

    assertThat(states.get(0).in(Zone.POOL).first())
        .hasSize(4)
        .allMatch(chip -> chip.activity() == Chip.Activity.FREE);
    assertThat(everIn(states, Zone.POOL)).anyMatch(chip -> chip.id().equals(fifth.id()));
  }

  @Test
  void aZoneThatTheRunNeverUsesIsLeftOutButNoPhaseIs() {
    assertThat(states("console.log(1);").get(0).chips().keySet())
        .map(Zone::id)
        .containsExactly(
            "stack",
            "next-tick",
            "microtask",
            "timers",
            "pending",
            "idle-prepare",
            "poll",
            "check",
            "close");
  }

  @Test
  void onlyTheCallbackThatReallyStartsNextIsMarked() {
    List<StageState> states =
        states("setTimeout(function later() {}, 50);\nqueueMicrotask(function soon() {});");

    assertThat(
            states.stream()
                .flatMap(state -> state.chips().values().stream())
                .flatMap(chips -> chips.first().stream())
                .filter(Chip::isNext)
                .map(Chip::label)
                .distinct())
        .containsExactly("soon", "later");
  }

  @Test
  void everyStepButTheLastSaysWhatRunsNext() {
    List<StageState> states =
        states(
            """
            setImmediate(function outer() {
              setImmediate(function inner() {});
            });
            queueMicrotask(function soon() {});
            """);

    assertThat(states)
        .map(state -> state.next().text())
        .startsWith("line 1", "line 4", "soon")
        .contains("inner, on a later lap", "line 2")
        .endsWith("the process ends", "")
        .containsOnlyOnce("");
  }

  @Test
  void anArrowStartsAtThePlaceThatTheChipLeftAndNotAtItsNeighbour() {
    assertThat(
            states(
                """
            setImmediate(function first() {});
            setImmediate(function second() {});
            """))
        .filteredOn(
            state ->
                state.move() instanceof Move.Travel travel
                    && travel.from().equals(Zone.of(Lane.CHECK)))
        .first()
        .satisfies(
            state ->
                assertThat(state.in(Zone.of(Lane.CHECK)).first())
                    .map(Chip::activity)
                    .containsExactly(Chip.Activity.VACATED, Chip.Activity.READY));
  }

  @Test
  void anImmediateThatMissesTheBatchSaysSo() {
    assertThat(
            states(
                "setImmediate(() => setImmediate(function late() {}));\nsetImmediate(function second() {});"))
        .map(state -> state.in(Zone.of(Lane.CHECK)).first().stream().map(Chip::status).toList())
        .contains(List.of("", "next lap"));
  }

  @Test
  void aCrashIsNotShownAsALapOrAsBeingKeptAlive() {
    assertThat(
            states("setTimeout(() => { throw new Error('no'); }, 1);\nsetTimeout(() => {}, 500);"))
        .last()
        .satisfies(
            state -> assertThat(state.loop().remark()).isEqualTo("an uncaught error ended it"))
        .matches(state -> !state.loop().hasMoved());
  }

  @Test
  void aListenerStandsOnTheCallbackOfNodesThatCallsIt() {
    assertThat(
            states(
                "const { port1 } = new MessageChannel();\nport1.on('close', function closed() { console.log(1); });\nport1.close();"))
        .map(state -> labels(state, Zone.STACK))
        .anyMatch(
            stack ->
                stack.size() == 2
                    && stack.get(0).startsWith("closed")
                    && stack.get(1).equals("port 'close'"));
  }

  @Test
  void aQueueThatAFoldKeptRefillingShowsWhatRepeated() {
    assertThat(
            everIn(
                states(
                    "let n = 0;\n(function again() { if (++n < 500) process.nextTick(again); })();"),
                Zone.of(Lane.NEXT_TICK)))
        .anyMatch(chip -> chip.label().equals("again") && chip.status().matches("× 4\\d\\d"));
  }

  @Test
  void aContinuationIsNotNamedAfterACallThatItWillMake() {
    assertThat(
            everIn(
                states(
                    "async function main() { await null; process.nextTick(() => {}); }\nmain();"),
                Zone.of(Lane.MICROTASK)))
        .map(Chip::label)
        .containsOnly("rest of main()");
  }

  @Test
  void theSimpleViewQueuesCallbacksInTheOrderInWhichTheyRun() {
    List<StageState> states =
        states(
            """
            setImmediate(() => {
              setTimeout(function timeout() {}, 1);
              setImmediate(function immediate() {});
              const t = Date.now();
              while (Date.now() - t < 5);
              queueMicrotask(function microtask() {});
              process.nextTick(function tick() {});
            });
            """,
            StageDetail.SIMPLE);

    assertThat(states).anyMatch(state -> labels(state, Zone.OUTSIDE).equals(List.of("timeout")));
    assertThat(states)
        .anyMatch(
            state ->
                labels(state, Zone.MICROTASKS).equals(List.of("tick", "microtask"))
                    && labels(state, Zone.MACROTASKS).equals(List.of("timeout", "immediate")));
  }

  @Test
  void aChipFliesAlongItsArrowAndLandsInItsPlace() {
    Trace trace = Runs.run("setImmediate(function soon() {});");
    int step =
        IntStream.range(0, trace.steps().size())
            .filter(i -> trace.steps().get(i).event() instanceof Event.Queued)
            .findFirst()
            .orElseThrow();
    String id = Chip.idOfTask(((Event.Queued) trace.steps().get(step).event()).task().id());
    StageScene.Sized stage = sized(trace);
    StageFrame before = stage.frameAt(step - 1, true);
    StageFrame after = stage.frameAt(step, true);

    assertThat(element(after, "arrow").shapes()).hasAtLeastOneElementOfType(Shape.Arrow.class);
    assertThat(
            element(after, "zone stack")
                .place()
                .contains(element(after.comingFrom(before, 0), id).place().centre()))
        .isTrue();
    assertThat(element(after.comingFrom(before, 0.5), id).place())
        .isNotEqualTo(element(after, id).place());
    assertThat(after.comingFrom(before, 1)).isEqualTo(after);
  }

  @Test
  void aCrowdThatCannotFitIsCountedInLargeType() {
    Trace trace =
        Runs.run(
            "for (let i = 0; i < 1000; i++) setTimeout(() => {}, 100 + i);\nconsole.log('set');");
    StageScene.Sized stage = sized(trace);
    List<Element.Subject> subjects =
        stage.frameAt(trace.outputs().get(0).step(), true).elements().stream()
            .map(Element::subject)
            .toList();
    long shown =
        subjects.stream()
            .filter(one -> one instanceof Element.OfChip chip && chip.zone().lane() == Lane.TIMERS)
            .count();

    assertThat(stage.textSize()).isGreaterThanOrEqualTo(14);
    assertThat(subjects)
        .anyMatch(
            one -> one instanceof Element.Overflow more && more.hidden().total() == 1000 - shown);
  }

  @ParameterizedTest
  @CsvSource({"30, 20", "3000, 60", "90, 2000"})
  void anyRoomGetsAWholeStage(int width, int height) {
    StageScene scene =
        new StageScene(
            Runs.run("setTimeout(() => {});"),
            StageDetail.FULL,
            StageType.DESK,
            new Sheet(NARRATOR, Palette.LIGHT, new Typesetter(new Java2dFonts())));

    assertThat(scene.within(StageRoom.amongText(width, height, 14)).frameAt(1, true).elements())
        .allMatch(
            element -> element.place().right() <= width && element.place().bottom() <= height);
  }

  @Test
  void aHandlerThatThrewIsNotSaidToHaveReturned() {
    assertThat(states("Promise.resolve().then(function f() { throw 1; }).catch(() => {});"))
        .flatMap(state -> state.in(Zone.STACK).first())
        .filteredOn(chip -> chip.label().equals("f"))
        .map(Chip::status)
        .contains("threw")
        .doesNotContain("returned");
  }
}
