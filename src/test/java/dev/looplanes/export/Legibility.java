package dev.looplanes.export;

import dev.looplanes.scene.draw.Point;
import dev.looplanes.scene.draw.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;

/** Finds text that is clipped, or that other text, a box's edge or an arrow runs through. */
public final class Legibility {
  private Legibility() {}

  public static List<Shape.Text> texts(List<Shape> shapes) {
    return only(Shape.Text.class, shapes);
  }

  static <T extends Shape> List<T> only(Class<T> type, List<Shape> shapes) {
    return shapes.stream().filter(type::isInstance).map(type::cast).toList();
  }

  static List<String> words(PageLayout page) {
    return texts(page.shapes()).stream().map(Shape.Text::text).toList();
  }

  static List<String> faults(PageLayout page) {
    return faults(page.shapes(), page.width(), page.height());
  }

  public static List<String> faults(List<Shape> shapes, double width, double height) {
    List<Shape.Text> texts = texts(shapes);
    List<Rectangle2D> inks = texts.stream().map(Legibility::ink).toList();
    List<Rectangle2D.Double> boxes =
        only(Shape.Box.class, shapes).stream()
            .filter(box -> box.radius() > 0)
            .map(box -> new Rectangle2D.Double(box.x(), box.y(), box.width(), box.height()))
            .toList();
    List<Line2D> shafts = new ArrayList<>();
    List<Shape.Line> lines = new ArrayList<>(only(Shape.Line.class, shapes));
    only(Shape.Arrow.class, shapes).forEach(arrow -> lines.add(arrow.shaft()));
    for (Shape.Line line : lines) {
      List<Point> points = line.points();
      for (int i = 1; i < points.size(); i++) {
        Point from = points.get(i - 1);
        shafts.add(new Line2D.Double(from.x(), from.y(), points.get(i).x(), points.get(i).y()));
      }
    }
    List<String> faults = new ArrayList<>();
    for (int i = 0; i < texts.size(); i++) {
      Rectangle2D ink = inks.get(i);
      if (!new Rectangle2D.Double(0, 0, width, height).contains(ink)
          || inks.subList(0, i).stream().anyMatch(ink::intersects)
          || boxes.stream().anyMatch(box -> box.intersects(ink) && !box.contains(ink))
          || shafts.stream().anyMatch(ink::intersectsLine)) {
        faults.add(texts.get(i).toString());
      }
    }
    return faults;
  }

  private static Rectangle2D ink(Shape.Text text) {
    double size = text.style().size();
    return new Rectangle2D.Double(
        text.x() + 0.01,
        text.baseline() - 0.76 * size,
        Math.max(0.001, text.width() - 0.02),
        0.92 * size);
  }
}
