package dev.looplanes.ui.findings;

import dev.looplanes.narration.Phrases;
import dev.looplanes.ui.common.Icon;
import dev.looplanes.ui.common.KeyUser;
import dev.looplanes.ui.common.SentenceView;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.findings.FindingsViewModel.Report;
import dev.looplanes.ui.findings.FindingsViewModel.Row;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;

/** Each finding with its evidence, a way to its step and a way to its lesson. */
final class FindingsList extends ScrollPane {
  private static final int MOST_SHOWN = 40;

  private final FindingsViewModel model;
  private final Runnable close;
  private final Words words;
  private final VBox rows = new VBox();
  private final List<Button> jumps = new ArrayList<>();

  FindingsList(FindingsViewModel model, Runnable close, Words words) {
    this.model = model;
    this.close = close;
    this.words = words;
    Styles.styled(this, "findings").setId("findings-list");
    accessibleTextProperty().bind(words.live("findings.title"));
    setContent(rows);
    setFitToWidth(true);
    setHbarPolicy(ScrollBarPolicy.NEVER);
    model.report().subscribe(report -> fillIfShown());
    sceneProperty().subscribe((before, scene) -> fillIfShown());
  }

  private void fillIfShown() {
    if (getScene() == null) {
      return;
    }
    boolean hadTheFocus = isFocusWithin();
    Report report = model.report().get();
    jumps.clear();
    if (report == null || report.rows().isEmpty()) {
      String text = report == null ? words.get("findings.waiting") : report.ifNone();
      rows.getChildren().setAll(Styles.label(text, "placeholder"));
    } else {
      rows.getChildren()
          .setAll(report.rows().stream().limit(MOST_SHOWN).map(this::viewOf).toList());
      int more = report.rows().size() - MOST_SHOWN;
      if (more > 0) {
        rows.getChildren().add(Styles.label(words.get("findings.more", more), "placeholder"));
      }
    }
    if (hadTheFocus) {
      requestFocus();
    }
  }

  @Override
  public void requestFocus() {
    if (jumps.isEmpty()) {
      super.requestFocus();
    } else {
      // The rows join the scene only once the pane has its skin.
      applyCss();
      jumps.get(0).requestFocus();
    }
  }

  private Node viewOf(Row row) {
    int index = jumps.size();
    Label title = Styles.label(row.title(), "finding-title");
    title.setGraphic(Icon.ALERT.node());
    String line = words.get("findings.line", String.valueOf(row.finding().code().line()));
    Button jump = new RowButton(words.get("findings.goTo", row.finding().step() + 1), index);
    jump.setId("finding-step-" + (index + 1));
    jump.setAccessibleText(Phrases.joined(row.title(), line, row.message().text(), jump.getText()));
    jump.setOnAction(event -> model.goTo(row));
    jumps.add(jump);
    Button lesson =
        new RowButton(
            words.get("findings.lesson", row.lesson().title().plainIn(words.locale())), index);
    lesson.setId("finding-lesson-" + (index + 1));
    lesson.setOnAction(
        event -> {
          close.run();
          model.openLesson(row);
        });
    SentenceView message = new SentenceView();
    message.show(row.message());
    FlowPane heading = new FlowPane(title, Styles.label(line, "card-note"), jump, lesson);
    VBox view =
        Styles.styled(new VBox(Styles.styled(heading, "finding-heading"), message), "finding");
    view.focusWithinProperty().subscribe((before, isWithin) -> reveal(view, isWithin));
    return view;
  }

  private void reveal(Node row, boolean isWanted) {
    double room = getViewportBounds().getHeight();
    double hidden = rows.getHeight() - room;
    if (isWanted && hidden > 0) {
      Bounds bounds = row.getBoundsInParent();
      double top = Math.max(getVvalue() * hidden, bounds.getMaxY() - room);
      setVvalue(Math.min(top, bounds.getMinY()) / hidden);
    }
  }

  /** Up and Down move between findings, while Left and Right still step. */
  private final class RowButton extends Button implements KeyUser {
    RowButton(String text, int index) {
      super(text);
      setMnemonicParsing(false);
      addEventFilter(
          KeyEvent.KEY_PRESSED,
          event -> {
            if (event.getCode() == KeyCode.ENTER) {
              fire();
            } else if (uses(event.getCode())) {
              int next = index + (event.getCode() == KeyCode.DOWN ? 1 : -1);
              jumps.get(Math.max(0, Math.min(next, jumps.size() - 1))).requestFocus();
            } else {
              return;
            }
            event.consume();
          });
    }

    @Override
    public boolean uses(KeyCode key) {
      return key == KeyCode.ENTER || key == KeyCode.UP || key == KeyCode.DOWN;
    }
  }
}
