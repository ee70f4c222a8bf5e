package dev.looplanes.export;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleConsumer;

/**
 * What an export has laid out, to look at or to write. All counts from 0. Any thread may use it.
 */
public interface Exported {
  /** How many pictures there are to look at. */
  int count();

  /** One of those pictures, at about this many pixels across. */
  BufferedImage paint(int picture, double width);

  /** The files that it takes when it is saved under this name. */
  List<Path> filesFor(Path file);

  /**
   * Writes one of those files, and leaves the stream open.
   *
   * @param progress told now and then what share of this file is done
   * @throws java.io.InterruptedIOException soon after the thread is interrupted
   */
  void write(int file, OutputStream out, DoubleConsumer progress) throws IOException;

  /** A file's name without its extension, which is what its export is named after. */
  static String stemOf(String name) {
    return name.replaceFirst("(?<=.)\\.[^.]*$", "");
  }
}
