package dev.looplanes.export;

import java.util.Locale;

/** What a worksheet is printed on. */
public enum Paper {
  A4(210, 297),
  LETTER(215.9, 279.4);

  /** A page is laid out in the pixels of CSS. */
  private static final double PIXELS_TO_A_MILLIMETRE = 96 / 25.4;

  private final double across;
  private final double down;

  Paper(double across, double down) {
    this.across = across;
    this.down = down;
  }

  /** Its name on the command line and in CSS. */
  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Rounded down, as is the height, so that no page spills on to another. */
  int width() {
    return (int) (across * PIXELS_TO_A_MILLIMETRE + 1e-6);
  }

  int height() {
    return (int) (down * PIXELS_TO_A_MILLIMETRE + 1e-6);
  }
}
