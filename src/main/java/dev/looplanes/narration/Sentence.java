package dev.looplanes.narration;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Prose mixed with pieces of code, which a view sets in monospace. */
public record Sentence(List<Fragment> fragments) {
  private static final Pattern BULLET = Pattern.compile("(?:•|\\d{1,2}[.)]) ");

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

  /** Cut at each line break. An empty one stands between two paragraphs. */
  public List<Sentence> lines() {
    List<Sentence> lines = new ArrayList<>();
    List<Fragment> line = new ArrayList<>();
    for (Fragment fragment : fragments) {
      String[] pieces = fragment.text.split("\n", -1);
      for (int i = 0; i < pieces.length; i++) {
        if (i > 0) {
          lines.add(new Sentence(line));
          line.clear();
        }
        if (!pieces[i].isEmpty()) {
          line.add(new Fragment(pieces[i], fragment.code));
        }
      }
    }
    lines.add(new Sentence(line));
    return lines;
  }

  /** The bullet or number, with its space, if this line is an item of a list; else empty. */
  public String bullet() {
    Matcher bullet =
        BULLET.matcher(fragments.isEmpty() || fragments.get(0).code ? "" : fragments.get(0).text);
    return bullet.lookingAt() ? bullet.group() : "";
  }

  public String text() {
    return fragments.stream().map(Fragment::text).collect(Collectors.joining());
  }
}
