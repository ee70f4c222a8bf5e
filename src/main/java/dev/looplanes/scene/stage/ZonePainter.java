package dev.looplanes.scene.stage;

import dev.looplanes.narration.Phrases;
import dev.looplanes.scene.draw.Colour;
import dev.looplanes.scene.draw.Palette;
import dev.looplanes.scene.draw.Point;
import dev.looplanes.scene.draw.Polyline;
import dev.looplanes.scene.draw.Rect;
import dev.looplanes.scene.draw.Shape;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.draw.Stroke;
import dev.looplanes.scene.draw.TextStyle;
import dev.looplanes.scene.stage.layout.ChipSizes;
import dev.looplanes.scene.stage.layout.StageType;
import dev.looplanes.scene.stage.layout.ZoneBox;
import dev.looplanes.scene.stage.state.Zone;
import dev.looplanes.trace.Lane;
import java.util.List;
import java.util.Optional;

/** Draws a zone without its chips. Its shape says what it is. */
final class ZonePainter {
  /** How far the spout of a short queue reaches towards the stack. */
  private static final double SPOUT = 10;

  private static final double RADIUS = 9;

  private final Sheet sheet;
  private final Palette palette;
  private final StageType type;
  private final Phrases words;

  ZonePainter(Sheet sheet, StageType type, Phrases words) {
    this.sheet = sheet;
    this.palette = sheet.palette();
    this.type = type;
    this.words = words;
  }

  /** An open vessel. */
  void drawStack(ZoneBox box, Rect place, Rect title, boolean isEmpty) {
    Colour colour = palette.of(Lane.MAIN);
    double top = title.bottom();
    Polyline walls =
        new Polyline(
            List.of(
                new Point(place.left(), top),
                new Point(place.left(), place.bottom()),
                new Point(place.right(), place.bottom()),
                new Point(place.right(), top)));
    sheet.add(new Shape.Line(walls.rounded(RADIUS).points(), colour, 3, Shape.ALWAYS));
    centre(box.title(), StageType.TITLE, colour, title.centre());
    if (isEmpty) {
      centre(
          words.text("stage.empty"),
          type.hint(),
          palette.muted(),
          new Point(place.centre().x(), place.bottom() - ZoneBox.PADDING - ChipSizes.ONE_LINE / 2));
    }
  }

  void drawStation(ZoneBox box, Rect place, boolean isActive) {
    Colour colour = palette.of(box.zone().lane());
    sheet.add(
        new Shape.Box(
            place,
            14,
            isActive ? colour : palette.page(),
            Stroke.solid(colour, 1.5),
            Shape.ALWAYS));
    boolean fits =
        sheet.type().width(box.title(), StageType.TITLE)
            <= place.width() - 2 * ZoneBox.TITLE_INSET + 0.01;
    List<String> lines = fits ? List.of(box.title()) : List.of(box.title().split(" ", 2));
    for (int i = 0; i < lines.size(); i++) {
      double y = place.middle() + (i - (lines.size() - 1) / 2.0) * ChipSizes.LINE;
      centre(
          lines.get(i),
          StageType.TITLE,
          isActive ? palette.page() : colour,
          new Point(place.centre().x(), y));
    }
  }

  void drawCard(Zone zone, Rect place, Rect title, boolean isActive) {
    Colour colour = palette.of(zone.lane());
    boolean isOutside = zone.role() == Lane.Role.OUTSIDE;
    Stroke edge =
        isActive
            ? Stroke.solid(colour, 3)
            : isOutside
                ? Stroke.thin(palette.rule())
                : Stroke.solid(palette.page().towards(colour, 0.6), 1.5);
    Colour ground = isActive ? palette.tint(colour) : isOutside ? palette.stripe() : palette.page();
    sheet.add(new Shape.Box(place, RADIUS, ground, edge, Shape.ALWAYS));
    if (zone.role() == Lane.Role.SHORT_QUEUE) {
      double y = place.middle();
      sheet.add(
          new Shape.Polygon(
              List.of(
                  new Point(place.left() - SPOUT, y),
                  new Point(place.left(), y - 8),
                  new Point(place.left(), y + 8)),
              edge.colour(),
              Shape.ALWAYS));
    }
    sheet.write(
        zone.title(words),
        StageType.TITLE,
        colour,
        new Point(title.left() + ZoneBox.TITLE_INSET, title.middle()),
        title.width());
  }

  /** At the right of the title's line; absent if the title leaves it no room. */
  Optional<Rect> placeOfHint(Zone zone, Rect place, Rect title) {
    double right = place.right() - ZoneBox.TITLE_INSET;
    double left = right - sheet.type().width(zone.hint(words), type.hint());
    return left < title.right()
        ? Optional.empty()
        : Optional.of(new Rect(left, right, title.middle() - type.small() / 2, type.small()));
  }

  void drawHint(Zone zone, Rect place) {
    sheet.write(
        zone.hint(words),
        type.hint(),
        palette.muted(),
        new Point(place.left(), place.middle()),
        place.width());
  }

  private void centre(String text, TextStyle style, Colour colour, Point middle) {
    double width = sheet.type().width(text, style);
    sheet.write(text, style, colour, new Point(middle.x() - width / 2, middle.y()), width);
  }
}
