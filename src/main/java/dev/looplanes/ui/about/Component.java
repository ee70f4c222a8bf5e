package dev.looplanes.ui.about;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Other people's work that ships with Looplanes: one row of {@code licences/index.txt}.
 *
 * @param files the resources that hold its notices and its licence
 * @param artifacts each of its jars as {@code group:artifact}
 */
record Component(String name, String licence, List<String> files, List<String> artifacts) {
  /** Stands in the index for the notices that the running Java carries. */
  private static final String RUNTIME_NOTICES = "(runtime)";

  private static final String RULE = "\n\n" + "-".repeat(72) + "\n\n";

  static List<Component> all() {
    return resource("licences/index.txt")
        .lines()
        .filter(line -> !line.isBlank() && !line.startsWith("#"))
        .map(line -> line.split("\\s*\\|\\s*", -1))
        .map(cells -> new Component(cells[0], cells[1], words(cells[2]), words(cells[3])))
        .toList();
  }

  String text() {
    return files.stream()
        .flatMap(
            file ->
                file.equals(RUNTIME_NOTICES)
                    ? runtimeNotices().stream()
                    : Stream.of(resource(file)))
        .map(text -> text.replace('\f', '\n').stripTrailing())
        .distinct()
        .collect(joining(RULE));
  }

  private static List<String> words(String cell) {
    return cell.isEmpty() ? List.of() : List.of(cell.split("\\s+"));
  }

  /** They differ by vendor and release, so they are read where the runtime keeps them. */
  private static List<String> runtimeNotices() {
    List<String> notices = new ArrayList<>();
    try (Stream<Path> found = Files.walk(Path.of(System.getProperty("java.home"), "legal"))) {
      for (Path file : found.filter(Component::isRuntimeNotice).sorted().toList()) {
        notices.add(new String(Files.readAllBytes(file), UTF_8));
      }
    } catch (IOException e) {
      // A distribution may keep them with its own documentation. The licence is still shown.
      return List.of();
    }
    return notices;
  }

  private static boolean isRuntimeNotice(Path file) {
    return Files.isRegularFile(file) && file.toString().endsWith(".md");
  }

  private static String resource(String name) {
    try (InputStream in = Component.class.getResourceAsStream("/dev/looplanes/" + name)) {
      return new String(requireNonNull(in, name).readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
