package dev.looplanes.ui.timeline;

import dev.looplanes.ui.common.Styles;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.layout.Region;

/** A small ring for each stop of a lecture, along the foot of the rows. */
final class StopMarks extends Group {
  StopMarks() {
    setMouseTransparent(true);
    setAutoSizeChildren(false);
  }

  void show(List<Double> xs, double y, double size) {
    while (getChildren().size() < xs.size()) {
      Region mark = Styles.styled(new Region(), "timeline-stop");
      getChildren().add(mark);
      mark.applyCss();
    }
    getChildren().remove(xs.size(), getChildren().size());
    for (int i = 0; i < xs.size(); i++) {
      getChildren().get(i).resizeRelocate(xs.get(i) - size / 2, y - size / 2, size, size);
    }
  }
}
