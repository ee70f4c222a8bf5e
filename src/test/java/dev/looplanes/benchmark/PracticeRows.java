package dev.looplanes.benchmark;

import static dev.looplanes.benchmark.Samples.report;

import dev.looplanes.practice.Dealer;
import dev.looplanes.practice.Mastery;
import dev.looplanes.practice.Puzzle;
import dev.looplanes.simulation.Simulation;
import java.util.List;

/** How long a learner waits for a puzzle. */
final class PracticeRows {
  private static final int WARM_UP = 3;
  private static final int LEARNERS = 20;
  private static final int PUZZLES = 15;

  private PracticeRows() {}

  /** Every other learner gets each third puzzle wrong. */
  static void dealing() {
    Samples times = new Samples();
    for (int learner = -WARM_UP; learner < LEARNERS; learner++) {
      Dealer dealer = new Dealer(new Simulation(), learner);
      Mastery mastery = Mastery.NONE;
      while (mastery.answered() < PUZZLES) {
        long start = System.nanoTime();
        Puzzle puzzle = dealer.deal(mastery.wish());
        if (learner >= 0) {
          times.add(Samples.millisSince(start));
        }
        boolean misses = learner % 2 != 0 && mastery.answered() % 3 == 2;
        mastery = mastery.after(puzzle, misses ? List.of("") : puzzle.answer());
      }
    }
    report(
        "%d puzzles dealt: median %.0f ms, 95th percentile %.0f ms, longest %.0f ms",
        LEARNERS * PUZZLES, times.median(), times.percentile(95), times.percentile(100));
  }
}
