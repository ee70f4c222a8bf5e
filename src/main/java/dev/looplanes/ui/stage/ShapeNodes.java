package dev.looplanes.ui.stage;

import dev.looplanes.scene.draw.Colour;
import dev.looplanes.scene.draw.Face;
import dev.looplanes.scene.draw.Painter;
import dev.looplanes.scene.draw.Point;
import dev.looplanes.scene.draw.Shape;
import dev.looplanes.scene.draw.Stroke;
import dev.looplanes.ui.common.FxFonts;
import dev.looplanes.ui.common.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.paint.Paint;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Polyline;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.FontSmoothingType;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a list of nodes in step with the scene's shapes. A node is used again, since a new one has
 * to be styled.
 */
final class ShapeNodes implements Painter {
  private final List<Node> nodes;
  private final FxFonts fonts;
  private List<Shape> shown = List.of();
  private int next;

  ShapeNodes(List<Node> nodes, FxFonts fonts) {
    this.nodes = nodes;
    this.fonts = fonts;
  }

  void show(List<Shape> shapes) {
    if (!shapes.equals(shown)) {
      shown = shapes;
      next = 0;
      shapes.forEach(shape -> shape.paintOn(this));
      nodes.subList(next, nodes.size()).forEach(spare -> spare.setVisible(false));
    }
  }

  /** The next node of the type, with those that are passed over hidden. */
  private <N extends Node> N next(Class<N> type, Supplier<N> maker) {
    for (; next < nodes.size() && !type.isInstance(nodes.get(next)); next++) {
      nodes.get(next).setVisible(false);
    }
    if (next == nodes.size()) {
      N made = maker.get();
      made.setManaged(false);
      nodes.add(made);
    }
    N node = type.cast(nodes.get(next++));
    node.setVisible(true);
    return node;
  }

  @Override
  public void paint(Shape.Box box) {
    Rectangle node = next(Rectangle.class, Rectangle::new);
    node.setX(box.x());
    node.setY(box.y());
    node.setWidth(box.width());
    node.setHeight(box.height());
    node.setArcWidth(2 * box.radius());
    node.setArcHeight(2 * box.radius());
    set(node.fillProperty(), box.fill());
    Stroke outline = box.outline();
    set(node.strokeProperty(), outline == null ? null : outline.colour());
    if (outline != null) {
      node.setStrokeWidth(outline.thickness());
      node.setStrokeLineCap(StrokeLineCap.BUTT);
      set(node.getStrokeDashArray(), outline.dashes());
    }
  }

  @Override
  public void paint(Shape.Text text) {
    Text node = next(Text.class, Text::new);
    node.setFontSmoothingType(FontSmoothingType.GRAY);
    if (!fonts.of(text.style()).equals(node.getFont())) {
      node.setFont(fonts.of(text.style()));
    }
    set(
        node.getStyleClass(),
        List.of(text.style().face() == Face.MONO ? "chip-label" : "stage-words"));
    if (!text.text().equals(node.getText())) {
      node.setText(text.text());
    }
    node.setLayoutX(text.x());
    node.setLayoutY(text.baseline());
    set(node.fillProperty(), text.colour());
  }

  @Override
  public void paint(Shape.Line line) {
    Polyline node = next(Polyline.class, Polyline::new);
    set(node.getPoints(), coordinatesOf(line.points()));
    set(node.strokeProperty(), line.colour());
    node.setStrokeWidth(line.thickness());
    node.setStrokeLineCap(StrokeLineCap.BUTT);
    node.setStrokeLineJoin(StrokeLineJoin.ROUND);
  }

  @Override
  public void paint(Shape.Polygon polygon) {
    Polygon node = next(Polygon.class, Polygon::new);
    set(node.getPoints(), coordinatesOf(polygon.corners()));
    set(node.fillProperty(), polygon.fill());
  }

  private static List<Double> coordinatesOf(List<Point> points) {
    List<Double> coordinates = new ArrayList<>();
    for (Point point : points) {
      coordinates.add(point.x());
      coordinates.add(point.y());
    }
    return coordinates;
  }

  /** Setting an equal value would have the node painted again. */
  private static <T> void set(ObservableList<T> list, List<T> wanted) {
    if (!list.equals(wanted)) {
      list.setAll(wanted);
    }
  }

  private static void set(ObjectProperty<@Nullable Paint> paint, @Nullable Colour colour) {
    Color wanted = colour == null ? null : Styles.colorOf(colour);
    if (!Objects.equals(paint.get(), wanted)) {
      paint.set(wanted);
    }
  }
}
