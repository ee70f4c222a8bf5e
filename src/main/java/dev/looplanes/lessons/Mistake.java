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
    BAD_HIDE,
    // From here on, only the teaching is affected.
    UNKNOWN_AXIS,
    UNPAIRED,
    NOT_IN_PROGRAM,
    UNKNOWN_VIEW,
    BAD_EXERCISE,
    BAD_CHOICES,
    BAD_GOAL,
    BAD_STOP,
    STOP_NOT_IN_PROGRAM,
    UNKNOWN_LOOK,
    STRAY_FIELD
  }

  /** Whether the program might be run with other settings than its author meant. */
  public boolean castsDoubtOnTheRun() {
    return kind.compareTo(Kind.UNKNOWN_AXIS) < 0;
  }
}
