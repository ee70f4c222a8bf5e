package dev.looplanes.ui.lessons;

import dev.looplanes.lessons.Exercise;
import dev.looplanes.narration.Sentence;
import dev.looplanes.ui.common.FittedText;
import dev.looplanes.ui.common.Icon;
import dev.looplanes.ui.common.KeyUser;
import dev.looplanes.ui.common.SentenceView;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.AccessibleAction;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The answers to pick from, by a click or a digit, and the reason for the one that was picked. */
public final class ChoicesView extends VBox {
  private final AnswerViewModel model;
  private final Words words;
  private final Label heading = Styles.label("", "predict-heading");
  private final Button play = Styles.rigid(new Button("", Icon.PLAY.node()));
  private final VBox choices = Styles.styled(new VBox(), "choices");
  private final SentenceView reason = Styles.styled(new SentenceView(), "choice-reason");

  public ChoicesView(AnswerViewModel model, Words words) {
    this.model = model;
    this.words = words;
    play.setId("play-on");
    play.setOnAction(event -> model.playOn());
    choices.setMinHeight(USE_PREF_SIZE);
    Styles.styled(this, "card", "predict", "choosing")
        .getChildren()
        .addAll(
            Styles.styled(new HBox(heading, Styles.spacer(), play), "predict-bar"),
            choices,
            new FittedText(reason));
    setId("choices");
    setFocusTraversable(true);
    model.lesson().subscribe(lesson -> list());
    words.onSwitch(this::list);
    model.picked().subscribe((before, now) -> mark());
  }

  private void list() {
    List<Exercise.Choice> all = model.choices();
    choices
        .getChildren()
        .setAll(IntStream.range(0, all.size()).mapToObj(i -> new Row(i, all.get(i))).toList());
    mark();
  }

  private void mark() {
    List<Exercise.Choice> all = model.choices();
    List<Integer> picked =
        model.picked().getValue().stream().filter(index -> index < all.size()).toList();
    for (int index = 0; index < choices.getChildren().size(); index++) {
      ((Row) choices.getChildren().get(index)).mark(picked.contains(index));
    }
    Exercise.Choice last = picked.isEmpty() ? null : all.get(picked.get(picked.size() - 1));
    boolean isChosen = picked.stream().anyMatch(index -> all.get(index).isRight());
    heading.setText(
        words.get(isChosen ? "predict.right" : last == null ? "choice.pick" : "choice.wrong"));
    play.setText(words.get(isChosen ? "choice.watch" : "question.playOn"));
    reason.show(Sentence.marked(last == null ? "" : last.reason().in(words.locale())));
    Styles.setState(this, "right", isChosen);
    Styles.setState(this, "wrong", last != null && !isChosen);
    setAccessibleText(heading.getText() + " " + reason.text());
  }

  /** A button whose words wrap and may hold code, which those of a {@code Button} cannot. */
  private final class Row extends HBox implements KeyUser {
    private final int index;
    private final Exercise.Choice choice;
    private final Label number = Styles.rigid(Styles.label("", "guess-place"));
    private final SentenceView text = new SentenceView();

    Row(int index, Exercise.Choice choice) {
      this.index = index;
      this.choice = choice;
      text.show(Sentence.marked(choice.words().in(words.locale())));
      text.setMaxHeight(USE_PREF_SIZE);
      setHgrow(text, Priority.ALWAYS);
      Styles.styled(this, "choice").getChildren().addAll(number, text);
      setId("choice-" + (index + 1));
      setAccessibleRole(AccessibleRole.BUTTON);
      setFocusTraversable(true);
      setOnMouseClicked(event -> model.choose(index));
      setOnKeyPressed(
          event -> {
            if (uses(event.getCode())) {
              model.choose(index);
            }
          });
    }

    void mark(boolean isPicked) {
      number.setText(isPicked ? "" : String.valueOf(index + 1));
      number.setGraphic(isPicked ? (choice.isRight() ? Icon.RIGHT : Icon.WRONG).node() : null);
      Styles.setState(this, "right", isPicked && choice.isRight());
      Styles.setState(this, "wrong", isPicked && !choice.isRight());
      setAccessibleText(
          words.get(
              !isPicked ? "choice.name" : choice.isRight() ? "choice.isRight" : "choice.isWrong",
              index + 1,
              text.text()));
    }

    @Override
    public boolean uses(KeyCode key) {
      return key == KeyCode.ENTER || key == KeyCode.SPACE;
    }

    @Override
    public void executeAccessibleAction(AccessibleAction action, Object... parameters) {
      if (action == AccessibleAction.FIRE) {
        model.choose(index);
      } else {
        super.executeAccessibleAction(action, parameters);
      }
    }
  }
}
