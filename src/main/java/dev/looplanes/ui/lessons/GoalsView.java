package dev.looplanes.ui.lessons;

import dev.looplanes.lessons.Goal;
import dev.looplanes.lessons.GoalCheck;
import dev.looplanes.narration.Sentence;
import dev.looplanes.trace.Environment;
import dev.looplanes.ui.common.Icon;
import dev.looplanes.ui.common.SentenceView;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The goals of a fix as a checklist, with what happened where one is missed. */
public final class GoalsView extends VBox {
  private final GoalsViewModel model;
  private final Words words;
  private final SentenceView heading = Styles.styled(new SentenceView(), "goals-heading");
  private final VBox rows = Styles.styled(new VBox(), "goal-rows");

  public GoalsView(GoalsViewModel model, Words words) {
    this.model = model;
    this.words = words;
    Button check = Styles.rigid(Styles.styled(words.on(new Button(), "predict.check"), "primary"));
    check.setId("check-goals");
    check.setOnAction(event -> model.check());
    heading.setMaxHeight(USE_PREF_SIZE);
    HBox.setHgrow(heading, Priority.ALWAYS);
    HBox bar = Styles.styled(new HBox(heading, check), "predict-bar");
    Styles.styled(this, "card", "predict", "goals").getChildren().addAll(bar, rows);
    setId("goals");
    model.lesson().subscribe(lesson -> list());
    model.report().subscribe((before, now) -> show());
    words.onSwitch(this::list);
  }

  private void list() {
    rows.getChildren().setAll(model.goals().stream().map(Row::new).toList());
    show();
  }

  private void show() {
    GoalReport report = model.report().getValue();
    List<GoalCheck.Result> results = report == null ? List.of() : report.check().results();
    for (int index = 0; index < rows.getChildren().size(); index++) {
      Row row = (Row) rows.getChildren().get(index);
      if (report != null && index < results.size()) {
        row.show(results.get(index), report);
      } else {
        row.awaitCheck();
      }
    }
    List<String> lost = report == null ? List.of() : report.check().lost();
    boolean isAstray = report != null && !model.hasTheLessonsSettings();
    boolean isSolved = report != null && report.check().isSolved() && !isAstray;
    heading.show(
        lost.isEmpty()
            ? Sentence.plain(
                words.get(isAstray ? "goal.settings" : isSolved ? "goal.solved" : "goal.heading"))
            : words.say(Environment.NODE, "goal.lost", Sentence.code(String.join(" … ", lost))));
    Styles.setState(this, "right", isSolved);
    Styles.setState(this, "wrong", isAstray || !lost.isEmpty());
  }

  private final class Row extends HBox {
    private final Label status = Styles.rigid(Styles.label("", "goal-status"));
    private final SentenceView remark = Styles.styled(new SentenceView(), "goal-remark");
    private final Button step = Styles.rigid(words.on(new Button(), "goal.show"));

    Row(Goal goal) {
      SentenceView name = Styles.styled(new SentenceView(), "goal-name");
      name.show(GoalReport.nameOf(goal, words));
      VBox texts = new VBox(name, remark);
      setHgrow(texts, Priority.ALWAYS);
      step.setAccessibleText(step.getText() + ": " + name.text());
      Styles.styled(this, "goal").getChildren().addAll(status, texts, step);
    }

    void awaitCheck() {
      mark(Icon.RING, "goal.checking", Sentence.plain(words.get("goal.checking")));
      Stream.of(GoalCheck.Status.values())
          .forEach(one -> Styles.setState(this, Styles.nameOf(one), false));
      step.setVisible(false);
    }

    void show(GoalCheck.Result result, GoalReport report) {
      Sentence said = report.remarkOn(result, words);
      switch (result.status()) {
        case MET -> mark(Icon.RIGHT, "goal.status.met", said);
        case UNKNOWN -> mark(Icon.ALERT, "goal.status.unknown", said);
        case MISSED -> mark(Icon.WRONG, "goal.status.missed", said);
      }
      Styles.setState(this, result.status());
      step.setVisible(result.status() == GoalCheck.Status.MISSED);
      step.setOnAction(event -> model.goTo(result));
    }

    private void mark(Icon icon, String key, Sentence said) {
      status.setGraphic(icon.node());
      status.setAccessibleText(words.get(key));
      remark.show(said);
    }
  }
}
