package dev.looplanes.export;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds what an earlier export under the same name wrote, and a later one has not replaced. */
public final class StalePages {
  private StalePages() {}

  /**
   * In order of name: {@code OUT.png} itself and the numbered pages beside it, but for those just
   * written. None if the folder cannot be read.
   *
   * @param chosen the name that {@link Exported#filesFor} was given
   */
  public static List<Path> beside(Path chosen, Collection<Path> written) {
    String name = nameOf(chosen);
    int dot = name.lastIndexOf('.') < 0 ? name.length() : name.lastIndexOf('.');
    Pattern page =
        Pattern.compile(
            Pattern.quote(name.substring(0, dot))
                + "(-(?!0+\\b)[0-9]{2,3})?"
                + Pattern.quote(name.substring(dot)));
    Set<String> fresh = written.stream().map(StalePages::nameOf).collect(Collectors.toSet());
    try (Stream<Path> files = Files.list(chosen.resolveSibling("."))) {
      return files
          .map(StalePages::nameOf)
          .filter(file -> page.matcher(file).matches() && !fresh.contains(file))
          .sorted()
          .map(chosen::resolveSibling)
          .filter(Files::isRegularFile)
          .toList();
    } catch (IOException | UncheckedIOException unreadable) {
      return List.of();
    }
  }

  private static String nameOf(Path file) {
    return String.valueOf(file.getFileName());
  }
}
