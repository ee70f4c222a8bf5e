package dev.looplanes.scene.stage;

import dev.looplanes.scene.draw.Colour;
import dev.looplanes.scene.draw.Palette;
import dev.looplanes.scene.draw.Point;
import dev.looplanes.scene.draw.Polyline;
import dev.looplanes.scene.draw.Rect;
import dev.looplanes.scene.draw.Shape;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.draw.Stroke;
import dev.looplanes.scene.draw.TextStyle;
import dev.looplanes.scene.stage.graph.NodeChip;
import dev.looplanes.scene.stage.layout.ChipSizes;
import dev.looplanes.scene.stage.layout.GraphBox;
import dev.looplanes.scene.stage.layout.GraphPlaces;
import dev.looplanes.scene.stage.layout.StageType;
import dev.looplanes.scene.stage.state.Chip;
import dev.looplanes.trace.Lane;
import java.util.List;

/**
 * Draws the promise graph's nodes and edges. A promise is a pill, and dashed while it is pending.
 */
final class GraphPainter {
  private static final double HALO = 3.5;
  private static final double ROUNDEST = 16;
  private static final double TAG_RADIUS = 6;
  private static final double EDGE = 2;
  private static final double LOCK = 4.5;

  private record Colours(Colour ground, Stroke edge, Colour label, Colour status) {}

  private final Sheet sheet;
  private final Palette palette;
  private final StageType type;

  GraphPainter(Sheet sheet, StageType type) {
    this.sheet = sheet;
    this.palette = sheet.palette();
    this.type = type;
  }

  private Colours coloursOf(NodeChip.Tone tone) {
    Colour own = palette.of(Lane.MICROTASK);
    Colour error = palette.error();
    Colour page = palette.page();
    return switch (tone) {
      case PENDING -> new Colours(page, new Stroke(own, 1.5, true), palette.text(), own);
      case UNDER_WAY ->
          new Colours(palette.tint(own), new Stroke(own, 1.5, true), palette.text(), own);
      case FULFILLED -> new Colours(palette.tint(own), Stroke.solid(own, 2), palette.text(), own);
      case JUST_FULFILLED -> new Colours(own, Stroke.solid(own, 2), page, page);
      case REJECTED ->
          new Colours(palette.tint(error), Stroke.solid(error, 2), palette.text(), error);
      case JUST_REJECTED, UNHANDLED -> new Colours(error, Stroke.solid(error, 2), page, page);
      case STUCK ->
          new Colours(palette.tint(error), new Stroke(error, 2, true), palette.text(), error);
    };
  }

  void drawNode(NodeChip says, Rect place, boolean isReached) {
    Colours colours = coloursOf(says.tone());
    double radius = Math.min(ROUNDEST, place.height() / 2);
    if (says.tone() == NodeChip.Tone.UNHANDLED) {
      sheet.add(
          new Shape.Box(
              place.grown(HALO + 1),
              radius + HALO + 1,
              palette.page(),
              Stroke.solid(palette.error(), 2.5),
              Shape.ALWAYS));
    } else if (isReached) {
      sheet.add(
          new Shape.Box(
              place.grown(HALO),
              radius + HALO,
              palette.page().towards(colours.edge.colour(), 0.4),
              null,
              Shape.ALWAYS));
    }
    sheet.add(new Shape.Box(place, radius, colours.ground, colours.edge, Shape.ALWAYS));
    Chip chip = says.chip();
    double left = place.left() + GraphBox.NODE_PADDING;
    double right = place.right() - GraphBox.NODE_PADDING;
    if (place.height() > ChipSizes.ONE_LINE) {
      centre(
          chip.label(),
          StageType.LABEL,
          colours.label,
          new Rect(left, right, place.middle() - ChipSizes.LINE + 1, ChipSizes.LINE));
      centre(
          chip.status(),
          type.status(),
          colours.status,
          new Rect(left, right, place.middle() - 1, ChipSizes.LINE));
    } else {
      double end =
          sheet.write(
              chip.label(),
              StageType.LABEL,
              colours.label,
              new Point(left, place.middle()),
              right - left);
      double from =
          Math.max(end + ChipSizes.SPACE, right - sheet.type().width(chip.status(), type.status()));
      sheet.write(
          chip.status(),
          type.status(),
          colours.status,
          new Point(from, place.middle()),
          right - from);
    }
  }

  /** In the colour of the lane that it waits in, with an edge to its promise. */
  void drawSettler(Chip settler, Rect place) {
    Colour colour = palette.of(settler.lane());
    drawArrow(
        new Polyline(
            List.of(
                new Point(place.right(), place.middle()),
                new Point(place.right() + GraphBox.TAG_GAP, place.middle()))),
        colour,
        EDGE);
    sheet.add(
        new Shape.Box(
            place, TAG_RADIUS, palette.page(), new Stroke(colour, 1.5, true), Shape.ALWAYS));
    centre(settler.label(), type.status(), colour, place);
  }

  /** Grey until its source has settled. A lock is thick. */
  void drawEdge(GraphPlaces.Line line) {
    Colour colour =
        switch (line.look().ofTheSource()) {
          case FULFILLED -> palette.of(Lane.MICROTASK);
          case REJECTED -> palette.error();
          default -> palette.muted();
        };
    drawArrow(line.way(), colour, line.look().isLock() ? LOCK : EDGE);
  }

  private void drawArrow(Polyline way, Colour colour, double thickness) {
    sheet.add(
        new Shape.Arrow(
            new Shape.Line(
                way.between(0, way.length() - GraphPlaces.LEAD + 1).points(),
                colour,
                thickness,
                Shape.ALWAYS),
            way.arrowhead(way.length(), GraphPlaces.LEAD, GraphPlaces.LEAD + 1.5 * thickness)));
  }

  private void centre(String text, TextStyle style, Colour colour, Rect room) {
    double width = Math.min(room.width(), sheet.type().width(text, style));
    sheet.write(
        text, style, colour, new Point(room.centre().x() - width / 2, room.middle()), width);
  }
}
