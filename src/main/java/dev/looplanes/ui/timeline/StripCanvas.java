package dev.looplanes.ui.timeline;

import dev.looplanes.scene.draw.Shape;
import dev.looplanes.scene.timeline.Strip;
import dev.looplanes.ui.common.FxFonts;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;

/** Draws the part of a strip that is scrolled into view, with what is yet to come hollow. */
final class StripCanvas extends Canvas {

  private final GraphicsContext graphics = getGraphicsContext2D();
  private final CanvasPainter painter;

  StripCanvas(FxFonts fonts) {
    painter = new CanvasPainter(graphics, fonts);
  }

  /** The scroll is in the strip's units, each of which takes {@code zoom} pixels. */
  void draw(Strip strip, double zoom, double scroll, int cursor) {
    graphics.clearRect(0, 0, getWidth(), getHeight());
    graphics.save();
    graphics.scale(zoom, zoom);
    graphics.translate(strip.gutter() - scroll, 0);
    for (Shape shape : strip.shapesBetween(scroll, scroll + getWidth() / zoom - strip.gutter())) {
      strip.asSeenFrom(cursor, shape).paintOn(painter);
    }
    graphics.restore();

    // Cheaper than a clip, which a canvas keeps as a mask of its own.
    graphics.clearRect(0, 0, strip.gutter() * zoom, getHeight());
    graphics.save();
    graphics.scale(zoom, zoom);
    strip.labels().forEach(label -> label.paintOn(painter));
    graphics.restore();
  }
}
