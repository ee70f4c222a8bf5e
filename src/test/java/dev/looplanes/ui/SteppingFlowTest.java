package dev.looplanes.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.trace.Listing;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class SteppingFlowTest extends WindowRig {
  private static final String THREE_LANES =
      """
      setTimeout(function later() { console.log('timeout'); }, 50);
      queueMicrotask(function soon() { console.log('microtask'); });
      process.nextTick(function first() { console.log('tick'); });
      console.log('sync');
      """;

  @Test
  void opensOnTheFirstExampleAndPlaysItToItsEnd() {
    await(() -> assertThat(stage.getTitle()).isEqualTo("A tour of the lanes – Looplanes"));
    onUi(() -> window.workspace().playback.speedProperty().set(1000.0));
    press(KeyCode.SPACE);
    await(
        () -> {
          assertThat(text(".reason-lead")).isEqualTo("The end");
          assertThat(text("#play")).isEqualTo("Play");
          assertThat(texts(".printed")).startsWith("script ends", "tick").endsWith("timeout");
        });
  }

  @Test
  void callbacksWaitInTheirLanesAndMoveToTheStack() {
    load(THREE_LANES);
    press(KeyCode.SHIFT, KeyCode.RIGHT);
    await(
        () -> {
          assertThat(texts(".on-stack .chip-label")).containsExactly("first");
          assertThat(texts(".on-next-tick .chip-label")).isEmpty();
          assertThat(texts(".on-microtask Text")).containsExactlyInAnyOrder("soon", "next");
          assertThat(text(".on-timers .stage-words")).matches("in \\d+ ms");
          assertThat(shown(".waiting-dot")).hasSize(2);
          assertThat(texts(".printed")).containsExactly("sync");
          assertThat(text("#reason .sentence")).contains("first");
          assertThat(text(".caption Text")).contains("1 timer");
        });
  }

  @Test
  void aConsoleLineLeadsToTheStepThatPrintedIt() {
    load(THREE_LANES);
    click("#to-end");
    await(() -> assertThat(texts(".printed")).hasSize(4));
    Node tick = read(() -> shown(".printed").get(1));
    robot.clickOn(tick);
    await(
        () -> {
          assertThat(texts(".printed")).containsExactly("sync", "tick");
          assertThat(texts(".tag")).last().isEqualTo("nextTick");
          assertThat(texts(".on-stack .chip-label")).contains("first");
        });
  }

  @Test
  void theToggleRunsAgainAsTheOtherModuleSystem() {
    load(THREE_LANES);
    press(KeyCode.END);
    await(
        () ->
            assertThat(texts(".printed")).containsExactly("sync", "tick", "microtask", "timeout"));
    click("#es-module");
    await(
        () ->
            assertThat(texts(".printed")).containsExactly("sync", "microtask", "tick", "timeout"));
  }

  @Test
  void aFullLaneCountsWhatItCannotShowAndListsItOnAClick() {
    load("for (const n of Array(40).keys()) setImmediate(() => console.log(n));");
    press(KeyCode.DOWN);
    await(
        () -> {
          int chips = shown(".chip.on-check").size();
          assertThat(chips).isPositive();
          assertThat(text(".more.on-check Text")).isEqualTo("+ " + (40 - chips) + " more");
        });
    int chips = read(() -> shown(".chip.on-check").size());
    click(".more.on-check");
    await(
        () ->
            assertThat(robot.lookup(".overflow .button").queryAll())
                .hasSize(Listing.MOST_SHOWN - chips));
    onUi(() -> robot.lookup(".overflow .button").queryButton().fire());
    await(() -> assertThat(text(".reason-lead")).isNotEqualTo("Why now?"));
  }

  @Test
  void theTimelineScrubs() {
    load(THREE_LANES);
    click("#timeline");
    await(() -> assertThat(text(".reason-count")).doesNotStartWith("step 1 of"));
  }

  @Test
  void theConsoleHoldsALongOutputInAFewNodes() {
    load("for (let i = 1; i <= 50000; i++) console.log(i);");
    press(KeyCode.END);
    await(() -> assertThat(texts(".printed")).hasSizeLessThan(30).endsWith("50000"));
  }
}
