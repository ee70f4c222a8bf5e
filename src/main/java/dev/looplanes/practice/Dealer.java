package dev.looplanes.practice;

import dev.looplanes.js.syntax.Source;
import dev.looplanes.misconceptions.Misconception;
import dev.looplanes.misconceptions.WrongModels;
import dev.looplanes.simulation.Settings;
import dev.looplanes.simulation.Simulator;
import dev.looplanes.trace.Output;
import dev.looplanes.trace.Trace;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CancellationException;

/** Deals puzzles, none twice. The same seed and the same wishes give the same ones. */
public final class Dealer {
  /** After so many programs it settles for its target alone, and takes more room if it must. */
  private static final int PATIENCE = 40;

  private final Simulator simulator;
  private final Random random;
  private final Set<String> dealt = new HashSet<>();

  public Dealer(Simulator simulator, long seed) {
    this.simulator = simulator;
    this.random = new Random(seed);
  }

  /** Blocks, and throws {@link CancellationException} if it is interrupted. */
  public Puzzle deal(Wish wish) {
    List<Misconception> models = wish.models();
    for (int tries = 0; !Thread.currentThread().isInterrupted(); tries++) {
      boolean isPatient = tries < PATIENCE;
      // A small level can run out of new programs for one model.
      ProgramWriter writer =
          new ProgramWriter(tries < PATIENCE / 2 ? wish.level() : Level.HARD, random);
      String program = writer.write(models);
      if (isPatient && writer.aimedAt(models) < wish.atLeast()) {
        continue;
      }
      Optional<Puzzle> puzzle =
          examine(program, models.get(0))
              .filter(one -> !isPatient || grants(one, wish))
              .filter(
                  one ->
                      simulator.outcomes(sourceOf(program), Settings.DEFAULT).verdict().isFixed());
      if (puzzle.isPresent()) {
        dealt.add(program);
        return puzzle.get();
      }
    }
    throw new CancellationException();
  }

  /** Two models with one answer would cost the learner a further puzzle to tell apart. */
  private static boolean grants(Puzzle puzzle, Wish wish) {
    List<Misconception> exposed =
        wish.models().stream().filter(puzzle.wrongAnswers()::containsKey).toList();
    return exposed.size() >= wish.atLeast()
        && (!wish.isSurvey() || exposed.stream().allMatch(puzzle::singlesOut));
  }

  private Optional<Puzzle> examine(String program, Misconception target) {
    if (dealt.contains(program)) {
      return Optional.empty();
    }
    Source source = sourceOf(program);
    Trace trace = simulator.run(source, Settings.DEFAULT);
    return Optional.of(
            new Puzzle(
                program,
                trace.outputs().stream().map(Output::text).toList(),
                target,
                WrongModels.outputsOf(simulator, source, Settings.DEFAULT, trace)))
        .filter(puzzle -> puzzle.singlesOut(target));
  }

  private static Source sourceOf(String program) {
    return new Source("main.js", program);
  }
}
