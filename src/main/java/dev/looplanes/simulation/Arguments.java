package dev.looplanes.simulation;

import java.util.List;
import java.util.regex.Pattern;

/** Splits a line of arguments at spaces, except within quotes. */
public final class Arguments {
  private static final Pattern WORD = Pattern.compile("(?:\"[^\"]*\"|'[^']*'|\\S)++");
  private static final Pattern QUOTED = Pattern.compile("\"([^\"]*)\"|'([^']*)'");

  private Arguments() {}

  public static List<String> split(String line) {
    return WORD.matcher(line)
        .results()
        .map(word -> QUOTED.matcher(word.group()).replaceAll("$1$2"))
        .toList();
  }
}
