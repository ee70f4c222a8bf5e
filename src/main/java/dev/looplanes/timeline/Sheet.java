package dev.looplanes.timeline;

import dev.looplanes.narration.Narrator;
import dev.looplanes.narration.Phrases;
import java.util.ArrayList;
import java.util.List;

/** Shapes being gathered, with what it takes to make them. */
final class Sheet {
  private List<Shape> shapes = new ArrayList<>();
  private final Narrator narrator;
  private final Theme theme;
  private final Typesetter type;

  Sheet(Narrator narrator, Theme theme, Typesetter type) {
    this.narrator = narrator;
    this.theme = theme;
    this.type = type;
  }

  Narrator narrator() {
    return narrator;
  }

  Phrases words() {
    return narrator.phrases();
  }

  Theme theme() {
    return theme;
  }

  Typesetter type() {
    return type;
  }

  List<Shape> shapes() {
    return List.copyOf(shapes);
  }

  /** Draws a part from the origin, apart from the shapes gathered so far. */
  Block aside(Part part, double width, double room) {
    List<Shape> gathered = shapes;
    shapes = new ArrayList<>();
    double height = part.draw(new Figures.Place(0, width, 0, room));
    Block block = new Block(shapes, height);
    shapes = gathered;
    return block;
  }

  double heightOf(Part part, double width) {
    return aside(part, width, 0).height();
  }

  void add(Shape shape) {
    shapes.add(shape);
  }

  /** Adds what fits of a line of scenery, and gives the x at which it ends. */
  double write(String text, TextStyle style, Colour colour, Point at, double room) {
    return write(text, style, colour, at, room, Shape.ALWAYS);
  }

  double write(String text, TextStyle style, Colour colour, Point at, double room, int step) {
    Shape.Text line = type.set(type.fit(text, style, room), style, colour, at.x(), at.y(), step);
    if (!line.text().isBlank()) {
      shapes.add(line);
    }
    return line.right();
  }

  /** Takes out the lines of text that something drawn in this place would partly cover. */
  void eraseText(Figures.Place place) {
    shapes.removeIf(
        shape ->
            shape instanceof Shape.Text text
                && text.right() > place.left()
                && text.left() < place.right()
                && text.baseline() > place.top()
                && text.baseline() < place.top() + place.height());
  }

  void fill(double x, double y, double width, double height, double radius, Colour colour) {
    shapes.add(new Shape.Box(x, y, width, height, radius, colour, null, false, Shape.ALWAYS));
  }
}
