package dev.looplanes.simulation.search;

import dev.looplanes.host.bridge.Execution;
import dev.looplanes.js.value.Halt;
import dev.looplanes.loop.timing.Chance;
import dev.looplanes.loop.timing.Schedule;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.Variation;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.Function;

/** Runs the program for the search, and counts the work against its budget. */
final class Trials {
  /** Setting up a run takes about as long as this many instructions. */
  private static final long WORK_PER_RUN = 100_000;

  /** A short run does little twice, so its library code is far slower than the meter counts. */
  private static final int WORK_PER_LIBRARY_INSTRUCTION = 7;

  private static final long USUAL_BUDGET = 250_000_000;
  private static final int RUNS_OF_A_HEAVY_PROGRAM = 60;
  private static final int FEWEST_RUNS = 12;

  private final Function<Schedule, Execution> newRun;
  private final Set<Variation> drawn = EnumSet.noneOf(Variation.class);
  private long budget;
  private long spent;
  private long workOfARun;

  /**
   * @param mostWork the budget of a heavy program
   */
  Trials(Function<Schedule, Execution> newRun, long mostWork) {
    this.newRun = newRun;
    this.budget = mostWork;
  }

  /** The first run, which has only the program's own limit and sets the budget. */
  Trial likeliest() {
    Trial trial = run(Order.LIKELIEST, false, Long.MAX_VALUE);
    workOfARun = spent;
    budget = Math.min(budget, Math.max(USUAL_BUDGET, RUNS_OF_A_HEAVY_PROGRAM * workOfARun));
    return trial;
  }

  Trial run(Order order) {
    return run(order, false, limit());
  }

  /** The same run with its values a little off, as {@link Chance} describes. */
  Trial probe(Order order) {
    return run(order, true, limit());
  }

  /** A run that starts within the budget may end beyond it. */
  private long limit() {
    return budget + 2 * workOfARun;
  }

  private Trial run(Order order, boolean isProbe, long limit) {
    Schedule schedule =
        new Schedule(order.timing().newChoices(), new Chance(order.seed(), isProbe), true);
    Execution run = newRun.apply(schedule);
    Trace trace =
        run.run(
            () -> {
              if (spent + run.workDone() > limit) {
                throw new Halt.OutOfWork();
              }
            });
    spend(run.workDone() + WORK_PER_RUN + WORK_PER_LIBRARY_INSTRUCTION * run.libraryInstructions());
    drawn.addAll(schedule.drawn());
    Ending ending = trace.ending().orElseThrow();
    boolean isWhole = !ending.isUnfinished();
    return new Trial(order, schedule, Transcript.of(trace, run.placesOfWrites()), isWhole);
  }

  void spend(long work) {
    spent += work;
  }

  long spent() {
    return spent;
  }

  long budget() {
    return budget;
  }

  /** How many more runs like the first the budget has room for. */
  long runsLeft() {
    return (budget - spent) / workOfARun;
  }

  boolean areHeavy() {
    return workOfARun > budget / FEWEST_RUNS;
  }

  /** What any run so far has drawn on. */
  Set<Variation> drawn() {
    return drawn;
  }
}
