package dev.looplanes.ui;

import dev.looplanes.ui.common.Styles;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/**
 * The layout for a room: a title; code and the lesson's words beside the stage or the timeline,
 * over the console; then the reason. The buttons are left out.
 */
final class ProjectorLayout extends VBox {
  private final SharedViews parts;
  private final Node title;
  private final StageOverConsole run;
  private final VBox code = Styles.styled(new VBox(), "card", "code-card");
  private final VBox lesson = new VBox();
  private final VBox left = Styles.styled(new VBox(code, lesson), "slide-column", "slide-code");
  private final VBox right = SharedViews.yielding(Styles.styled(new VBox(), "slide-column"));
  private final HBox reason = Styles.styled(new HBox(), "card", "playback");
  private final Pinned bar = new Pinned();

  /** A folded card gives up even its tabs. */
  ProjectorLayout(SharedViews parts, Node title, Workspace workspace) {
    run =
        SharedViews.yielding(
            new StageOverConsole(workspace.playback.moment(), parts.lanes.stage()));
    workspace.lesson.foldedProperty().subscribe(folded -> Styles.setShown(lesson, !folded));
    this.parts = parts;
    this.title = title;
    HBox columns = SharedViews.yielding(Styles.styled(new HBox(left, right), "slide-columns"));
    left.setMinHeight(0);
    HBox.setHgrow(right, Priority.ALWAYS);
    Stream.of(code, columns).forEach(part -> setVgrow(part, Priority.ALWAYS));
    Styles.styled(this, "slide").getChildren().addAll(title, columns);
  }

  void show(Mode mode, boolean showsTimeline) {
    if (!code.equals(parts.code.getParent())) {
      code.getChildren().setAll(parts.code, parts.problem);
      lesson.getChildren().setAll(parts.lesson);
    }
    left.getChildren().retainAll(code, lesson);
    getChildren().remove(2, getChildren().size());
    Styles.setState(title, mode);
    if (mode.hasAPanel()) {
      left.getChildren().add(parts.panelOf(mode));
    }
    if (mode.showsTheRun()) {
      run.show(showsTimeline && !mode.hasAPanel() ? parts.timeline : parts.lanes, parts.console);
      fillRightWith(run);
      reason.getChildren().setAll(parts.reason);
      bar.hold(reason);
      getChildren().add(bar);
    } else if (mode == Mode.GUESSING) {
      fillRightWith(parts.panelOf(mode));
    } else {
      fillRightWith(parts.comparison().outputs());
      bar.hold(parts.panelOf(mode));
      getChildren().add(bar);
    }
  }

  private void fillRightWith(Region part) {
    setVgrow(part, Priority.ALWAYS);
    right.getChildren().setAll(part);
  }
}
