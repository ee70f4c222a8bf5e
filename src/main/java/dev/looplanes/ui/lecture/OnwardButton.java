package dev.looplanes.ui.lecture;

import dev.looplanes.ui.common.Command;
import dev.looplanes.ui.common.Commands;
import dev.looplanes.ui.common.Icon;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import javafx.scene.control.Button;
import javafx.scene.layout.StackPane;

/** The desk's one way through a lesson that has stops. It says what comes next. */
public final class OnwardButton extends StackPane {
  public OnwardButton(Walkthrough walk, Commands commands, Words words) {
    commands.on(Command.NEXT_STOP, () -> walk.forward(false));
    commands.on(Command.PREVIOUS_STOP, () -> walk.back(false));
    Button button = Styles.styled(commands.button(Command.NEXT_STOP, Icon.FORWARD), "primary");
    button.textProperty().bind(words.live(walk.offered(), next -> words.get(keyOf(next))));
    Styles.rigid(Styles.styled(this, "onward")).getChildren().add(button);
    walk.offered()
        .subscribe(
            next -> {
              Styles.setShown(button, next != null);
              Styles.setState(this, "offered", next != null);
            });
  }

  private static String keyOf(Walkthrough.Onward next) {
    return switch (next) {
      case FIRST_STOP -> "lecture.begin";
      case STEP, NEXT_STOP -> "lecture.next";
      case ANSWER -> "lecture.answer";
      case OFFER -> "lesson.page.experiment";
      case CHANGE -> "lesson.apply";
      case SOLUTION -> "lesson.solution";
      case NEXT_LESSON -> "lecture.nextLesson";
    };
  }
}
