package dev.looplanes.trace;

import java.util.regex.Pattern;

/**
 * One write to the console.
 *
 * @param text as written, so usually with a final line feed
 * @param number that of the callback that wrote it, or 0
 * @param callback its id, or {@link Task#NOBODY}. It may be one of the runtime's own
 * @param step the index of the first step at which it is there
 */
public record Output(
    Channel channel, String text, Lane lane, long number, long callback, long at, int step) {
  /** A whole word with a digit in it, such as a time or a random id. */
  public static final Pattern VALUE = Pattern.compile("(?<![\\w.-])(?=[A-Za-z_.-]*+\\d)[\\w.-]++");

  private static final Pattern TERMINAL_COLOUR = Pattern.compile("\u001b\\[[0-9;]*m");

  /** Standard output or standard error. */
  public enum Channel {
    STDOUT,
    STDERR
  }

  /** The text without its final line feed. */
  public String display() {
    return text.endsWith("\n") ? text.substring(0, text.length() - 1) : text;
  }

  /** What a terminal would show of it, without the codes that set colours. */
  public String plain() {
    return withoutColours(display());
  }

  public static String withoutColours(String text) {
    return text.indexOf('\u001b') < 0 ? text : TERMINAL_COLOUR.matcher(text).replaceAll("");
  }
}
