package dev.looplanes.host.bridge;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The members that Chromium's window, document and elements have, whether or not they are
 * simulated.
 */
public final class PageNames {
  /** Of the window's plain words, those that a program is unlikely to mean as its own variable. */
  private static final Set<String> TELLING_WORDS =
      Set.of("alert", "confirm", "document", "prompt", "scheduler", "window");

  private static final Map<String, List<String>> BY_INTERFACE = new ConcurrentHashMap<>();

  private PageNames() {}

  public static List<String> of(String type) {
    return BY_INTERFACE.computeIfAbsent(
        type,
        key ->
            List.of(
                ResourceBundle.getBundle("dev.looplanes.host.browser.members", Locale.ROOT)
                    .getString(key)
                    .split(" +")));
  }

  /** Whether a program that misses this global was surely written for a browser. */
  public static boolean tellsOfAPage(String name) {
    return TELLING_WORDS.contains(name)
        || (name.chars().anyMatch(Character::isUpperCase) && of("window").contains(name));
  }
}
