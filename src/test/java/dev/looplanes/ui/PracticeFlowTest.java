package dev.looplanes.ui;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class PracticeFlowTest extends WindowRig {
  @Test
  void aPuzzleIsAnsweredInPlaceAndReadingItsAnswerDoesNotCount() {
    onUi(() -> window.workspace().practice.start(true));
    await(() -> assertThat(text(".practice-progress")).startsWith("1 of 10"));
    await(() -> assertThat(shown("#cards")).isNotEmpty());

    // The cards are never dealt in the right order.
    press(KeyCode.ENTER);
    await(() -> assertThat(text("#next-puzzle")).isEqualTo("Next puzzle"));
    assertThat(read(() -> text(".practice-progress"))).contains("0 right", "first answer");
    assertThat(read(() -> window.workspace().practice.rows())).isNotEmpty();

    press(KeyCode.N);
    await(() -> assertThat(text(".practice-progress")).startsWith("2 of 10").endsWith("0 right"));
    await(
        () ->
            assertThat(window.workspace().playback.moment().get().trace().source().text())
                .isEqualTo(editor().getText()));
    await(() -> assertThat(shown(".guess-card")).isNotEmpty());
    read(() -> window.workspace().playback.moment().get().trace().outputs())
        .forEach(write -> press(KeyCode.valueOf(write.plain())));
    press(KeyCode.ENTER);
    await(() -> assertThat(text(".practice-progress")).endsWith("1 right"));

    press(KeyCode.N);
    await(() -> assertThat(text(".practice-progress")).startsWith("3 of 10").endsWith("1 right"));
    press(KeyCode.Q);
    await(() -> assertThat(text(".practice-progress")).endsWith("not counted"));

    click("#stop-practice");
    await(() -> assertThat(robot.lookup(".practice-rule").queryAll()).hasSize(11));
    assertThat(read(() -> shown(".practice-bar"))).isEmpty();

    closeWindow();
    openWindow(folder.resolve("state"));
    await(() -> assertThat(text(".practice-progress")).isEqualTo("0 right"));
  }
}
