package dev.looplanes.practice;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.looplanes.misconceptions.Misconception;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A piece of a puzzle with places to fill, as {@code snippets.txt} describes them. */
record Snippet(List<Misconception> exposes, String text) {
  private static final Pattern PRINT = Pattern.compile("\\b(LOG|LETTER|MICRO|TICK|MACRO)\\b");

  static final Snippet LOG = new Snippet(List.of(), "LOG;");
  static final List<Snippet> ALL = read();

  int lines() {
    return (int) text.lines().count();
  }

  int prints() {
    return (int) PRINT.matcher(text).results().count();
  }

  private static List<Snippet> read() {
    try (InputStream in = requireNonNull(Snippet.class.getResourceAsStream("snippets.txt"))) {
      return Stream.of(new String(in.readAllBytes(), UTF_8).split("\\R== ", -1))
          .skip(1)
          .map(entry -> entry.split("\\R", 2))
          .map(
              parts ->
                  new Snippet(
                      Stream.of(parts[0].split(" ", -1)).map(Misconception::valueOf).toList(),
                      parts[1].strip()))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
