package dev.looplanes.ui;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class RacesFlowTest extends WindowRig {
  @Test
  void aFixedOrderSaysSo() {
    load("setTimeout(() => console.log('b'), 50); console.log('a');");
    await(() -> assertThat(text("#verdict")).isEqualTo("No race: one possible order"));
  }

  @Test
  void pickingAnOrderPlaysItFromWhereTheOrdersPart() {
    load(
        "setTimeout(function t() { console.log('timeout'); }, 0);\nsetImmediate(() => console.log('immediate'));");
    await(
        () -> assertThat(text("#verdict")).isEqualTo("Race: 2 possible orders · this is order 1"));
    click("#verdict");
    robot.clickOn("#order-2");
    await(() -> assertThat(texts(".on-stack .chip-label")).containsExactly("t"));
    press(KeyCode.END);
    await(
        () -> {
          assertThat(texts(".printed")).containsExactly("timeout", "immediate");
          assertThat(shown(".varies")).hasSize(2);
          assertThat(text("#verdict")).endsWith("order 2");
        });
  }

  @Test
  void theOtherBranchIsTakenWhereTheOrdersPart() {
    load(
        "setTimeout(function t() { console.log('t'); }, 0);\nsetImmediate(function i() { console.log('i'); });");
    await(() -> assertThat(window.workspace().races.mark().getValue().steps()).hasSize(1));
    assertThat(read(() -> shown("#fork"))).isEmpty();

    press(KeyCode.F9);
    await(
        () -> {
          assertThat(text("#fork .sentence"))
              .startsWith(
                  "In order 1 the 1 ms timer on line 1 was not yet due when the loop looked");
          assertThat(texts(".on-stack .chip-label")).containsExactly("i");
        });

    click("#branch");
    await(
        () -> {
          assertThat(text("#verdict")).endsWith("order 2");
          assertThat(texts(".on-stack .chip-label")).containsExactly("t");
          assertThat(shown("#branch")).hasSize(1);
        });
  }
}
