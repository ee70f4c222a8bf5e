package dev.looplanes.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.js.syntax.Source;
import dev.looplanes.practice.Dealer;
import dev.looplanes.practice.Mastery;
import dev.looplanes.practice.Puzzle;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds dealt puzzles to a real Node 24. Its name keeps it out of the default tests. */
class PuzzlesOnNode {
  private static final int OF_ONE_LEARNER = 10;

  @TempDir Path folder;

  @Test
  void everyAnswerIsWhatNodePrints() throws IOException, InterruptedException {
    Dealer dealer = new Dealer(new Simulation(), Long.getLong("seed", 1));
    Mastery mastery = Mastery.NONE;
    for (int dealt = 1; dealt <= Integer.getInteger("programs", 200); dealt++) {
      Puzzle puzzle = dealer.deal(mastery.wish());
      Source file = new Source("main.js", puzzle.fileText(dealt));

      assertThat(RealNode.run(file, Settings.DEFAULT, folder))
          .as(puzzle.program())
          .isEqualTo(new RecordedCase.Result(String.join("", puzzle.answer()), 0));
      mastery = dealt % OF_ONE_LEARNER == 0 ? Mastery.NONE : mastery.after(puzzle, puzzle.answer());
    }
  }
}
