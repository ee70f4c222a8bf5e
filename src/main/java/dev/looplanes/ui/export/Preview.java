package dev.looplanes.ui.export;

import dev.looplanes.export.ExportOptions.FileType;
import dev.looplanes.export.Exported;
import java.awt.image.BufferedImage;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;

/** One of an export's pictures, counted from 0, painted for the screen. */
record Preview(Exported exported, FileType type, int page, Image image) {

  static Image imageOf(Exported exported, int page, double width) {
    BufferedImage painted = exported.paint(page, width);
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
