package dev.looplanes.ui.practice;

import dev.looplanes.ui.common.Command;
import dev.looplanes.ui.common.Commands;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** Above a puzzle: the score, the clock of a timed round, and the way to the next. */
public final class PracticeBar extends HBox {
  private final Words words;
  private final Label progress = Styles.label("", "practice-progress");
  private final Button next = Styles.rigid(new Button());
  private final Timeline clock;

  public PracticeBar(PracticeViewModel model, Commands commands, Words words) {
    this.words = words;
    clock = new Timeline(new KeyFrame(Duration.seconds(1), event -> model.lookAtTheClock()));
    clock.setCycleCount(Animation.INDEFINITE);
    next.setId("next-puzzle");
    next.setOnAction(event -> model.next());
    commands.explain(next, Command.NEXT_LESSON);
    Button stop = Styles.rigid(words.on(new Button(), "practice.stop"));
    stop.setId("stop-practice");
    stop.setOnAction(event -> model.finish());
    Styles.styled(this, "practice-bar").getChildren().addAll(progress, Styles.spacer(), stop, next);
    setMinHeight(USE_PREF_SIZE);
    model.sitting().subscribe(this::show);
    words.onSwitch(() -> show(model.sitting().getValue()));
  }

  private void show(@Nullable Sitting sitting) {
    Styles.setShown(this, sitting != null);
    boolean isOpen = sitting != null && sitting.status() == Sitting.Status.OPEN;
    if (sitting != null && sitting.isTimed() && isOpen) {
      clock.play();
    } else {
      clock.stop();
    }
    if (sitting != null) {
      progress.setText(new PracticeWords(words).progress(sitting));
      next.setText(
          words.get(
              isOpen
                  ? "practice.skip"
                  : sitting.isAtItsLast() ? "practice.result" : "practice.next"));
      next.getStyleClass().remove("primary");
      if (!isOpen) {
        next.getStyleClass().add("primary");
      }
    }
  }
}
