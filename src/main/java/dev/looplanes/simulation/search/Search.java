package dev.looplanes.simulation.search;

import dev.looplanes.host.bridge.Execution;
import dev.looplanes.js.value.Halt;
import dev.looplanes.loop.Clock;
import dev.looplanes.loop.Cost;
import dev.looplanes.loop.timing.Chance;
import dev.looplanes.loop.timing.Schedule;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Limit;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.Variation;
import dev.looplanes.trace.Verdict;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Finds a program's orders in three ways: by drawing its random values anew, by departing from the
 * quickest run in every way that could change something, and by sampling all timings at once.
 */
public final class Search {
  private static final int MOST_ORDERS = 64;

  /** A departure that leads to a new order is free. This many others are tried together. */
  private static final int MOST_IDLE_DEPARTURES = 2;

  private static final int SEEDS_FOR_CHANCE = 150;
  private static final int SEEDS_FOR_OTHER_VALUES = 8;
  private static final int SAMPLED_RUNS = 24;

  /** Setting up a run takes about as long as this many instructions. */
  private static final long WORK_PER_RUN = 100_000;

  /** A short run does little twice, so its library code is far slower than the meter counts. */
  private static final int WORK_PER_LIBRARY_INSTRUCTION = 4;

  /** Sampling stops early in a heavy program, once it has had the runs with the extremes. */
  private static final long WORK_OF_SAMPLING = 30_000_000;

  private static final int FEWEST_SAMPLES = 2;
  private static final int FEWEST_RUNS = 12;
  private static final long USUAL_BUDGET = 250_000_000;
  private static final int RUNS_OF_A_HEAVY_PROGRAM = 60;

  /**
   * A run that is waiting to be tried.
   *
   * @param since the time of its last departure. Earlier ones are tried from elsewhere
   * @param idle how many of its other departures led to no new order
   */
  private record Candidate(
      Order.Quickest timing,
      Set<Variation> sources,
      long since,
      boolean endsInAStall,
      int idle,
      long number) {
    Candidate with(Departure departure, int idle, long number) {
      Map<Object, Long> departures = new HashMap<>(timing.departures());
      departures.putAll(departure.settings());
      Set<Variation> all = EnumSet.of(departure.source());
      all.addAll(sources);
      return new Candidate(
          new Order.Quickest(timing.pace(), departures),
          all,
          departure.at(),
          departure.source() == Variation.SPEED || departure.source() == Variation.PAGE,
          idle,
          number);
    }
  }

  private final Function<Schedule, Execution> newRun;
  private final Findings findings = new Findings();
  private final Set<Verdict.Gap> gaps = EnumSet.noneOf(Verdict.Gap.class);
  private final Set<Variation> drawn = EnumSet.noneOf(Variation.class);
  private final Set<Variation> varied = EnumSet.noneOf(Variation.class);
  private final Queue<Candidate> untried =
      new PriorityQueue<>(
          Comparator.comparingInt(Candidate::idle).thenComparingLong(Candidate::number));
  private final Set<Order.Quickest> planned = new HashSet<>();
  private final Set<Long> courses = new HashSet<>();
  private final Set<Long> callbackOrders = new HashSet<>();
  private long budget;
  private long spent;
  private long workOfARun;
  private boolean skippedSome;

  /**
   * @param budget the most work that it may do, if the program is a heavy one
   */
  public Search(Function<Schedule, Execution> newRun, long budget) {
    this.newRun = newRun;
    this.budget = budget;
  }

  public Outcomes outcomes() {
    Trial likeliest = run(Order.LIKELIEST, false);
    findings.learnValuesFrom(likeliest);
    findings.add(likeliest);
    if (!likeliest.isWhole()) {
      gaps.add(Verdict.Gap.CUT_SHORT);
    } else if (!drawn.isEmpty() || likeliest.schedule().scheduled().size() > 1) {
      workOfARun = spent;
      budget = Math.min(budget, Math.max(USUAL_BUDGET, RUNS_OF_A_HEAVY_PROGRAM * workOfARun));
      drawValuesAnew();
      depart();
      sample();
    }
    return new Outcomes(findings.outcomes(), verdict());
  }

  private void drawValuesAnew() {
    boolean byChance = drawn.contains(Variation.CHANCE);
    int seeds =
        byChance
            ? SEEDS_FOR_CHANCE
            : Collections.disjoint(drawn, Trial.VALUES) ? 0 : SEEDS_FOR_OTHER_VALUES;
    long enough = spent + (byChance ? budget / 3 : WORK_OF_SAMPLING);
    for (int seed = 1; seed <= seeds && maySample(seed - 1, enough); seed++) {
      tryOut(new Order(new Order.Usual(), seed));
    }
  }

  private void depart() {
    long allowance = budget - WORK_OF_SAMPLING;
    plan(new Candidate(new Order.Quickest(1, Map.of()), Set.of(), 0, false, -1, 0));
    while (!untried.isEmpty() && mayGoOn(allowance)) {
      Candidate candidate = untried.remove();
      boolean cannotFinish =
          drawn.contains(Variation.CHANCE)
              || spent + untried.size() * workOfARun > allowance + allowance / 2;
      if (candidate.idle > 0 && cannotFinish) {
        // Pairs are tried so as to promise that there is no other order. Sampling finds more.
        gaps.add(Verdict.Gap.TOO_MANY);
        return;
      }
      Trial trial = run(new Order(candidate.timing, Chance.USUAL_SEED), false);
      if (judge(trial)) {
        boolean isNew = findings.reach(trial, candidate.sources);
        int idle = Math.max(candidate.idle + (isNew ? 0 : 1), 0);
        boolean isAnotherCourse = courses.add(trial.schedule().course());
        boolean showsAnotherOrder = callbackOrders.add(trial.schedule().seen());
        // A wait is lengthened for one purpose, but a stall may only prepare for the next.
        boolean leadsOn =
            isNew
                || candidate.since < 0
                || (candidate.endsInAStall ? isAnotherCourse : showsAnotherOrder);
        if (idle < MOST_IDLE_DEPARTURES && leadsOn) {
          planFollowers(candidate, trial.schedule(), idle, allowance);
        }
      }
    }
    if (!untried.isEmpty()) {
      gaps.add(Verdict.Gap.TOO_MANY);
    }
  }

  private void planFollowers(Candidate candidate, Schedule schedule, int idle, long allowance) {
    Replay replay = (Replay) schedule.choices();
    Postponements postponements = new Postponements(schedule, candidate.timing.departures().size());
    spent += postponements.work();
    skippedSome |= replay.skippedRepeats() || postponements.skippedSome();
    if (replay.isOverwhelmed()
        || postponements.isOverwhelmed()
        || planned.size() > allowance / WORK_PER_RUN * 8) {
      gaps.add(Verdict.Gap.TOO_MANY);
      if (planned.size() > 1) {
        return;
      }
    }
    // Another pace only moves the windows of the waits. A stall does what it does at the usual one.
    List<Departure> offers = candidate.timing.pace() == 1 ? replay.offers() : List.of();
    Stream.concat(postponements.departures().stream(), offers.stream())
        .filter(departure -> departure.at() >= candidate.since - Cost.ITERATION.usualNanos())
        .forEach(
            departure -> {
              varied.add(departure.source());
              plan(candidate.with(departure, idle, planned.size()));
            });
    if (candidate.idle < 0 && isPaced(schedule)) {
      // Leeway covers a slower machine too, though less finely.
      for (double pace : isHeavy() ? Sampler.PACES.subList(0, 1) : Sampler.PACES) {
        plan(
            new Candidate(
                new Order.Quickest(pace, Map.of()),
                Set.of(Variation.SPEED),
                -1,
                false,
                0,
                planned.size()));
      }
    }
  }

  private static boolean isPaced(Schedule schedule) {
    return schedule.pacedTime() >= Clock.MILLISECOND && schedule.scheduled().size() > 2;
  }

  private void plan(Candidate candidate) {
    if (planned.add(candidate.timing)) {
      untried.add(candidate);
    }
  }

  private void sample() {
    boolean canVary = planned.size() > 1 || drawn.contains(Variation.CLOCK);
    int lastRun = canVary ? SAMPLED_RUNS : 0;
    long enough = spent + WORK_OF_SAMPLING;
    for (int run = 0; run < lastRun && maySample(run, enough); run++) {
      int known = findings.size();
      tryOut(new Order(new Order.Sampled(run), SEEDS_FOR_CHANCE + 1 + run));
      if (findings.size() > known) {
        lastRun = run + SAMPLED_RUNS;
        enough = spent + WORK_OF_SAMPLING;
      }
    }
  }

  private boolean maySample(int done, long enough) {
    return (spent < enough || (done < FEWEST_SAMPLES && !isHeavy())) && mayGoOn(budget);
  }

  private boolean isHeavy() {
    return workOfARun > budget / FEWEST_RUNS;
  }

  private boolean mayGoOn(long allowance) {
    if (Thread.currentThread().isInterrupted()) {
      gaps.add(Verdict.Gap.CUT_SHORT);
      return false;
    }
    return spent < allowance && findings.size() < MOST_ORDERS;
  }

  private void tryOut(Order order) {
    judge(run(order, false));
  }

  /** Adds the run to the findings, unless it was not run to its end. */
  private boolean judge(Trial trial) {
    if (!trial.isWhole()) {
      gaps.add(spent >= budget ? Verdict.Gap.TOO_MANY : Verdict.Gap.CUT_SHORT);
      return false;
    }
    findings.learnValuesFrom(trial);
    if (trial.drewValues() && !findings.has(trial.transcript())) {
      Trial probe = run(trial.order(), true);
      if (probe.isWhole()) {
        findings.learnValuesFrom(probe);
      }
    }
    findings.add(trial);
    return true;
  }

  private Trial run(Order order, boolean isProbe) {
    // The first run has only the program's own limit, and the last may overdraw by about one run.
    long limit = workOfARun == 0 ? Long.MAX_VALUE : budget + 2 * workOfARun;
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
    spent +=
        run.workDone() + WORK_PER_RUN + WORK_PER_LIBRARY_INSTRUCTION * run.libraryInstructions();
    drawn.addAll(schedule.drawn());
    Ending ending = trace.ending().orElseThrow();
    boolean isWhole =
        !ending.isCutShort()
            || (ending instanceof Ending.LimitReached reached
                && reached.limit() == Limit.WAITING_FOREVER);
    return new Trial(order, schedule, Transcript.of(trace, run.placesOfWrites()), isWhole);
  }

  private Verdict verdict() {
    Set<Variation> sources = findings.sources();
    boolean byValues = findings.hasAnyFoundBy(Order::hasUsualTiming);
    if (drawn.contains(Variation.CHANCE) || (byValues && drawn.contains(Variation.RANDOM_ID))) {
      gaps.add(Verdict.Gap.CHANCE);
      sources.add(Variation.CHANCE);
    } else if (byValues) {
      gaps.add(Verdict.Gap.SAMPLED);
      sources.add(Variation.CLOCK);
    }
    if (drawn.contains(Variation.SHARED_FILE)) {
      gaps.add(Verdict.Gap.SHARED_FILE);
      sources.add(Variation.SHARED_FILE);
    }
    if (findings.hasAnyFoundBy(order -> order.timing() instanceof Order.Sampled)) {
      gaps.add(Verdict.Gap.SAMPLED);
    }
    // Where the rounds that were tried differ, those that were not may differ too.
    if (findings.size() >= MOST_ORDERS || (skippedSome && findings.size() > 1)) {
      gaps.add(Verdict.Gap.TOO_MANY);
    }
    Verdict.Gap gap = gaps.stream().findFirst().orElse(null);
    if (gap == Verdict.Gap.TOO_MANY || gap == Verdict.Gap.SAMPLED) {
      sources.addAll(varied);
    }
    if (sources.isEmpty() && findings.size() > 1) {
      sources.add(Variation.SPEED);
    }
    return new Verdict(
        findings.size(),
        1,
        gap,
        Collections.unmodifiableSet(sources),
        Collections.unmodifiableSet(findings.printedValues()));
  }
}
