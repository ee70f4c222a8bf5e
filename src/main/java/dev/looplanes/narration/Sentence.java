package dev.looplanes.narration;

import java.util.List;
import java.util.stream.Collectors;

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

  public String text() {
    return fragments.stream().map(Fragment::text).collect(Collectors.joining());
  }
}
