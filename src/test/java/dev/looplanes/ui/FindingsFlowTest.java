package dev.looplanes.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.ui.common.Command;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class FindingsFlowTest extends WindowRig {
  @Test
  void theBadgeLeadsByKeyToAFindingsStepAndToItsLesson() {
    openLesson("settled-twice");
    await(() -> assertThat(texts("#findings")).containsExactly("1"));

    strike(Command.FINDINGS);
    await(() -> assertThat(texts(".finding-title")).containsExactly("Settled twice"));
    press(KeyCode.ENTER);
    await(() -> assertThat(text("#finding-step-1")).isEqualTo("Go to step " + (step() + 1)));

    strike(Command.ASK_THE_CLASS);
    await(() -> assertThat(shown("#findings")).isEmpty());
    strike(Command.ASK_THE_CLASS);

    openLesson("timer-lists");
    await(() -> assertThat(texts("#findings")).containsExactly("1"));
    click("#findings");
    await(() -> assertThat(texts(".finding-title")).containsExactly("Blocked loop"));
    click("#finding-lesson-1");
    await(
        () -> {
          assertThat(editor().getText()).contains("function alarm");
          assertThat(shown("#findings-list")).isEmpty();
        });
  }
}
