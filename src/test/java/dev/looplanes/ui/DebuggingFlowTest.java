package dev.looplanes.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.ui.common.Command;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class DebuggingFlowTest extends WindowRig {
  @Test
  void aBreakpointInAFoldItsVariablesAndTheSearch() {
    load(
        """
        const seen = { last: 0 };
        for (let i = 0; i < 40; i++) {
          seen.last = i;
          console.log('round', i);
        }
        """);
    await(() -> assertThat(shown(".gutter")).hasSizeGreaterThan(4));
    robot.clickOn(read(() -> shown(".gutter").get(3)));
    onUi(() -> editor().insertText(0, "\n"));
    awaitRun();
    await(
        () ->
            assertThat(shownIn("breakpoint", ".gutter")).containsExactly(shown(".gutter").get(4)));

    strike(Command.LEAVE_EDITOR);
    strike(Command.TO_END);
    strike(Command.PREVIOUS_BREAKPOINT);
    await(() -> assertThat(text(".line-values")).isEqualTo("i = 39"));

    strike(Command.VARIABLES);
    await(() -> assertThat(texts(".slot-name")).containsExactly("i", "seen"));
    press(KeyCode.DOWN);
    press(KeyCode.ENTER);
    await(() -> assertThat(texts(".slot-name")).containsExactly("i", "seen", "last"));

    click("#close-fold");
    await(() -> assertThat(shown("#open-fold")).hasSize(1));

    strike(Command.SEARCH);
    robot.write("d 25");
    press(KeyCode.ENTER);
    await(() -> assertThat(text(".line-values")).isEqualTo("i = 25"));

    strike(Command.LEAVE_EDITOR);
    strike(Command.ASK_THE_CLASS);
    strike(Command.SEARCH);
    strike(Command.VARIABLES);
    await(() -> assertThat(shown("#panel")).isEmpty());
  }
}
