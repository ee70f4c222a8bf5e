package dev.looplanes.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.ui.common.Command;
import dev.looplanes.ui.files.Dialogs;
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

    paste("setTimeout(() => {}, 2);\nconst end = Date.now() + 80;\nwhile (Date.now() < end);");
    awaitRun();
    await(() -> assertThat(texts("#findings")).containsExactly("1"));
    click("#findings");
    await(() -> assertThat(texts(".finding-title")).containsExactly("Blocked loop"));
    dialogs.choice = Dialogs.Choice.CANCEL;
    click("#finding-lesson-1");
    await(() -> assertThat(shown("#findings-list")).isEmpty());
    assertThat(read(() -> editor().getText())).contains("80");

    dialogs.choice = Dialogs.Choice.DISCARD;
    click("#findings");
    await(() -> assertThat(texts("#finding-lesson-1")).hasSize(1));
    click("#finding-lesson-1");
    await(
        () -> {
          assertThat(editor().getText()).contains("function alarm");
          assertThat(shown("#findings-list")).isEmpty();
        });
  }
}
