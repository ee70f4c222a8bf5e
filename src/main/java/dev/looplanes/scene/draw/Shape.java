package dev.looplanes.scene.draw;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something to draw. Later shapes cover earlier ones. */
public sealed interface Shape {
  /** The step of scenery, which is there from the start. */
  int ALWAYS = 0;

  /** The first step at which it has happened. */
  int step();

  double left();

  double right();

  void paintOn(Painter painter);

  /** A rectangle with corners of the given radius. */
  record Box(
      double x,
      double y,
      double width,
      double height,
      double radius,
      @Nullable Colour fill,
      @Nullable Stroke outline,
      int step)
      implements Shape {
    public Box(
        Rect place, double radius, @Nullable Colour fill, @Nullable Stroke outline, int step) {
      this(place.left(), place.top(), place.width(), place.height(), radius, fill, outline, step);
    }

    @Override
    public double left() {
      return x;
    }

    @Override
    public double right() {
      return x + width;
    }

    @Override
    public void paintOn(Painter painter) {
      painter.paint(this);
    }
  }

  /** One line of text from x rightwards, as wide as it was measured. */
  record Text(
      double x,
      double baseline,
      double width,
      String text,
      TextStyle style,
      Colour colour,
      int step)
      implements Shape {
    @Override
    public double left() {
      return x;
    }

    @Override
    public double right() {
      return x + width;
    }

    @Override
    public void paintOn(Painter painter) {
      painter.paint(this);
    }
  }

  /** Straight pieces through the points. */
  record Line(List<Point> points, Colour colour, double thickness, int step) implements Shape {
    @Override
    public double left() {
      return points.stream().mapToDouble(Point::x).min().orElseThrow();
    }

    @Override
    public double right() {
      return points.stream().mapToDouble(Point::x).max().orElseThrow();
    }

    @Override
    public void paintOn(Painter painter) {
      painter.paint(this);
    }
  }

  /** A filled figure with straight sides. */
  record Polygon(List<Point> corners, Colour fill, int step) implements Shape {
    @Override
    public double left() {
      return corners.stream().mapToDouble(Point::x).min().orElseThrow();
    }

    @Override
    public double right() {
      return corners.stream().mapToDouble(Point::x).max().orElseThrow();
    }

    @Override
    public void paintOn(Painter painter) {
      painter.paint(this);
    }
  }

  /** A line and the corners of the triangle at its end, the tip first. */
  record Arrow(Line shaft, List<Point> head) implements Shape {
    @Override
    public int step() {
      return shaft.step();
    }

    @Override
    public double left() {
      return shaft.left();
    }

    @Override
    public double right() {
      return Math.max(shaft.right(), head.get(0).x());
    }

    @Override
    public void paintOn(Painter painter) {
      painter.paint(this);
    }
  }
}
