package dev.looplanes.ui.practice;

import dev.looplanes.practice.Mastery;
import java.util.List;
import java.util.stream.Stream;

/**
 * All that is kept of a learner's practice. The rounds are in the order in which they were played.
 */
record PracticeRecord(Mastery mastery, List<RoundResult> rounds) {
  static final PracticeRecord NONE = new PracticeRecord(Mastery.NONE, List.of());

  PracticeRecord with(Mastery other) {
    return new PracticeRecord(other, rounds);
  }

  PracticeRecord plus(RoundResult round) {
    return new PracticeRecord(mastery, Stream.concat(rounds.stream(), Stream.of(round)).toList());
  }
}
