package dev.looplanes.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.ui.common.Command;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class TimelineFlowTest extends WindowRig {
  private boolean isToScale() {
    return ((ToggleButton) shown("#timeline .axis-time").get(0)).isSelected();
  }

  private double cursor() {
    return shown(".timeline-cursor").get(0).getLayoutX();
  }

  @Test
  void aLessonOpensToScaleWhichScrubsZoomsAndKeepsTheCursorInView() {
    openLesson("loop-delay");
    await(
        () -> {
          assertThat(isToScale()).isTrue();
          assertThat(shown(".timeline-cursor")).hasSize(1);
        });
    double start = read(this::cursor);

    click("#timeline .strip");
    await(() -> assertThat(cursor()).isGreaterThan(start + 50));
    press(KeyCode.ESCAPE);
    assertThat(read(() -> shown(".strip .scroll-bar"))).isEmpty();
    for (int i = 0; i < 4; i++) {
      strike(Command.TIMELINE_IN);
    }
    await(() -> assertThat(shown(".strip .scroll-bar")).hasSize(1));

    press(KeyCode.END);
    await(
        () -> {
          assertThat(((ScrollBar) shown(".strip .scroll-bar").get(0)).getValue())
              .isGreaterThan(0.99);
          assertThat(shown(".timeline-cursor")).hasSize(1);
        });
    click("#timeline-reset");
    await(() -> assertThat(shown(".strip .scroll-bar")).isEmpty());

    strike(Command.SWITCH_AXIS);
    await(
        () -> {
          assertThat(isToScale()).isFalse();
          assertThat(shown(".timeline-cursor")).hasSize(1);
        });
  }
}
