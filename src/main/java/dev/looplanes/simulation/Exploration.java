package dev.looplanes.simulation;

import dev.looplanes.host.bridge.Execution;
import dev.looplanes.loop.Choices;
import dev.looplanes.simulation.Outcomes.Outcome;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Limit;
import dev.looplanes.trace.Output;
import dev.looplanes.trace.Trace;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Finds a program's orders by running it again with other choices, fewest departures first. */
final class Exploration {
  private static final int MOST_DEPARTURES = 2;
  private static final int MOST_RUNS = 5000;
  private static final int MOST_OUTCOMES = 64;

  /** Setting up a run takes about as long as this many instructions. */
  private static final long WORK_PER_RUN = 100_000;

  private final Function<Choices, Execution> newRun;
  private final List<Outcome> outcomes = new ArrayList<>();
  private final Set<String> printed = new HashSet<>();
  private final Set<String> shapes = new HashSet<>();
  private long workLeft;
  private boolean complete = true;
  private boolean skippedRepeats;

  Exploration(Function<Choices, Execution> newRun, long budget) {
    this.newRun = newRun;
    this.workLeft = budget;
  }

  Outcomes explore() {
    Deque<List<Integer>> untried = new ArrayDeque<>();
    if (tryOut(Order.LIKELIEST, Choices.DEFAULT)) {
      untried.add(List.of());
    }
    int runs = 0;
    while (!untried.isEmpty()
        && workLeft > 0
        && runs++ < MOST_RUNS
        && outcomes.size() < MOST_OUTCOMES
        && !Thread.currentThread().isInterrupted()) {
      List<Integer> departures = untried.remove();
      Replay replay = new Replay(departures);
      if (tryOut(new Order(departures), replay)) {
        addFollowers(departures, replay.offers(), untried);
      }
      complete &= !replay.isOverwhelmed();
      skippedRepeats |= replay.skippedRepeats();
    }
    // Where the rounds that were tried differ, those that were not may differ too.
    return new Outcomes(
        List.copyOf(outcomes),
        complete && untried.isEmpty() && !(skippedRepeats && outcomes.size() > 1));
  }

  private void addFollowers(List<Integer> departures, int offers, Deque<List<Integer>> untried) {
    int first = departures.isEmpty() ? 0 : departures.get(departures.size() - 1) + 1;
    for (int offer = first;
        offer < offers && departures.size() < MOST_DEPARTURES && untried.size() <= MOST_RUNS;
        offer++) {
      untried.add(Stream.concat(departures.stream(), Stream.of(offer)).toList());
    }
  }

  /** False if Looplanes had to stop the run, which then shows nothing about the program. */
  private boolean tryOut(Order order, Choices choices) {
    Execution run = newRun.apply(choices);
    Trace trace = run.run(() -> {});
    workLeft -= run.workDone() + WORK_PER_RUN;
    Ending ending = trace.ending().orElseThrow();
    boolean ranWhole =
        !ending.isCutShort()
            || (ending instanceof Ending.LimitReached reached
                && reached.limit() == Limit.WAITING_FOREVER);
    complete &= ranWhole;
    String stdout = trace.textOn(Output.Channel.STDOUT);
    // Runs that differ only in what the clock read are one order.
    boolean isNew =
        printed.add(ending.status() + " " + stdout)
            && (shapes.add(
                    ending.status() + " " + stdout.replaceAll("[\\d.]+", "#") + run.printers())
                || !run.hasReadTheClock());
    if (outcomes.isEmpty() || (isNew && ranWhole)) {
      outcomes.add(
          new Outcome(order, stdout, trace.textOn(Output.Channel.STDERR), ending.status()));
    }
    return ranWhole;
  }
}
