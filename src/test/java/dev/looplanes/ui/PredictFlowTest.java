package dev.looplanes.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import org.testfx.robot.Motion;

class PredictFlowTest extends WindowRig {
  private static final String PROGRAM =
      """
      setTimeout(function late() { console.log('timeout') }, 50);
      Promise.resolve().then(function soon() { console.log('then') });
      process.nextTick(function first() { console.log('tick') });
      """;

  @Test
  void aWrongGuessIsExplainedWhereTheRunDepartsAndCanBeMended() {
    load(PROGRAM);
    press(KeyCode.G);
    await(() -> assertThat(shown("#cards")).hasSize(1));
    await(
        () ->
            assertThat(Stream.of("#timeline", "#console", ".stage", "#reason"))
                .allMatch(part -> shown(part).isEmpty()));

    arrange("then", "tick", "timeout");
    await(
        () ->
            assertThat(text("#mark .sentence"))
                .contains(
                    "You put then here, but tick comes first", "soon, which is still waiting"));
    await(() -> assertThat(text("#reason .sentence")).contains("so first runs and soon waits"));

    click("#guess-again");
    arrange("tick", "then", "timeout");
    await(() -> assertThat(text("#mark .predict-heading")).isEqualTo("Right!"));
    click("#guess-done");
    await(() -> assertThat(shown("#timeline")).hasSize(1));
  }

  @Test
  void theLessLikelyOrderOfARaceIsRightTooAndCanBeDraggedTogether() {
    load("setTimeout(() => console.log('timeout')); setImmediate(() => console.log('immediate'));");
    press(KeyCode.G);
    await(() -> assertThat(texts(".guess-card .printed")).containsExactly("timeout", "immediate"));
    robot.moveTo(read(() -> shown(".guess-card").get(1)), Motion.DIRECT).press(MouseButton.PRIMARY);
    robot
        .moveTo(read(() -> shown(".guess-card").get(0)), Motion.DIRECT)
        .release(MouseButton.PRIMARY);
    await(() -> assertThat(texts(".guess-card .printed")).containsExactly("immediate", "timeout"));
    robot.clickOn(read(() -> shown(".guess-card .down").get(0)));

    click("#check-guess");

    await(() -> assertThat(text("#mark .sentence")).contains("not promised", "2 possible orders"));
    await(
        () ->
            assertThat(window.workspace().console.lines()).containsExactly("timeout", "immediate"));
  }

  @Test
  void whereChanceIsDrawnOnlyTheImpossibleIsWrong() {
    load(
        """
        console.log('a'); console.log('b');
        setTimeout(() => console.log('c'), Math.floor(Math.random() * 1e9) === 7777 ? 90 : 10);
        setTimeout(() => console.log('d'), 50);""");
    press(KeyCode.G);
    await(() -> assertThat(shown("#cards")).hasSize(1));

    arrange("a", "b", "d", "c");
    await(
        () ->
            assertThat(text("#mark .predict-heading"))
                .isEqualTo("Not seen, but not ruled out: see place 3"));
    await(() -> assertThat(text("#mark .sentence")).contains("only some random numbers"));

    click("#guess-again");
    arrange("b", "a", "c", "d");
    await(() -> assertThat(text("#mark .predict-heading")).startsWith("Not quite"));
  }

  @Test
  void aClassIsStoppedAndAskedBeforeACallbackWithRivals() {
    load(PROGRAM);
    press(KeyCode.W);
    press(KeyCode.SHIFT, KeyCode.DOWN);

    await(
        () ->
            assertThat(texts(".candidate"))
                .containsExactlyInAnyOrder("late · line 1", "soon · line 2", "first · line 3"));
    await(() -> assertThat(text("#reason .sentence")).contains("which runs next?"));
    press(KeyCode.DIGIT2);
    await(
        () ->
            assertThat(shownIn("wrong", ".candidate"))
                .map(node -> ((Button) node).getText())
                .containsExactly("soon · line 2"));
    await(() -> assertThat(text("#poll .predict-heading")).isEqualTo("Number 3 runs next"));
    await(() -> assertThat(text("#reason .sentence")).contains("so first runs and soon waits"));
  }
}
