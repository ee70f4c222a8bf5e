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
import dev.looplanes.trace.Lane;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Draws a zone without its chips, from its own corner. Its shape says what it is. */
final class ZonePainter {
  /** How far the spout of a short queue reaches towards the stack. */
  static final double SPOUT = 10;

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
                new Point(0, top),
                new Point(0, place.bottom()),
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

  void drawCard(ZoneBox box, Rect place, Rect title, boolean isActive) {
    Colour colour = palette.of(box.zone().lane());
    boolean isOutside = box.zone().role() == Lane.Role.OUTSIDE;
    Stroke edge =
        isActive
            ? Stroke.solid(colour, 3)
            : isOutside
                ? Stroke.thin(palette.rule())
                : Stroke.solid(palette.page().towards(colour, 0.6), 1.5);
    Colour ground = isActive ? palette.tint(colour) : isOutside ? palette.stripe() : palette.page();
    sheet.add(new Shape.Box(place, RADIUS, ground, edge, Shape.ALWAYS));
    if (box.zone().role() == Lane.Role.SHORT_QUEUE) {
      double y = place.middle();
      sheet.add(
          new Shape.Polygon(
              List.of(new Point(-SPOUT, y), new Point(0, y - 8), new Point(0, y + 8)),
              edge.colour(),
              Shape.ALWAYS));
    }
    sheet.write(
        box.title(),
        StageType.TITLE,
        colour,
        new Point(title.left() + ZoneBox.TITLE_INSET, title.middle()),
        title.width());
  }

  /** At the right of the title's line, if nothing is in its way. Gives where. */
  Optional<Rect> drawHint(Zone zone, Rect place, Rect title, List<Rect> chips) {
    String hint = zone.hint(words);
    double right = place.right() - ZoneBox.TITLE_INSET;
    Point start = new Point(right - sheet.type().width(hint, type.hint()), title.middle());
    Point end = new Point(right, title.middle());
    boolean isBelowTitle =
        chips.stream().allMatch(chip -> chip.top() >= title.bottom() - 0.01 && title.top() == 0);
    if (start.x() < title.right()
        || !(isBelowTitle
            || chips.stream().allMatch(chip -> chip.right() + ChipSizes.SPACE < start.x()))) {
      return Optional.empty();
    }
    sheet.write(hint, type.hint(), palette.muted(), start, end.x() - start.x());
    return Optional.of(new Rect(start.x(), end.x(), title.top(), title.height()));
  }

  /** Gives the place that its words take. */
  Rect drawCaption(LoopStatus loop, Rect place) {
    TextStyle style = loop.remarkLane() == null ? type.hint() : type.status();
    Colour colour = loop.remarkLane() == null ? palette.muted() : palette.of(loop.remarkLane());
    int room = (int) (place.height() / Zones.CAPTION_LINE) - 1;
    List<String> lines =
        new ArrayList<>(sheet.type().wrap(loop.remark(), style, place.width() + 0.01));
    if (lines.size() > room) {
      String rest = String.join("", lines.subList(room - 1, lines.size()));
      lines.subList(room - 1, lines.size()).clear();
      lines.add(sheet.type().fit(rest, style, place.width()));
    }
    double top = place.middle() - (lines.size() + 1) * Zones.CAPTION_LINE / 2;
    Point middle = new Point(place.centre().x(), top + Zones.CAPTION_LINE / 2);
    double width =
        centre(
            sheet.type().fit(loop.heading(), StageType.TITLE, place.width()),
            StageType.TITLE,
            palette.text(),
            middle);
    for (String line : lines) {
      middle = new Point(middle.x(), middle.y() + Zones.CAPTION_LINE);
      width = Math.max(width, centre(line.strip(), style, colour, middle));
    }
    return Rect.at(
        middle.x() - width / 2,
        top + ZoneBox.PADDING,
        width,
        (lines.size() + 1) * Zones.CAPTION_LINE - 2 * ZoneBox.PADDING);
  }

  /** Gives its width. */
  private double centre(String text, TextStyle style, Colour colour, Point middle) {
    double width = sheet.type().width(text, style);
    sheet.write(text, style, colour, new Point(middle.x() - width / 2, middle.y()), width);
    return width;
  }
}
