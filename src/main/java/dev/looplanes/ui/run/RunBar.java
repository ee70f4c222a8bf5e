package dev.looplanes.ui.run;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.ui.common.Icon;
import dev.looplanes.ui.common.SentenceView;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** Under the code: a long run's progress, or what went wrong and what can be done about it. */
public final class RunBar extends VBox {
  private final Consumer<Span> reveal;
  private final ProblemViewModel model;
  private final Node icon = Icon.ALERT.node();
  private final SentenceView message = new SentenceView();
  private final ProgressBar progress = new ProgressBar(0);
  private final FlowPane actions = Styles.styled(new FlowPane(), "run-actions");
  private boolean working;

  public RunBar(ProblemViewModel model, Consumer<Span> reveal, Words words) {
    this.reveal = reveal;
    this.model = model;
    HBox text = Styles.styled(new HBox(icon, message), "run-message");
    Styles.styled(this, "run-bar").getChildren().addAll(text, actions);
    setId("run-bar");
    setMinHeight(USE_PREF_SIZE);
    HBox.setHgrow(message, Priority.ALWAYS);

    model.status().subscribe(status -> show(status, model.problem()));
    model
        .isEndingWithheld()
        .subscribe(
            (before, withheld) -> {
              // What is left in place is of another program, when a question has just been put.
              Styles.setShown(this, isVisible() && !withheld);
              show(model.status().getValue(), model.problem());
            });
    words.onSwitch(
        () -> {
          working = false;
          show(model.status().getValue(), model.problem());
        });
  }

  private void show(RunStatus status, Optional<Problem> problem) {
    // Left in place until the next run has news, so that the editor does not jump at each key.
    setDisable(status instanceof RunStatus.Waiting);
    if (!isDisable()) {
      Styles.setShown(this, problem.isPresent());
      problem.ifPresent(this::show);
    } else if (message.text().isEmpty()) {
      Styles.setShown(this, false);
    }
    working = status instanceof RunStatus.Working;
    if (status instanceof RunStatus.Working now) {
      progress.setProgress(now.isReported() ? now.spent() : ProgressBar.INDETERMINATE_PROGRESS);
    }
  }

  private void show(Problem problem) {
    boolean stillWorking = problem.kind() == Problem.Kind.WORKING;
    Styles.setState(this, problem.kind());
    Styles.setShown(icon, !stillWorking);
    message.show(problem.message());
    if (working && stillWorking) {
      // Replacing Cancel at each report would take it from under a click.
      return;
    }
    actions.getChildren().setAll(stillWorking ? List.of(progress) : List.of());
    Span span = problem.span();
    if (span != null) {
      offer(new Problem.Remedy("go-to-line", model.wayTo(span), () -> reveal.accept(span)));
    }
    problem.remedies().forEach(this::offer);
    Styles.setShown(actions, !actions.getChildren().isEmpty());
  }

  private void offer(Problem.Remedy remedy) {
    Button button = Styles.rigid(new Button(remedy.label()));
    button.setId(remedy.id());
    button.setMnemonicParsing(false);
    button.setOnAction(event -> remedy.action().run());
    actions.getChildren().add(button);
  }
}
