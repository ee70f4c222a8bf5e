package dev.looplanes.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.analysis.StepUnit;
import dev.looplanes.export.Stills;
import dev.looplanes.scene.draw.Shape;
import dev.looplanes.scene.stage.StageRooms;
import dev.looplanes.scene.stage.layout.StageRoom;
import dev.looplanes.scene.stage.state.StageDetail;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Trace;
import dev.looplanes.ui.common.Command;
import dev.looplanes.ui.playback.PlaybackViewModel;
import dev.looplanes.ui.stage.StageView;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.util.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class StageFlowTest extends WindowRig {
  private static final String LATE_TIMER =
      """
      setTimeout(function ring() {}, 5);
      function spin(ms) {
        const end = Date.now() + ms;
        while (Date.now() < end);
        console.log('spun');
      }
      spin(100);
      """;

  private Trace trace() {
    return read(() -> window.workspace().playback.moment().get().trace());
  }

  /** From the top down. */
  private List<String> stackInTheWindow() {
    return texts(".on-stack .chip-label");
  }

  private static String joined(Stream<Shape.Text> texts) {
    return texts.map(Shape.Text::text).collect(Collectors.joining(" "));
  }

  @ParameterizedTest
  @EnumSource(StageDetail.class)
  void anExportSaysAllThatTheWindowSaysAtEveryStep(StageDetail detail) {
    load(LATE_TIMER);
    onUi(() -> window.workspace().view.stageDetailProperty().set(detail));
    Trace trace = trace();
    Set<String> everSaid = new HashSet<>();
    for (int index = 0; index < trace.steps().size(); index++) {
      int step = index;
      List<Shape.Text> texts = Stills.textsOf(trace, step + 1, detail);
      onUi(() -> window.workspace().playback.goTo(step));
      await(
          () -> {
            List<String> words =
                Stream.of(".chip Text", ".caption Text")
                    .flatMap(part -> texts(part).stream())
                    .toList();
            // A name may wrap in one and not in the other.
            assertThat(joined(texts.stream())).contains(words);
            assertThat(
                    joined(texts.stream().sorted(Comparator.comparingDouble(Shape.Text::baseline))))
                .containsSubsequence(
                    Stream.concat(Stream.of("Call stack"), stackInTheWindow().stream()).toList());
            everSaid.addAll(words);
          });
    }
    assertThat(everSaid).anyMatch(words -> words.matches("\\d+ ms late")).contains("line 7");
  }

  @Test
  void theStageGetsTheRoomForWhichTheLessonsAreChecked() {
    resize(1280, 700);
    await(() -> hasRoom(StageRooms.DESK));
    strike(Command.PROJECTOR);
    resize(1280, 720);
    openLesson("recursion");
    await(() -> hasRoom(StageRooms.PROJECTOR));
  }

  @Test
  void nothingOnTheProjectorJumpsFromStepToStep() {
    strike(Command.PROJECTOR);
    resize(1024, 768);
    strike(Command.SWITCH_LANGUAGE);
    await(() -> assertThat(shown(".slide .zone")).isNotEmpty());
    PlaybackViewModel playback = window.workspace().playback;
    Set<List<Bounds>> layouts = new HashSet<>();
    onUi(
        () -> {
          while (!playback.isAtEnd()) {
            playback.forward(StepUnit.STEP);
            stage.getScene().getRoot().applyCss();
            stage.getScene().getRoot().layout();
            layouts.add(
                shown(".zone").stream()
                    .map(zone -> zone.localToScene(zone.getLayoutBounds()))
                    .toList());
          }
        });

    assertThat(layouts).hasSize(1);
  }

  @Test
  void aLongRunGetsItsStageToo() {
    load(
        IntStream.range(0, 1500)
            .mapToObj(i -> "setImmediate(function f" + i + "() {});\n")
            .collect(Collectors.joining()));
    strike(Command.CALLBACK_FORWARD);

    assertThat(trace().steps()).hasSizeGreaterThan(4000);
    await(() -> assertThat(texts(".on-stack .chip-label")).containsExactly("f0"));
  }

  private void hasRoom(StageRoom least) {
    StageView view = (StageView) shown(".stage").get(0);
    assertThat(view.getWidth()).isGreaterThanOrEqualTo(least.width());
    assertThat(view.getHeight()).isGreaterThanOrEqualTo(least.height());
    assertThat(view.em()).isEqualTo(least.wanted());
  }

  @Test
  void theSimpleViewHasNoPhasesAndPassesOverTheirSteps() {
    load(LATE_TIMER);
    strike(Command.SIMPLE_VIEW);
    await(
        () ->
            assertThat(texts(".zone Text"))
                .contains("Call stack", "Microtask queue", "Macrotask queue", "Waiting outside")
                .doesNotContain("poll"));
    PlaybackViewModel playback = window.workspace().playback;
    onUi(
        () -> {
          while (!playback.isAtEnd()) {
            playback.forward(StepUnit.STEP);
            assertThat(playback.moment().get().step().event())
                .isNotInstanceOf(Event.PhaseEntered.class);
          }
        });
  }

  @Test
  void aClassThatIsAskedWhatRunsNextIsNotTold() {
    load("setImmediate(function later() {});\nqueueMicrotask(function soon() {});");
    strike(Command.CALLBACK_FORWARD);
    strike(Command.STEP_BACK);
    await(() -> assertThat(texts(".on-microtask Text")).contains("next"));
    strike(Command.ASK_THE_CLASS);
    await(() -> assertThat(texts(".on-microtask Text")).containsExactly("soon"));
  }

  @Test
  void aSlowSpeedSlowsTheFlight() {
    Supplier<Duration> flight = window.workspace().stage.flight();
    Duration usual = read(flight::get);
    onUi(() -> window.workspace().playback.speedProperty().set(0.25));

    assertThat(usual).isGreaterThan(Duration.ZERO);
    assertThat(read(flight::get)).isEqualTo(usual.multiply(4));
  }

  @Test
  void aPromiseSaysWhyItWaitsAndAFrameShowsItsVariables() {
    load(
        """
   function wait(ms) { return new Promise((go) => setTimeout(go, ms)); }
   async function main() { await wait(40); }
   main();
   """);
    press(KeyCode.RIGHT);
    click(".chip.on-stack");
    await(() -> assertThat(shown("#panel")).isNotEmpty());
    press(KeyCode.ESCAPE);
    await(() -> assertThat(shown("#panel")).isEmpty());

    press(KeyCode.DOWN);
    await(
        () ->
            assertThat(shown(".chip.on-promises"))
                .map(Node::getAccessibleText)
                .contains("main() · paused at line 2"));
    robot.clickOn(
        read(
            () ->
                shown(".chip.on-promises").stream()
                    .filter(node -> node.getAccessibleText().startsWith("main()"))
                    .findFirst()
                    .orElseThrow()));
    await(
        () ->
            assertThat(String.join(" ", texts("#why-chain .sentence")))
                .contains("main()", "wait(40)", "timer"));
  }
}
