package dev.looplanes.ui;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class AskingFlowTest extends WindowRig {
  @Test
  void aLineAChipALaneAndAPrintedLineEachAnswer() {
    load(
        """
        const promise = Promise.resolve(7);
        setTimeout(function late() { console.log('timeout') }, 50);
        process.nextTick(function first() {});
        """);

    await(() -> assertThat(shown(".gutter")).hasSizeGreaterThan(2));
    robot.rightClickOn(read(() -> shown(".gutter").get(2)));
    await(() -> assertThat(text("#reason .sentence")).startsWith("first joins the nextTick"));
    await(() -> assertThat(text("#variables")).isEqualTo("promise = Promise {7}"));

    click(".chip.on-timers");
    await(
        () ->
            assertThat(text("#reason .sentence"))
                .startsWith("The main script sets a 50 ms timer on line 2, for late"));
    await(() -> assertThat(shownIn("running", ".gutter")).containsExactly(shown(".gutter").get(1)));

    press(KeyCode.L);
    await(() -> assertThat(text("#reason .sentence")).contains("There is one stack"));
    press(KeyCode.ESCAPE);
    await(() -> assertThat(text(".reason-lead")).isEqualTo("Why now?"));

    press(KeyCode.END);
    click(".console-row");
    await(() -> assertThat(text("#reason .sentence")).contains("It waits out its 50 ms"));

    click("#ask-why");
    await(() -> assertThat(text("#panel .card-title")).isEqualTo("How did we get to “timeout”?"));
    click("#why-time");
    await(
        () ->
            assertThat(texts("#why-chain .sentence"))
                .contains("Sleeping: waiting for the 50 ms timer on line 2."));
    click("#why-causes");
    await(
        () ->
            assertThat(texts("#why-chain .sentence"))
                .hasSize(3)
                .startsWith("The main script runs first."));
    click(".why-row");
    await(() -> assertThat(step()).isZero());
    await(() -> assertThat(texts("#why-chain .sentence")).hasSize(3));
  }
}
