package dev.looplanes.practice;

/** How large a puzzle may be. */
public enum Level {
  FIRST(7, 5),
  EASY(12, 6),
  MEDIUM(14, 7),
  HARD(14, 9);

  final int mostLines;
  final int mostPrints;

  Level(int mostLines, int mostPrints) {
    this.mostLines = mostLines;
    this.mostPrints = mostPrints;
  }

  /** From 0, the first, to just under 1. */
  public static Level at(double share) {
    return values()[(int) (share * values().length)];
  }
}
