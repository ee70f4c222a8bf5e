package dev.looplanes.ui.predict;

import dev.looplanes.trace.Task;
import dev.looplanes.ui.common.Icon;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.races.RacesViewModel;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The callbacks that could run next, to vote on, and then the one that did. */
public final class PollView extends VBox {
  private static final int COLUMNS = 2;

  private final ClassViewModel model;
  private final Words words;
  private final Label heading = Styles.label("", "predict-heading");
  private final Label note = Styles.label("", "card-note");
  private final GridPane candidates = Styles.styled(new GridPane(), "candidates");

  public PollView(ClassViewModel model, RacesViewModel races, Words words) {
    this.model = model;
    this.words = words;
    Styles.styled(this, "card", "predict", "poll")
        .getChildren()
        .addAll(Styles.styled(new HBox(heading, Styles.spacer(), note), "predict-bar"), candidates);
    for (int column = 0; column < COLUMNS; column++) {
      ColumnConstraints half = new ColumnConstraints();
      half.setPercentWidth(100.0 / COLUMNS);
      candidates.getColumnConstraints().add(half);
    }
    setId("poll");
    setFocusTraversable(true);
    setOnKeyPressed(event -> Digits.indexOf(event).ifPresent(model::vote));
    note.textProperty()
        .bind(
            words.live(
                races.told(), found -> found.verdict().isRace() ? words.get("class.race") : ""));
    heading.setWrapText(true);
    note.setWrapText(true);
    accessibleTextProperty().bind(heading.textProperty());
    words.onSwitch(() -> show(model.poll().getValue()));
    model.poll().subscribe(this::show);
    model.anyQuestions().subscribe(any -> show(model.poll().getValue()));
  }

  private void show(ClassViewModel.@Nullable Poll poll) {
    candidates.getChildren().clear();
    if (poll == null) {
      heading.setText(words.get(model.anyQuestions().getValue() ? "class.ahead" : "class.none"));
      return;
    }
    List<Task> tasks = poll.question().candidates();
    int answer = tasks.indexOf(poll.question().answer());
    heading.setText(
        words.get(
            !poll.isAnswered()
                ? "class.question"
                : poll.vote() == answer ? "class.right" : "class.answer",
            answer + 1));
    for (int index = 0; index < tasks.size(); index++) {
      Button candidate = button(index, tasks.get(index));
      boolean isAnswer = poll.isAnswered() && index == answer;
      boolean isMistake = poll.isAnswered() && index == poll.vote() && !isAnswer;
      Styles.setState(candidate, "right", isAnswer);
      Styles.setState(candidate, "wrong", isMistake);
      if (isAnswer || isMistake) {
        candidate.setGraphic((isAnswer ? Icon.RIGHT : Icon.WRONG).node());
      }
      candidates.add(candidate, index % COLUMNS, index / COLUMNS);
    }
  }

  private Button button(int index, Task task) {
    Button button =
        Styles.styled(
            new Button(words.get("class.candidate", model.nameOf(task), task.line())), "candidate");
    button.setMnemonicParsing(false);
    button.setGraphic(Styles.label(String.valueOf(index + 1), "guess-place"));
    button.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
    button.setMaxWidth(Double.MAX_VALUE);
    button.setFocusTraversable(false);
    button.setOnAction(event -> model.vote(index));
    return button;
  }
}
