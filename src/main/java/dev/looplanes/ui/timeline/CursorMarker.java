package dev.looplanes.ui.timeline;

import dev.looplanes.ui.common.Styles;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.Region;

/** The line and the knob that show the current step on a timeline. */
final class CursorMarker {
  private final Region line = Styles.styled(new Region(), "timeline-cursor");
  private final Region knob = Styles.styled(new Region(), "timeline-knob");

  CursorMarker() {
    nodes().forEach(node -> node.setMouseTransparent(true));
    hide();
  }

  List<Node> nodes() {
    return List.of(line, knob);
  }

  void hide() {
    nodes().forEach(node -> node.setVisible(false));
  }

  void show(double x, double top, double height) {
    double thickness = line.prefWidth(-1);
    double size = knob.prefWidth(-1);
    line.resizeRelocate(x - thickness / 2, top, thickness, height);
    knob.resizeRelocate(x - size / 2, top - size / 2, size, size);
    nodes().forEach(node -> node.setVisible(true));
  }
}
