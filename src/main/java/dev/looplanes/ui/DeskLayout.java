package dev.looplanes.ui;

import dev.looplanes.ui.common.Look;
import dev.looplanes.ui.common.Styles;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.RowConstraints;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/**
 * The layout for someone at the screen: code beside lanes, then the reason, then console beside
 * timeline. Each mode puts parts of its own in the place of some of these.
 */
final class DeskLayout extends GridPane {
  private static final double CODE_PERCENT = 42;
  private static final double ZOOMED_CODE_PERCENT = 50;
  private static final int ROWS = 3;

  private final SharedViews parts;
  private final VBox code = SharedViews.yielding(Styles.styled(new VBox(), "card", "code-card"));
  private final HBox controls = Styles.styled(new HBox(), "card", "playback");

  private final RowConstraints top = new RowConstraints();

  DeskLayout(SharedViews parts, ObservableValue<Look> look) {
    this.parts = parts;
    Styles.styled(this, "body");
    look.subscribe(
        now -> {
          double percent = now.isCompact() ? ZOOMED_CODE_PERCENT : CODE_PERCENT;
          getColumnConstraints().setAll(column(percent), column(100 - percent));
        });
    RowConstraints rest = new RowConstraints();
    rest.setVgrow(Priority.ALWAYS);
    getRowConstraints().addAll(top, new RowConstraints(), rest);
    add(code, 0, 0);
  }

  void show(Mode mode) {
    if (!code.equals(parts.code.getParent())) {
      code.getChildren().setAll(parts.lesson, parts.code, parts.problem);
    }
    getChildren().retainAll(code);
    setRowSpan(code, mode == Mode.GUESSING ? ROWS : 1);
    top.setVgrow(mode.showsTheRun() ? Priority.ALWAYS : Priority.NEVER);
    Region panel = parts.panelOf(mode);
    if (mode.showsTheRun()) {
      controls.getChildren().setAll(parts.transport, parts.reason);
      add(parts.lanes, 1, 0);
      add(controls, 0, 1, 2, 1);
      add(parts.console, 0, 2);
      add(filling(panel), 1, 2);
    } else if (mode == Mode.GUESSING) {
      add(filling(panel), 1, 0, 1, ROWS);
    } else {
      add(parts.comparison().outputs(), 1, 0);
      add(panel, 0, 1, 2, 1);
      add(filling(parts.comparison().timelines()), 0, 2, 2, 1);
    }
  }

  /** In a holder, since on a slide the same part has a height of its own. */
  private static Region filling(Region part) {
    part.setMinSize(0, 0);
    return SharedViews.yielding(new StackPane(part));
  }

  private static ColumnConstraints column(double percent) {
    ColumnConstraints column = new ColumnConstraints();
    column.setPercentWidth(percent);
    return column;
  }
}
