package dev.looplanes.ui.export;

import dev.looplanes.export.Pages;
import java.awt.image.BufferedImage;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;

/** One page of a picture, counted from 0, painted for the screen. */
record Preview(Pages pages, int page, Image image) {

  static Image imageOf(Pages pages, int page, double width) {
    BufferedImage painted = pages.paint(page, width);
    int across = painted.getWidth();
    WritableImage image = new WritableImage(across, painted.getHeight());
    int[] row = new int[across];
    for (int y = 0; y < painted.getHeight(); y++) {
      painted.getRGB(0, y, across, 1, row, 0, across);
      image
          .getPixelWriter()
          .setPixels(0, y, across, 1, PixelFormat.getIntArgbInstance(), row, 0, across);
    }
    return image;
  }
}
