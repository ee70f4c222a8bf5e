package dev.looplanes.scene.draw;

import dev.looplanes.narration.Narrator;
import dev.looplanes.narration.Phrases;
import java.util.ArrayList;
import java.util.List;

/** Shapes being gathered, with what it takes to make them. */
public final class Sheet {
  private List<Shape> shapes = new ArrayList<>();
  private final Narrator narrator;
  private final Palette palette;
  private final Typesetter type;

  public Sheet(Narrator narrator, Palette palette, Typesetter type) {
    this.narrator = narrator;
    this.palette = palette;
    this.type = type;
  }

  public Narrator narrator() {
    return narrator;
  }

  public Phrases words() {
    return narrator.phrases();
  }

  public Palette palette() {
    return palette;
  }

  public Typesetter type() {
    return type;
  }

  public List<Shape> shapes() {
    return List.copyOf(shapes);
  }

  /** Draws a part from the origin, apart from the shapes gathered so far. */
  public Group aside(Part part, double width, double room) {
    List<Shape> gathered = shapes;
    shapes = new ArrayList<>();
    double height = part.draw(new Rect(0, width, 0, room));
    Group block = new Group(shapes, height);
    shapes = gathered;
    return block;
  }

  public double heightOf(Part part, double width) {
    return aside(part, width, 0).height();
  }

  public void add(Shape shape) {
    shapes.add(shape);
  }

  /** Adds what fits of a line of scenery, and gives the x at which it ends. */
  public double write(String text, TextStyle style, Colour colour, Point at, double room) {
    return write(text, style, colour, at, room, Shape.ALWAYS);
  }

  public double write(
      String text, TextStyle style, Colour colour, Point at, double room, int step) {
    Shape.Text line = type.set(type.fit(text, style, room), style, colour, at.x(), at.y(), step);
    if (!line.text().isBlank()) {
      shapes.add(line);
    }
    return line.right();
  }

  /** Takes out the lines of text that something drawn in this place would partly cover. */
  public void eraseText(Rect place) {
    shapes.removeIf(
        shape ->
            shape instanceof Shape.Text text
                && text.right() > place.left()
                && text.left() < place.right()
                && text.baseline() > place.top()
                && text.baseline() < place.top() + place.height());
  }

  public void fill(double x, double y, double width, double height, double radius, Colour colour) {
    shapes.add(new Shape.Box(x, y, width, height, radius, colour, null, Shape.ALWAYS));
  }
}
