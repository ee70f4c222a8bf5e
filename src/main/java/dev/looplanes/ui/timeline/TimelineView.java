package dev.looplanes.ui.timeline;

import dev.looplanes.scene.timeline.Axis;
import dev.looplanes.ui.common.Command;
import dev.looplanes.ui.common.Commands;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The run's timeline with its cursor, the switch between its axes, and its zoom. */
public final class TimelineView extends BorderPane implements AutoCloseable {
  private final TimelinePane pane;
  private final List<Node> controls = new ArrayList<>();

  /** Takes over the commands that switch the axis and zoom. */
  public TimelineView(TimelineSource source, ObjectProperty<Axis> axis, Commands commands) {
    Words words = source.words();
    pane = new TimelinePane(source, axis, new SimpleObjectProperty<>());
    commands.on(
        Command.SWITCH_AXIS, () -> axis.set(axis.get() == Axis.ORDER ? Axis.TIME : Axis.ORDER));
    commands.on(Command.TIMELINE_IN, () -> zoom(AxisView.ZOOM_STEP));
    commands.on(Command.TIMELINE_OUT, () -> zoom(1 / AxisView.ZOOM_STEP));
    for (ToggleButton button : AxisSwitch.buttons(axis, words)) {
      commands.explain(button, Command.SWITCH_AXIS);
      controls.add(button);
    }
    Button reset =
        iconButton(
            "timeline-reset",
            words.live("timeline.reset"),
            () -> pane.shown().getValue().resetZoom());
    reset.disableProperty().bind(pane.shown().flatMap(view -> view.zoomed).map(zoomed -> !zoomed));
    controls.add(
        Styles.styled(
            new HBox(
                zoomButton(Command.TIMELINE_OUT, commands, words),
                zoomButton(Command.TIMELINE_IN, commands, words),
                reset),
            "timeline-zoom"));
    pane.setOnMousePressed(event -> requestFocus());
    setCenter(pane);
    setProjected(false);
  }

  private static Button zoomButton(Command command, Commands commands, Words words) {
    return iconButton(
        Styles.nameOf(command),
        words.live(() -> commands.describe(command)),
        () -> commands.run(command));
  }

  /** The stylesheet gives it its shape, by its id. */
  private static Button iconButton(String id, ObservableValue<String> name, Runnable action) {
    Button button = new Button("", Styles.styled(new Region(), "icon"));
    button.setId(id);

    button.setMaxWidth(Double.MAX_VALUE);
    HBox.setHgrow(button, Priority.ALWAYS);
    button.accessibleTextProperty().bind(name);
    Commands.explain(button, name);
    button.setOnAction(event -> action.run());
    return button;
  }

  private void zoom(double factor) {
    AxisView view = pane.shown().getValue();
    view.step().ifPresent(step -> view.zoomAbout(step, factor));
  }

  /** The steps at which a lecture stops, in the run that is showing. */
  public void markStops(List<Integer> steps) {
    pane.views().forEach(view -> view.markStops(steps));
  }

  /** While it holds, only what has happened up to the cursor is drawn. */
  public void hideTheRestWhile(ObservableValue<Boolean> condition) {
    pane.views().forEach(view -> view.hidesTheRest.bind(condition));
  }

  /** Pressing or dragging moves the cursor. */
  public void enableCursor(IntConsumer move, Runnable clicked) {
    pane.views().forEach(view -> view.enableCursor(move, clicked));
  }

  /**
   * On the projector no text is smaller than the view's font, and the controls are above the
   * picture.
   */
  public void setProjected(boolean projected) {
    pane.views().forEach(view -> view.projected.set(projected));
    Styles.setState(this, "projected", projected);
    Pane bar = Styles.styled(projected ? new HBox() : new VBox(), "timeline-controls");
    bar.getChildren().setAll(controls);
    bar.setMinHeight(projected ? USE_PREF_SIZE : 0);
    setTop(projected ? bar : null);
    setRight(projected ? null : bar);
  }

  @Override
  public void close() {
    pane.close();
  }
}
