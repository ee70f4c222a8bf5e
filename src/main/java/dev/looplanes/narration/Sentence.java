package dev.looplanes.narration;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Prose mixed with pieces of code, which a view sets in monospace. */
public record Sentence(List<Fragment> fragments) {
  /** A stretch that is all prose or all code. */
  public record Fragment(String text, boolean code) {}

  public Sentence {
    fragments = List.copyOf(fragments);
  }

  public static Sentence plain(String text) {
    return new Sentence(List.of(new Fragment(text, false)));
  }

  public static Sentence code(String text) {
    return new Sentence(List.of(new Fragment(text, true)));
  }

  /** From words in which backticks enclose code. */
  public static Sentence marked(String words) {
    String[] parts = words.split("`", -1);
    return new Sentence(
        IntStream.range(0, parts.length)
            .filter(i -> !parts[i].isEmpty())
            .mapToObj(i -> new Fragment(parts[i], i % 2 == 1))
            .toList());
  }

  /** What {@link #marked} reads. */
  public String withBackticks() {
    return fragments.stream()
        .map(part -> part.code ? "`" + part.text + "`" : part.text)
        .collect(Collectors.joining());
  }

  public String text() {
    return fragments.stream().map(Fragment::text).collect(Collectors.joining());
  }
}
