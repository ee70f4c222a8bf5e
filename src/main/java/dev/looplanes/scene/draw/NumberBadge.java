package dev.looplanes.scene.draw;

import dev.looplanes.narration.Narrator;

/** A callback's number, in a pill and after a "#", so that nobody takes it for what it prints. */
public record NumberBadge(long number, double size) {
  private static final double HEIGHT = 1.2;
  private static final double PADDING = 0.3;

  public String text(Narrator narrator) {
    return "#" + narrator.count(number);
  }

  public double width(Sheet sheet) {
    return sheet.type().width(text(sheet.narrator()), style()) + 2 * PADDING * size;
  }

  /** From the given point rightwards, centred on its height. Gives the x at which it ends. */
  public double draw(Sheet sheet, Point at, Colour ground, Colour ink, int step) {
    double height = HEIGHT * size;
    Rect place = new Rect(at.x(), at.x() + width(sheet), at.y() - height / 2, height);
    sheet.add(new Shape.Box(place, height / 2, ground, null, step));
    sheet.add(
        sheet
            .type()
            .set(text(sheet.narrator()), style(), ink, at.x() + PADDING * size, at.y(), step));
    return place.right();
  }

  private TextStyle style() {
    return new TextStyle(Face.BOLD, size);
  }
}
