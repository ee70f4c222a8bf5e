package dev.looplanes.ui.files;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The list of files that were last opened or saved, the latest first. */
public final class RecentFiles {
  public static final int MOST = 8;

  private RecentFiles() {}

  public static List<Path> with(Path latest, List<Path> earlier) {
    return Stream.concat(Stream.of(latest.normalize()), earlier.stream())
        .distinct()
        .limit(MOST)
        .toList();
  }
}
