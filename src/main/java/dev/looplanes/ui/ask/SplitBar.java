package dev.looplanes.ui.ask;

import dev.looplanes.analysis.why.TimeSplit;
import dev.looplanes.ui.common.Styles;
import java.util.EnumMap;
import java.util.Map;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** A time's parts, to scale. The sentences below it say the same, so a screen reader passes it. */
final class SplitBar extends Region {
  private final Map<TimeSplit.Use, Region> segments = new EnumMap<>(TimeSplit.Use.class);
  private @Nullable TimeSplit split;

  SplitBar() {
    Styles.styled(this, "why-bar");
    for (TimeSplit.Use use : TimeSplit.Use.values()) {
      Region segment = Styles.styled(new Region(), "why-segment");
      Styles.setState(segment, use);
      segments.put(use, segment);
      getChildren().add(segment);
    }
  }

  void show(@Nullable TimeSplit shown) {
    split = shown;
    Styles.setShown(this, shown != null && shown.to() > shown.from());
    requestLayout();
  }

  @Override
  protected void layoutChildren() {
    if (split == null || split.to() == split.from()) {
      return;
    }
    double scale =
        (getWidth() - snappedLeftInset() - snappedRightInset()) / (split.to() - split.from());
    double x = snappedLeftInset();
    for (Map.Entry<TimeSplit.Use, Region> segment : segments.entrySet()) {
      double width = scale * split.nanosOf(segment.getKey());
      segment
          .getValue()
          .resizeRelocate(
              x, snappedTopInset(), width, getHeight() - snappedTopInset() - snappedBottomInset());
      x += width;
    }
  }
}
