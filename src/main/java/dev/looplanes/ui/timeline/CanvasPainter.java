package dev.looplanes.ui.timeline;

import dev.looplanes.scene.draw.Painter;
import dev.looplanes.scene.draw.Point;
import dev.looplanes.scene.draw.Shape;
import dev.looplanes.ui.common.FxFonts;
import dev.looplanes.ui.common.Styles;
import java.util.List;
import javafx.scene.canvas.GraphicsContext;

/** Draws the timeline's shapes on a JavaFX canvas. */
final class CanvasPainter implements Painter {
  private final GraphicsContext graphics;
  private final FxFonts fonts;

  CanvasPainter(GraphicsContext graphics, FxFonts fonts) {
    this.graphics = graphics;
    this.fonts = fonts;
  }

  @Override
  public void paint(Shape.Box box) {
    double arc = 2 * box.radius();
    if (box.fill() != null) {
      graphics.setFill(Styles.colorOf(box.fill()));
      graphics.fillRoundRect(box.x(), box.y(), box.width(), box.height(), arc, arc);
    }
    if (box.outline() != null) {
      graphics.setStroke(Styles.colorOf(box.outline().colour()));
      graphics.setLineWidth(box.outline().thickness());
      graphics.setLineDashes(
          box.outline().dashes().stream().mapToDouble(Double::doubleValue).toArray());
      graphics.strokeRoundRect(box.x(), box.y(), box.width(), box.height(), arc, arc);
      graphics.setLineDashes();
    }
  }

  @Override
  public void paint(Shape.Text text) {
    graphics.setFont(fonts.of(text.style()));
    graphics.setFill(Styles.colorOf(text.colour()));
    graphics.fillText(text.text(), text.x(), text.baseline());
  }

  @Override
  public void paint(Shape.Line line) {
    graphics.setStroke(Styles.colorOf(line.colour()));
    graphics.setLineWidth(line.thickness());
    trace(line.points());
    graphics.stroke();
  }

  @Override
  public void paint(Shape.Polygon polygon) {
    graphics.setFill(Styles.colorOf(polygon.fill()));
    trace(polygon.corners());
    graphics.fill();
  }

  private void trace(List<Point> points) {
    graphics.beginPath();
    graphics.moveTo(points.get(0).x(), points.get(0).y());
    points.stream().skip(1).forEach(point -> graphics.lineTo(point.x(), point.y()));
  }
}
