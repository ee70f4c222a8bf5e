package dev.looplanes.export;

import dev.looplanes.scene.draw.Painter;
import dev.looplanes.scene.draw.Point;
import dev.looplanes.scene.draw.Rect;
import dev.looplanes.scene.draw.Shape;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/** Finds a rectangle that holds all the ink of a shape. */
final class ShapeBounds implements Painter {
  private final Java2dFonts fonts;
  private final List<Rectangle2D> parts = new ArrayList<>();

  private ShapeBounds(Java2dFonts fonts) {
    this.fonts = fonts;
  }

  /** In whole pixels, with one to spare for a smoothed edge. */
  static Rectangle of(Shape shape, Java2dFonts fonts) {
    ShapeBounds bounds = new ShapeBounds(fonts);
    shape.paintOn(bounds);
    Rectangle whole =
        bounds.parts.stream().reduce(Rectangle2D::createUnion).orElseThrow().getBounds();
    whole.grow(1, 1);
    return whole;
  }

  @Override
  public void paint(Shape.Box box) {
    add(
        Rect.at(box.x(), box.y(), box.width(), box.height())
            .grown(box.outline() == null ? 0 : box.outline().thickness()));
  }

  @Override
  public void paint(Shape.Text text) {
    double size = text.style().size();
    add(Rect.at(text.x(), text.baseline() - size, text.width(), 1.1 * size).grown(0.3 * size));
    // Marks can be stacked to any height.
    if (text.text()
        .codePoints()
        .anyMatch(c -> Character.getType(c) == Character.NON_SPACING_MARK)) {
      parts.add(fonts.outline(text).getBounds2D());
    }
  }

  @Override
  public void paint(Shape.Line line) {
    add(around(line.points()).grown(line.thickness()));
  }

  @Override
  public void paint(Shape.Polygon polygon) {
    add(around(polygon.corners()));
  }

  private static Rect around(List<Point> points) {
    DoubleSummaryStatistics xs = points.stream().mapToDouble(Point::x).summaryStatistics();
    DoubleSummaryStatistics ys = points.stream().mapToDouble(Point::y).summaryStatistics();
    return new Rect(xs.getMin(), xs.getMax(), ys.getMin(), ys.getMax() - ys.getMin());
  }

  private void add(Rect place) {
    parts.add(new Rectangle2D.Double(place.left(), place.top(), place.width(), place.height()));
  }
}
