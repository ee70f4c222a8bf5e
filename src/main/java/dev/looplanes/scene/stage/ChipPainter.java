package dev.looplanes.scene.stage;

import dev.looplanes.narration.Sentence;
import dev.looplanes.scene.draw.Colour;
import dev.looplanes.scene.draw.Palette;
import dev.looplanes.scene.draw.Point;
import dev.looplanes.scene.draw.Rect;
import dev.looplanes.scene.draw.Shape;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.draw.Stroke;
import dev.looplanes.scene.stage.layout.ChipSizes;
import dev.looplanes.scene.stage.layout.StageType;
import dev.looplanes.scene.stage.state.Chip;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.StreamBuffer;

/** Draws a chip . */
final class ChipPainter {
  private static final double RADIUS = 6;
  private static final double GAUGE = 3;
  private static final double HALO = 3.5;

  private record Colours(Colour ground, Stroke edge, Colour label, Colour status) {}

  private final Sheet sheet;
  private final Palette palette;
  private final StageType type;
  private final ChipSizes sizes;

  ChipPainter(Sheet sheet, StageType type) {
    this.sheet = sheet;
    this.palette = sheet.palette();
    this.type = type;
    this.sizes = new ChipSizes(sheet, type);
  }

  private Colours coloursOf(Chip chip) {
    StreamBuffer buffer = chip.buffer();
    Colour lane =
        buffer != null && buffer.pushesBack() ? palette.caution() : palette.of(chip.lane());
    Colour page = palette.page();
    return switch (chip.activity()) {
      case READY, CALLING ->
          new Colours(palette.tint(lane), Stroke.solid(lane, 1.5), palette.text(), lane);
      case WAITING -> new Colours(page, new Stroke(lane, 1.5, true), palette.text(), lane);
      case RUNNING -> new Colours(lane, Stroke.solid(lane, 1.5), page, page);
      case BUILT_IN ->
          new Colours(page, Stroke.solid(palette.text(), 2), palette.text(), palette.text());
      case GONE, VACATED ->
          new Colours(page, new Stroke(palette.muted(), 1, true), palette.muted(), palette.muted());
      case FREE ->
          new Colours(
              page,
              new Stroke(page.towards(palette.muted(), 0.4), 1, true),
              palette.muted(),
              palette.muted());
    };
  }

  /** The chip that has just moved has a halo. */
  void draw(Chip chip, ChipSizes.Setting setting, Rect place, boolean hasMoved) {
    Colours colours = coloursOf(chip);
    if (hasMoved && chip.activity() != Chip.Activity.GONE) {
      sheet.add(
          new Shape.Box(
              place.grown(HALO),
              RADIUS + HALO,
              palette.page().towards(palette.of(chip.lane()), 0.4),
              null,
              Shape.ALWAYS));
    }
    sheet.add(new Shape.Box(place, RADIUS, colours.ground, colours.edge, Shape.ALWAYS));
    if (chip.activity() == Chip.Activity.VACATED) {
      return;
    }
    StreamBuffer buffer = chip.buffer();
    if (buffer != null && buffer.size() > 0) {
      // Below the words, so that its end never cuts through them.
      double width = Math.max(GAUGE, (place.width() - 2 * RADIUS) * buffer.fullness());
      sheet.fill(
          place.left() + RADIUS,
          place.bottom() - GAUGE - 1,
          width,
          GAUGE,
          GAUGE / 2,
          colours.status);
    }
    double first = place.top() + ChipSizes.ONE_LINE / 2;
    double last = place.bottom() - ChipSizes.ONE_LINE / 2;
    double left = place.left() + ChipSizes.PADDING;
    double right = place.right() - ChipSizes.PADDING;
    double afterBadge = left;
    if (chip.number() > 0) {
      boolean isSolid = chip.activity() == Chip.Activity.RUNNING;
      afterBadge =
          ChipSizes.SPACE
              + sizes
                  .badgeOf(chip)
                  .draw(
                      sheet,
                      new Point(left, last),
                      colours.status,
                      isSolid ? colours.ground : palette.page(),
                      Shape.ALWAYS);
    }
    double end = left;
    for (int i = 0; i < setting.lines().size(); i++) {
      Point at = new Point(setting.hasNoteBelow() ? left : afterBadge, first + i * ChipSizes.LINE);
      end = sheet.write(setting.lines().get(i), StageType.LABEL, colours.label, at, right - at.x());
    }
    if (chip.isNext()) {
      right = drawNextTag(new Point(right, last)) - ChipSizes.SPACE;
    }
    double from =
        setting.hasNoteBelow()
            ? afterBadge
            : Math.max(end, right - sizes.widthOfStatus(chip.status()));
    sheet.write(chip.status(), type.status(), colours.status, new Point(from, last), right - from);
  }

  /** Leftwards from the point. Gives the x at which it begins. */
  private double drawNextTag(Point end) {
    double height = ChipSizes.LINE - 1;
    Rect tag =
        new Rect(end.x() - sizes.widthOfNextTag() + 2, end.x() + 2, end.y() - height / 2, height);
    sheet.add(new Shape.Box(tag, 4, palette.text(), null, Shape.ALWAYS));
    sheet.write(
        sheet.words().text("chip.next"),
        type.status(),
        palette.page(),
        new Point(tag.left() + 5, end.y()),
        tag.width());
    return tag.left();
  }

  /** After the same tag that the chip has. */
  void drawOutlook(Sentence next, Rect place) {
    double x = place.left() + sizes.widthOfNextTag();
    drawNextTag(new Point(x - 2, place.middle()));
    x += ChipSizes.SPACE;
    for (Sentence.Fragment fragment : next.fragments()) {

      x =
          sheet.write(
              fragment.text(),
              StageType.of(fragment),
              palette.text(),
              new Point(x, place.middle()),
              place.right() - x);
    }
  }

  void drawOverflow(String text, Lane lane, Rect place) {
    Colour colour = palette.of(lane);
    sheet.add(
        new Shape.Box(
            place,
            RADIUS,
            palette.page(),
            Stroke.thin(palette.page().towards(colour, 0.5)),
            Shape.ALWAYS));
    sheet.write(
        text,
        type.status(),
        colour,
        new Point(place.centre().x() - sizes.widthOfStatus(text) / 2, place.middle()),
        place.width());
  }
}
