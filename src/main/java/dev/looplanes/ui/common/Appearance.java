package dev.looplanes.ui.common;

import dev.looplanes.scene.draw.Palette;
import javafx.geometry.Dimension2D;

/**
 * All that decides which stylesheets apply, and the one font size.
 *
 * @param zoom in percent
 */
public record Appearance(boolean dark, boolean projecting, int zoom) {
  public static final int NO_ZOOM = 100;

  /** What each layout needs, in em. The projector's gives 18 px at 1280×720. */
  private static final Dimension2D DESK = new Dimension2D(85, 51);

  private static final Dimension2D PROJECTOR = new Dimension2D(64, 40);
  private static final double SMALLEST_EM = 9;

  public Palette theme() {
    return dark ? Palette.DARK : Palette.LIGHT;
  }

  /** Whether captions must give way to larger text. */
  public boolean isCompact() {
    return projecting || zoom > NO_ZOOM;
  }

  /** In halves of a pixel, so that dragging the window's edge does not restyle it at every move. */
  double emFor(double width, double height) {
    Dimension2D room = projecting ? PROJECTOR : DESK;
    double fitting = Math.min(width / room.getWidth(), height / room.getHeight());
    return Math.floor(Math.max(SMALLEST_EM, fitting) * zoom / NO_ZOOM * 2) / 2;
  }
}
