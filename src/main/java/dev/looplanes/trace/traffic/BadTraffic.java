package dev.looplanes.trace.traffic;

/** A request or a reply that cannot be read. */
public final class BadTraffic extends Exception {
  private static final long serialVersionUID = 1;
  private static final int LONGEST_QUOTE = 60;

  /** What is wrong. */
  public enum Kind {
    METHOD,
    PATH,
    TIMING,
    /** A time that is no number with a unit, is too long, or is zero where it may not be. */
    TIME,
    TOO_MANY,
    TARGET,
    REPLY,
    STATUS,
    FAILURE
  }

  private final Kind kind;
  private final String text;

  BadTraffic(Kind kind, String text) {
    this.kind = kind;
    this.text = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "…" : text;
  }

  public Kind kind() {
    return kind;
  }

  /** The part that is wrong. */
  public String text() {
    return text;
  }
}
