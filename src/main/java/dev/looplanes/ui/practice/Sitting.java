package dev.looplanes.ui.practice;

import java.time.Duration;

/**
 * The puzzles since the learner began to practise.
 *
 * @param number of the one that is open, from 1
 * @param spent on puzzles while they were unanswered, as of the last look at the clock
 */
record Sitting(boolean isTimed, int number, int right, Duration spent, Status status) {
  /** Of the puzzle that is open. */
  enum Status {
    OPEN,
    RIGHT,
    WRONG,
    /** The learner saw some of the output first, so it counts for nothing. */
    SEEN
  }

  static Sitting begin(boolean isTimed) {
    return new Sitting(isTimed, 1, 0, Duration.ZERO, Status.OPEN);
  }

  Sitting next() {
    return new Sitting(isTimed, number + 1, right, spent, Status.OPEN);
  }

  Sitting ending(Status outcome) {
    return new Sitting(isTimed, number, right + (outcome == Status.RIGHT ? 1 : 0), spent, outcome);
  }

  Sitting after(Duration more) {
    Duration sum = spent.plus(more);
    return new Sitting(
        isTimed,
        number,
        right,
        sum.compareTo(RoundResult.ALLOWED) < 0 ? sum : RoundResult.ALLOWED,
        status);
  }

  Duration left() {
    return RoundResult.ALLOWED.minus(spent);
  }

  boolean isAtItsLast() {
    return isTimed && (number == RoundResult.PUZZLES || left().isZero());
  }
}
