package dev.looplanes.trace;

import java.util.regex.Pattern;

/**
 * One write to the console.
 *
 * @param text as written, so usually with a final line feed
 * @param number that of the callback that wrote it, or 0
 * @param step the index of the first step at which it is there
 */
public record Output(Channel channel, String text, Lane lane, long number, int step) {
  /** A whole word with a digit in it, such as a time or a random id. */
  public static final Pattern VALUE = Pattern.compile("(?<![\\w.-])(?=[A-Za-z_.-]*+\\d)[\\w.-]++");

  /** Standard output or standard error. */
  public enum Channel {
    STDOUT,
    STDERR
  }

  /** The text without its final line feed. */
  public String display() {
    return text.endsWith("\n") ? text.substring(0, text.length() - 1) : text;
  }
}
