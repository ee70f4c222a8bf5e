package dev.looplanes.export.page;

import dev.looplanes.scene.draw.Colour;
import dev.looplanes.scene.draw.Face;
import dev.looplanes.scene.draw.Painter;
import dev.looplanes.scene.draw.Point;
import dev.looplanes.scene.draw.Shape;
import dev.looplanes.scene.draw.Stroke;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes shapes as the player's {@code Shape} arrays, in both themes at once. */
final class ShapeRecorder {
  private static final int NO_COLOUR = -1;

  /** A shape apart from its colours, which are all that a theme changes. */
  private record Outline(
      String tag, @Nullable Colour fill, @Nullable Colour stroke, List<Json> rest) {}

  private final SharedValues shared;
  private final PageColours colours;

  ShapeRecorder(SharedValues shared, PageColours colours) {
    this.shared = shared;
    this.colours = colours;
  }

  /** Gives the index of the list of their indices. */
  Json record(List<Shape> light, List<Shape> dark) {
    List<Outline> inLight = outlinesOf(light);
    List<Outline> inDark = outlinesOf(dark);
    return shared.share(
        Json.array(
            IntStream.range(0, inLight.size())
                .mapToObj(i -> shared.share(coloured(inLight.get(i), inDark.get(i))))));
  }

  private Json coloured(Outline light, Outline dark) {
    return Json.array(
        Stream.concat(
            Stream.of(
                Json.of(light.tag),
                colour(light.fill, dark.fill),
                colour(light.stroke, dark.stroke)),
            light.rest.stream()));
  }

  private Json colour(@Nullable Colour light, @Nullable Colour dark) {
    return Json.of(light == null || dark == null ? NO_COLOUR : colours.numberOf(light, dark));
  }

  private static List<Outline> outlinesOf(List<Shape> shapes) {
    Outliner outliner = new Outliner(new ArrayList<>());
    shapes.forEach(shape -> shape.paintOn(outliner));
    return outliner.outlines;
  }

  private record Outliner(List<Outline> outlines) implements Painter {
    @Override
    public void paint(Shape.Box box) {
      Stroke edge = box.outline();
      outlines.add(
          new Outline(
              "rect",
              box.fill(),
              edge == null ? null : edge.colour(),
              List.of(
                  Json.of(edge == null ? 0 : edge.thickness()),
                  Json.of(box.x()),
                  Json.of(box.y()),
                  Json.of(Math.max(0, box.width())),
                  Json.of(Math.max(0, box.height())),
                  Json.of(box.radius()),
                  Json.array(
                      (edge == null ? List.<Double>of() : edge.dashes()).stream().map(Json::of)))));
    }

    @Override
    public void paint(Shape.Text text) {
      Face face = text.style().face();
      outlines.add(
          new Outline(
              face == Face.MONO || face == Face.MONO_BOLD ? "code" : "text",
              text.colour(),
              null,
              List.of(
                  Json.of(text.style().size()),
                  Json.of(text.x()),
                  Json.of(text.baseline()),
                  Json.of(text.width()),
                  Json.of(face.weight()),
                  Json.of(text.text()))));
    }

    @Override
    public void paint(Shape.Line line) {
      outlines.add(
          new Outline(
              "polyline",
              null,
              line.colour(),
              List.of(Json.of(line.thickness()), flat(line.points()))));
    }

    @Override
    public void paint(Shape.Polygon polygon) {
      outlines.add(
          new Outline(
              "polygon", polygon.fill(), null, List.of(Json.of(0), flat(polygon.corners()))));
    }

    private static Json flat(List<Point> points) {
      return Json.array(
          points.stream().flatMap(point -> Stream.of(point.x(), point.y())).map(Json::of));
    }
  }
}
