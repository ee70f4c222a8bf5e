package dev.looplanes.export;

import dev.looplanes.scene.draw.Point;
import dev.looplanes.scene.draw.Shape;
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
    List<Shape> drawn =
        shapes.stream()
            .map(shape -> shape instanceof Shape.Arrow arrow ? arrow.shaft() : shape)
            .toList();
    List<String> faults = new ArrayList<>();
    for (int i = 0; i < texts.size(); i++) {
      Rectangle2D ink = inks.get(i);
      if (!new Rectangle2D.Double(0, 0, width, height).contains(ink)
          || inks.subList(0, i).stream().anyMatch(ink::intersects)
          || isCrossed(texts.get(i), drawn)) {
        faults.add(texts.get(i).toString());
      }
    }
    return faults;
  }

  /** What lies under a filled box that the text stands on is not seen. */
  private static boolean isCrossed(Shape.Text text, List<Shape> shapes) {
    Rectangle2D ink = ink(text);
    boolean isCrossed = false;
    boolean isWritten = false;
    for (Shape shape : shapes) {
      if (shape instanceof Shape.Text other) {
        // A record's equals is slow, and this runs for every pair of texts.
        isWritten |=
            other.x() == text.x() && other.baseline() == text.baseline() && other.equals(text);
      } else if (shape instanceof Shape.Box box) {
        if (ink.intersects(box.x(), box.y(), box.width(), box.height())) {
          boolean holds =
              new Rectangle2D.Double(box.x(), box.y(), box.width(), box.height()).contains(ink);
          isCrossed =
              holds
                  ? isCrossed && (isWritten || box.fill() == null)
                  : isCrossed || box.radius() > 0;
        }
      } else if (shape instanceof Shape.Line line) {
        isCrossed |= crosses(line.points(), ink);
      }
    }
    return isCrossed;
  }

  private static boolean crosses(List<Point> points, Rectangle2D ink) {
    for (int i = 1; i < points.size(); i++) {
      if (ink.intersectsLine(
          points.get(i - 1).x(), points.get(i - 1).y(), points.get(i).x(), points.get(i).y())) {
        return true;
      }
    }
    return false;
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
