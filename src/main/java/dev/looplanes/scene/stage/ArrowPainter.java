package dev.looplanes.scene.stage;

import dev.looplanes.scene.draw.Colour;
import dev.looplanes.scene.draw.Point;
import dev.looplanes.scene.draw.Polyline;
import dev.looplanes.scene.draw.Rect;
import dev.looplanes.scene.draw.Shape;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.draw.Stroke;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** Draws the arrow of a step's move. */
final class ArrowPainter {
  private static final double THICKNESS = 3.5;
  private static final double HEAD_LENGTH = 11;
  private static final double HEAD_WIDTH = 15;
  private static final double TAIL_RADIUS = 4.5;
  private static final double PROBE = 2;

  private final Sheet sheet;
  private final Colour colour;

  ArrowPainter(Sheet sheet, Colour colour) {
    this.sheet = sheet;
    this.colour = colour;
  }

  /**
   * From a dot, on the outline of the place that the chip left if that is empty. It breaks off
   * where it passes behind words.
   */
  void drawTravel(Polyline way, @Nullable Rect vacancy, Rect words) {
    if (vacancy != null) {
      sheet.add(
          new Shape.Box(
              vacancy, 6, null, new Stroke(sheet.palette().muted(), 1, true), Shape.ALWAYS));
    }
    Point tail = way.at(0);
    sheet.add(
        new Shape.Box(
            Rect.at(tail.x(), tail.y(), 0, 0).grown(TAIL_RADIUS),
            TAIL_RADIUS,
            colour,
            null,
            Shape.ALWAYS));
    Rect behind = words.grown(2);
    double length = way.length();
    double[] hidden =
        DoubleStream.iterate(0, at -> at < length, at -> at + PROBE)
            .filter(at -> behind.contains(way.at(at)))
            .toArray();
    if (hidden.length > 0) {
      sheet.add(shaft(way, 0, hidden[0] - THICKNESS));
    }
    draw(way, hidden.length > 0 ? hidden[hidden.length - 1] + THICKNESS : 0);
  }

  /** From the given position on. */
  void draw(Polyline way, double from) {
    sheet.add(
        new Shape.Arrow(
            shaft(way, from, way.length() - HEAD_LENGTH + 1),
            way.arrowhead(way.length(), HEAD_LENGTH, HEAD_WIDTH)));
  }

  private Shape.Line shaft(Polyline way, double from, double to) {
    return new Shape.Line(
        way.between(from, to).rounded(HEAD_LENGTH).points(), colour, THICKNESS, Shape.ALWAYS);
  }
}
