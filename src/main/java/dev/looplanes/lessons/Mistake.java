package dev.looplanes.lessons;

/**
 * Something wrong in a lesson's comment.
 *
 * @param text the part of the line that is wrong
 */
public record Mistake(int line, Kind kind, String text) {
  /** What is wrong. */
  public enum Kind {
    NOT_AT_THE_END,
    NOT_A_FIELD,
    UNKNOWN_FIELD,
    REPEATED_FIELD,
    UNKNOWN_FORMAT,
    UNKNOWN_RUNTIME,
    UNKNOWN_MODULE,
    NO_ES_MODULES,
    BAD_SIGNAL,
    BAD_REQUEST,
    TOO_MANY_REQUESTS,
    BAD_REPLY,
    UNKNOWN_AXIS,
    UNPAIRED,
    NOT_IN_PROGRAM
  }

  /** Whether the program might be run with other settings than its author meant. */
  public boolean castsDoubtOnTheRun() {
    return kind != Kind.UNPAIRED && kind != Kind.NOT_IN_PROGRAM && kind != Kind.UNKNOWN_AXIS;
  }
}
