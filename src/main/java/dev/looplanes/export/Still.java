package dev.looplanes.export;

import dev.looplanes.export.Shelves.Chip;
import dev.looplanes.export.Shelves.Shelf;
import dev.looplanes.scene.draw.Colour;
import dev.looplanes.scene.draw.Face;
import dev.looplanes.scene.draw.Palette;
import dev.looplanes.scene.draw.Part;
import dev.looplanes.scene.draw.Point;
import dev.looplanes.scene.draw.Rect;
import dev.looplanes.scene.draw.Shape;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.draw.TextStyle;
import dev.looplanes.scene.timeline.BarPainter;
import java.util.ArrayList;
import java.util.List;

/** The lanes at one step: a row for each, in which its chips flow. */
final class Still implements Diagram {
  private static final double CAPTION = 22;
  private static final double CHIP = 25;
  private static final double BETWEEN = 6;
  private static final double PADDING = 8;
  private static final double POINTER = 18;
  private static final double LONGEST_LABEL = 230;
  private static final double MOST_AIR = 18;
  private static final TextStyle NAME = new TextStyle(Face.SEMI_BOLD, 14);
  private static final TextStyle NOTE = new TextStyle(Face.REGULAR, 12);

  private final Sheet sheet;
  private final String position;
  private final List<Shelf> shelves;
  private final int mostLines;
  private final double gutter;

  Still(Sheet sheet, ShownRun take, int mostLines) {
    Shelves source = new Shelves(take, sheet.narrator());
    this.sheet = sheet;
    this.position = source.position();
    this.shelves = source.all();
    this.mostLines = mostLines;
    this.gutter =
        POINTER
            + 12
            + shelves.stream()
                .mapToDouble(shelf -> sheet.type().width(shelf.name(), NAME))
                .max()
                .orElse(0);
  }

  /** For a full-length picture. */
  static Part onAPage(Sheet sheet, Subject subject) {
    return new Still(sheet, subject.first(), 6);
  }

  @Override
  public int wraps(double width) {
    return shelves.stream().anyMatch(shelf -> shown(flow(shelf, width)) < shelf.total()) ? 1 : 0;
  }

  @Override
  public double draw(Rect place) {
    Palette palette = sheet.palette();
    Point at = new Point(place.left() + gutter, place.top() + CAPTION / 2);
    sheet.write(position, PageLayout.CAPTION, palette.muted(), at, place.width() - gutter);
    double natural =
        CAPTION + shelves.stream().mapToDouble(shelf -> heightOf(flow(shelf, place.width()))).sum();
    double air = Math.max(0, Math.min(MOST_AIR, (place.height() - natural) / shelves.size()));
    double y = place.top() + CAPTION;
    for (Shelf shelf : shelves) {
      List<List<Chip>> lines = flow(shelf, place.width());
      Rect row = new Rect(place.left(), place.right(), y, heightOf(lines) + air);
      drawGround(shelf, row);
      drawChips(shelf, lines, new Point(place.left() + gutter, y + (air + BETWEEN) / 2));
      y = row.bottom();
    }
    sheet.fill(place.left(), y, place.width(), 1, 0, palette.rule());
    return y;
  }

  private static double heightOf(List<List<Chip>> lines) {
    return lines.size() * (CHIP + BETWEEN);
  }

  private static int shown(List<List<Chip>> lines) {
    return lines.stream().mapToInt(List::size).sum();
  }

  /** The last line keeps room to say how many chips are left out. */
  private List<List<Chip>> flow(Shelf shelf, double width) {
    List<List<Chip>> lines = new ArrayList<>(List.of(new ArrayList<>()));
    double x = gutter;
    for (Chip chip : shelf.chips()) {
      int after = shelf.total() - shown(lines) - 1;
      double kept =
          lines.size() == mostLines && after > 0
              ? sheet.type().width(more(after), NAME) + BETWEEN
              : 0;
      if (x + widthOf(chip) + kept > width) {
        if (lines.size() == mostLines) {
          break;
        }
        if (x > gutter) {
          lines.add(new ArrayList<>());
          x = gutter;
        }
      }
      lines.get(lines.size() - 1).add(chip);
      x += widthOf(chip) + BETWEEN;
    }
    int rest = shelf.total() - shown(lines);
    if (rest > 0 && x + sheet.type().width(more(rest), NAME) > width) {
      lines.add(List.of());
    }
    return lines;
  }

  private String more(int count) {
    return sheet.words().text("still.more", count);
  }

  private double widthOf(Chip chip) {
    double note = chip.note().isEmpty() ? 0 : PADDING + sheet.type().width(chip.note(), NOTE);
    return Math.min(LONGEST_LABEL, sheet.type().width(chip.label(), NAME)) + note + 2 * PADDING;
  }

  private void drawGround(Shelf shelf, Rect row) {
    Palette palette = sheet.palette();
    Colour colour = palette.of(shelf.lane());
    double y = row.middle();
    if (shelf.isActive()) {
      sheet.fill(row.left(), row.top(), row.width(), row.height(), 0, palette.tint(colour));
      double x = row.left() + 5;
      Shape.Line shaft =
          new Shape.Line(List.of(new Point(x, y), new Point(x + 1, y)), colour, 1, Shape.ALWAYS);
      sheet.add(
          new Shape.Arrow(
              shaft, List.of(new Point(x + 9, y), new Point(x, y - 6), new Point(x, y + 6))));
    }
    sheet.fill(row.left(), row.top(), row.width(), 1, 0, palette.rule());
    sheet.write(shelf.name(), NAME, colour, new Point(row.left() + POINTER, y), gutter);
  }

  private void drawChips(Shelf shelf, List<List<Chip>> lines, Point corner) {
    double x = corner.x();
    double top = corner.y() - CHIP - BETWEEN;
    for (List<Chip> line : lines) {
      x = corner.x();
      top += CHIP + BETWEEN;
      for (Chip chip : line) {
        draw(chip, new Rect(x, x + widthOf(chip), top, CHIP));
        x += widthOf(chip) + BETWEEN;
      }
    }
    int rest = shelf.total() - shown(lines);
    if (rest > 0) {
      sheet.write(
          more(rest), NAME, sheet.palette().muted(), new Point(x, top + CHIP / 2), LONGEST_LABEL);
    }
  }

  private void draw(Chip chip, Rect place) {
    Palette palette = sheet.palette();
    Colour colour = palette.of(chip.lane());
    Colour ground =
        switch (chip.look()) {
          case RUNNING -> colour;
          case READY -> palette.tint(colour);
          case WAITING -> palette.page();
        };
    Colour ink = chip.look() == Shelves.Look.RUNNING ? palette.page() : colour;
    sheet.add(
        BarPainter.box(
            place, 0, ground, colour, chip.look() == Shelves.Look.WAITING, Shape.ALWAYS));
    double x =
        sheet.write(
            chip.label(),
            NAME,
            ink,
            new Point(place.left() + PADDING, place.middle()),
            LONGEST_LABEL);
    sheet.write(chip.note(), NOTE, ink, new Point(x + PADDING, place.middle()), place.right() - x);
  }
}
