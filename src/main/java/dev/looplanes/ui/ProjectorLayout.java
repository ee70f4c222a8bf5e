package dev.looplanes.ui;

import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.compare.CompareBy;
import dev.looplanes.ui.compare.CompareView;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/**
 * The layout for a room: a title, the {@link ProjectorColumns columns}, and the reason. The buttons
 * are left out.
 */
final class ProjectorLayout extends VBox {
  private final SharedViews parts;
  private final Node title;
  private final ObservableValue<Boolean> comparesAnEdit;
  private final VBox code = Styles.styled(new VBox(), "card", "code-card");
  private final VBox lesson = new VBox();
  private final VBox words = Styles.styled(new VBox(lesson), "slide-column");
  private final ProjectorColumns columns;
  private final HBox reason = Styles.styled(new HBox(), "card", "playback");
  private final Pinned bar = new Pinned();

  /** A folded card gives up even its tabs. */
  ProjectorLayout(SharedViews parts, Node title, Workspace workspace) {
    this.parts = parts;
    this.title = title;
    comparesAnEdit = workspace.compare.isComparing(CompareBy.EDIT);
    columns =
        SharedViews.yielding(new ProjectorColumns(workspace.playback.moment(), parts, code, words));
    workspace.lesson.foldedProperty().subscribe(folded -> Styles.setShown(lesson, !folded));
    setVgrow(columns, Priority.ALWAYS);
    Styles.styled(this, "slide").getChildren().addAll(title, columns);
  }

  void show(Mode mode, boolean showsTimeline) {
    if (!code.equals(parts.code.getParent())) {
      code.getChildren().setAll(parts.tabs, parts.code, parts.problem);
      lesson.getChildren().setAll(parts.practice, parts.lesson);
    }
    words.getChildren().retainAll(lesson);
    getChildren().remove(2, getChildren().size());
    Styles.setState(title, mode);
    if (mode.hasAPanel() || parts.showsAPanel()) {
      words.getChildren().add(parts.panelOf(mode));
    }
    if (mode.showsTheRun()) {
      columns.show(
          parts.withAnswer(showsTimeline && !mode.hasAPanel() ? parts.timeline : parts.stage, mode),
          true);
      reason.getChildren().setAll(parts.reason);
      bar.hold(reason);
      getChildren().add(bar);
    } else if (mode == Mode.GUESSING) {
      columns.show(parts.panelOf(mode), false);
    } else {
      CompareView both = parts.comparison();
      columns.show(
          showsTimeline && comparesAnEdit.getValue() ? both.timelines() : both.outputs(), false);
      bar.hold(parts.panelOf(mode));
      getChildren().add(bar);
    }
  }
}
