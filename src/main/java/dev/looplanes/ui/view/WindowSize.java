package dev.looplanes.ui.view;

import javafx.geometry.Rectangle2D;

/** The window's size in pixels when it is not maximised, and whether it is. */
public record WindowSize(int width, int height, boolean maximised) {
  private static final int LEAST_WIDTH = 480;
  private static final int LEAST_HEIGHT = 320;
  private static final double FIRST_SHARE = 0.85;

  /** Maximised, since everything scales with the window. */
  static WindowSize first(Rectangle2D screen) {
    return new WindowSize(
        (int) (screen.getWidth() * FIRST_SHARE), (int) (screen.getHeight() * FIRST_SHARE), true);
  }

  /** In the middle of the screen, and within it, since the last screen may have been larger. */
  Rectangle2D placedOn(Rectangle2D screen) {
    double across = Math.min(Math.max(width, LEAST_WIDTH), screen.getWidth());
    double down = Math.min(Math.max(height, LEAST_HEIGHT), screen.getHeight());
    return new Rectangle2D(
        screen.getMinX() + Math.floor((screen.getWidth() - across) / 2),
        screen.getMinY() + Math.floor((screen.getHeight() - down) / 2),
        across,
        down);
  }
}
