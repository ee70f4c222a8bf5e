package dev.looplanes.scene.draw;

import java.util.ArrayList;
import java.util.List;

/** Shapes that were drawn aside, from the origin down to a height. */
public record Group(List<Shape> shapes, double height) {

  /** The same, enlarged by the zoom and with its origin moved. */
  public Group placed(Point origin, double zoom) {
    Mover mover = new Mover(origin, zoom, new ArrayList<>());
    shapes.forEach(shape -> shape.paintOn(mover));
    return new Group(mover.moved, height * zoom);
  }

  private record Mover(Point origin, double zoom, List<Shape> moved) implements Painter {
    @Override
    public void paint(Shape.Box box) {
      Point at = move(new Point(box.x(), box.y()));
      moved.add(
          new Shape.Box(
              at.x(),
              at.y(),
              box.width() * zoom,
              box.height() * zoom,
              box.radius() * zoom,
              box.fill(),
              box.outline() == null
                  ? null
                  : new Stroke(
                      box.outline().colour(),
                      box.outline().thickness() * zoom,
                      box.outline().dashed()),
              box.step()));
    }

    @Override
    public void paint(Shape.Text text) {
      Point at = move(new Point(text.x(), text.baseline()));
      TextStyle style = new TextStyle(text.style().face(), text.style().size() * zoom);
      moved.add(
          new Shape.Text(
              at.x(), at.y(), text.width() * zoom, text.text(), style, text.colour(), text.step()));
    }

    @Override
    public void paint(Shape.Line line) {
      moved.add(move(line));
    }

    @Override
    public void paint(Shape.Polygon polygon) {
      moved.add(new Shape.Polygon(move(polygon.corners()), polygon.fill(), polygon.step()));
    }

    @Override
    public void paint(Shape.Arrow arrow) {
      moved.add(new Shape.Arrow(move(arrow.shaft()), move(arrow.head())));
    }

    private Shape.Line move(Shape.Line line) {
      return new Shape.Line(
          move(line.points()), line.colour(), line.thickness() * zoom, line.step());
    }

    private List<Point> move(List<Point> points) {
      return points.stream().map(this::move).toList();
    }

    private Point move(Point point) {
      return new Point(origin.x() + point.x() * zoom, origin.y() + point.y() * zoom);
    }
  }
}
