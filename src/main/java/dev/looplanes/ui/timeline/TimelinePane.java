package dev.looplanes.ui.timeline;

import dev.looplanes.scene.timeline.Axis;
import dev.looplanes.trace.Trace;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** A run along the axis that is chosen. */
public final class TimelinePane extends StackPane implements AutoCloseable {
  private final AxisView inOrder;
  private final AxisView toScale;
  private final ObservableValue<AxisView> shown;

  /** To scale, it leaves room for the other trace, if there is one, so that two panes agree. */
  public TimelinePane(
      TimelineSource source, ObservableValue<Axis> axis, ObservableValue<@Nullable Trace> other) {
    inOrder = new OrderView(source.on(Axis.ORDER, axis));
    toScale = new TimeView(source.on(Axis.TIME, axis), other);
    shown = axis.map(now -> now == Axis.ORDER ? inOrder : toScale);
    shown.subscribe(view -> getChildren().setAll(view));
  }

  List<AxisView> views() {
    return List.of(inOrder, toScale);
  }

  ObservableValue<AxisView> shown() {
    return shown;
  }

  @Override
  public void close() {
    views().forEach(AxisView::close);
  }
}
