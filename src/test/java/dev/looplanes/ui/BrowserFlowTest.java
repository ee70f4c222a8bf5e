package dev.looplanes.ui;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class BrowserFlowTest extends WindowRig {
  @Test
  void aHintLeadsToTheBrowserWhereTheUserCanClick() {
    load(
        """
        const button = document.getElementById('save');
        button.addEventListener('click', function first() {
          queueMicrotask(() => console.log('microtask'));
          requestAnimationFrame(() => console.log('frame'));
        });
        button.addEventListener('click', () => console.log('second'));
        """);

    click("#switch-runtime");
    await(
        () -> {
          assertThat(texts(".zone Text")).contains("tasks", "frame callbacks", "rendering", "idle");
          assertThat(text("#commonjs")).isEqualTo("Classic script");
        });

    click("#options");
    robot.write("#save");
    press(KeyCode.ESCAPE);
    click("#to-end");
    await(
        () -> {
          assertThat(texts(".printed")).containsExactly("microtask", "second", "frame");
          assertThat(texts(".console-row .tag")).containsExactly("microtask", "task", "frame");
        });
  }

  @Test
  void theUserCanLeaveTheTab() {
    load("document.onvisibilitychange = () => console.log(document.visibilityState);");
    click("#switch-runtime");
    await(() -> assertThat(text("#commonjs")).isEqualTo("Classic script"));
    click("#options");
    press(KeyCode.TAB);
    robot.write("x2");
    press(KeyCode.ESCAPE);
    click("#to-end");
    await(() -> assertThat(texts(".printed")).containsExactly("hidden", "visible"));
  }
}
