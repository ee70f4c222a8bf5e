package dev.looplanes.ui.predict;

import dev.looplanes.lessons.Course;
import dev.looplanes.lessons.Lesson;
import dev.looplanes.narration.MisconceptionWords;
import dev.looplanes.narration.Sentence;
import dev.looplanes.trace.Environment;
import dev.looplanes.ui.common.FittedText;
import dev.looplanes.ui.common.Icon;
import dev.looplanes.ui.common.KeyUser;
import dev.looplanes.ui.common.SentenceView;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** Whether the guess was right, and if not, why the run goes another way. */
public final class MarkView extends VBox implements KeyUser {
  /** The lesson that is open is not offered as the one to go to. */
  public MarkView(
      PredictViewModel model, Predicate<Lesson> isOpen, Consumer<Lesson> open, Words words) {
    Button lesson = Styles.styled(new Button("", Icon.FORWARD.node()), "lesson-link");
    lesson.setId("guess-lesson");
    lesson.setMnemonicParsing(false);
    Label heading = Styles.label("", "predict-heading");
    heading.setWrapText(true);
    SentenceView explanation = new SentenceView();
    FittedText fitted = new FittedText(explanation);
    Button again = Styles.rigid(Styles.styled(words.on(new Button(), "predict.again"), "primary"));
    again.setId("guess-again");
    again.setOnAction(event -> model.tryAgain());
    Button done = Styles.rigid(words.on(new Button(), "predict.done"));
    done.setId("guess-done");
    done.setOnAction(event -> model.openProperty().set(false));

    Styles.styled(this, "card", "predict", "predict-mark")
        .getChildren()
        .addAll(
            Styles.styled(new HBox(heading, Styles.spacer(), done, again), "predict-bar"),
            fitted,
            lesson);
    setVgrow(fitted, Priority.ALWAYS);
    setId("mark");
    setFocusTraversable(true);
    setOnKeyPressed(
        event -> {
          if (event.getCode() == KeyCode.ENTER) {
            (again.isVisible() ? again : done).fire();
          }
        });
    Runnable show =
        () -> {
          if (model.round().getValue() instanceof Round.Marked marked) {
            boolean isRight = marked.mark().isRight();
            heading.setText(marked.heading().get());
            heading.setGraphic(
                (isRight ? Icon.RIGHT : marked.isRuledOut() ? Icon.WRONG : Icon.BRANCH).node());
            explanation.show(explanationOf(marked, words));
            Optional<Lesson> teaching =
                marked.misconceptions().stream()
                    .findFirst()
                    .map(misconception -> Course.bundled().lesson(misconception.lesson()))
                    .filter(isOpen.negate());
            Styles.setShown(lesson, teaching.isPresent());
            teaching.ifPresent(
                found -> {
                  lesson.setText(
                      words.get("predict.lesson", found.title().plainIn(words.locale())));
                  lesson.setOnAction(
                      event -> {
                        model.openProperty().set(false);
                        open.accept(found);
                      });
                });
            setAccessibleText(heading.getText() + " " + explanation.text());
            Styles.setState(this, "right", isRight);
            Styles.setState(this, "unseen", !isRight && !marked.isRuledOut());
            Styles.setShown(again, !isRight);
          }
        };
    model.round().subscribe(round -> show.run());
    words.onSwitch(show);
  }

  private static Sentence explanationOf(Round.Marked marked, Words words) {
    return marked.misconceptions().isEmpty()
        ? marked.explanation().get()
        : words.say(
            Environment.NODE,
            "predict.diagnosed",
            new MisconceptionWords(words.narrator().phrases())
                .wouldPrintIf(marked.misconceptions()),
            marked.explanation().get());
  }

  @Override
  public boolean uses(KeyCode key) {
    return key == KeyCode.ENTER;
  }
}
