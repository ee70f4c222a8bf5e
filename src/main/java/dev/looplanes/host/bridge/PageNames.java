package dev.looplanes.host.bridge;

import dev.looplanes.trace.Environment;
import java.util.Set;

/** The globals that give a program away as one for a page. */
public final class PageNames {
  /** Of the window's plain words, those that a program is unlikely to mean as its own variable. */
  private static final Set<String> TELLING_WORDS =
      Set.of("alert", "confirm", "document", "prompt", "scheduler", "window");

  private PageNames() {}

  /** Whether a program that misses this global was surely written for a browser. */
  public static boolean tellsOfAPage(String name) {
    return TELLING_WORDS.contains(name)
        || (name.chars().anyMatch(Character::isUpperCase)
            && MemberList.of(Environment.BROWSER).namesOf("globalThis").contains(name));
  }
}
