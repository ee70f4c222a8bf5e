package dev.looplanes.simulation.search;

import dev.looplanes.host.bridge.Execution;
import dev.looplanes.loop.Clock;
import dev.looplanes.loop.Cost;
import dev.looplanes.loop.timing.Chance;
import dev.looplanes.loop.timing.Schedule;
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

  /** Far more than the budget lets it try. */
  private static final int MOST_PLANNED = 20_000;

  private static final int SEEDS_FOR_CHANCE = 150;
  private static final int SEEDS_FOR_OTHER_VALUES = 8;
  private static final int SAMPLED_RUNS = 24;

  /** Sampling stops early in a heavy program, once it has had the runs with the extremes. */
  private static final long WORK_OF_SAMPLING = 30_000_000;

  private static final int FEWEST_SAMPLES = 2;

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

  private final Trials trials;
  private final Findings findings = new Findings();
  private final Set<Verdict.Gap> gaps = EnumSet.noneOf(Verdict.Gap.class);
  private final Set<Variation> varied = EnumSet.noneOf(Variation.class);
  private final Queue<Candidate> untried =
      new PriorityQueue<>(
          Comparator.comparingInt(Candidate::idle).thenComparingLong(Candidate::number));
  private final Set<Order.Quickest> planned = new HashSet<>();
  private final Set<Long> courses = new HashSet<>();
  private final Set<Long> callbackOrders = new HashSet<>();
  private boolean skippedSome;

  /**
   * @param budget the most work that it may do, if the program is a heavy one
   */
  public Search(Function<Schedule, Execution> newRun, long budget) {
    this.trials = new Trials(newRun, budget);
  }

  public Outcomes outcomes() {
    Trial likeliest = trials.likeliest();
    findings.learnValuesFrom(likeliest);
    findings.add(likeliest);
    if (!likeliest.isWhole()) {
      gaps.add(Verdict.Gap.CUT_SHORT);
    } else if (!trials.drawn().isEmpty() || likeliest.schedule().scheduled().size() > 1) {
      drawValuesAnew();
      depart();
      sample();
    }
    return new Outcomes(findings.outcomes(), verdict());
  }

  private void drawValuesAnew() {
    boolean byChance = trials.drawn().contains(Variation.CHANCE);
    int seeds =
        byChance
            ? SEEDS_FOR_CHANCE
            : Collections.disjoint(trials.drawn(), Trial.VALUES) ? 0 : SEEDS_FOR_OTHER_VALUES;
    long enough = trials.spent() + (byChance ? trials.budget() / 3 : WORK_OF_SAMPLING);
    for (int seed = 1; seed <= seeds && maySample(seed - 1, enough); seed++) {
      tryOut(new Order(new Order.Usual(), seed));
    }
  }

  private void depart() {
    long allowance = trials.budget() - WORK_OF_SAMPLING;
    plan(new Candidate(new Order.Quickest(1, Map.of()), Set.of(), 0, false, -1, 0));
    while (!untried.isEmpty() && mayGoOn(allowance)) {
      Candidate candidate = untried.remove();
      boolean cannotFinish =
          trials.drawn().contains(Variation.CHANCE)
              || untried.size() > 3 * (trials.runsLeft() + 1) / 2;
      if (candidate.idle > 0 && cannotFinish) {
        // Pairs are tried so as to promise that there is no other order. Sampling finds more.
        gaps.add(Verdict.Gap.TOO_MANY);
        return;
      }
      Trial trial = trials.run(new Order(candidate.timing, Chance.USUAL_SEED));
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
          planFollowers(candidate, trial.schedule(), idle);
        }
      }
    }
    if (!untried.isEmpty()) {
      gaps.add(Verdict.Gap.TOO_MANY);
    }
  }

  private void planFollowers(Candidate candidate, Schedule schedule, int idle) {
    Replay replay = (Replay) schedule.choices();
    Postponements postponements = new Postponements(schedule, candidate.timing.departures().size());
    trials.spend(postponements.work());
    skippedSome |= replay.skippedRepeats() || postponements.skippedSome();
    if (replay.isOverwhelmed() || postponements.isOverwhelmed() || planned.size() > MOST_PLANNED) {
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
      for (double pace : trials.areHeavy() ? Sampler.PACES.subList(0, 1) : Sampler.PACES) {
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
    boolean canVary = planned.size() > 1 || trials.drawn().contains(Variation.CLOCK);
    int lastRun = canVary ? SAMPLED_RUNS : 0;
    long enough = trials.spent() + WORK_OF_SAMPLING;
    for (int run = 0; run < lastRun && maySample(run, enough); run++) {
      int known = findings.size();
      tryOut(new Order(new Order.Sampled(run), SEEDS_FOR_CHANCE + 1 + run));
      if (findings.size() > known) {
        lastRun = run + SAMPLED_RUNS;
        enough = trials.spent() + WORK_OF_SAMPLING;
      }
    }
  }

  private boolean maySample(int done, long enough) {
    return (trials.spent() < enough || (done < FEWEST_SAMPLES && !trials.areHeavy()))
        && mayGoOn(trials.budget());
  }

  private boolean mayGoOn(long allowance) {
    if (Thread.currentThread().isInterrupted()) {
      gaps.add(Verdict.Gap.CUT_SHORT);
      return false;
    }
    return trials.spent() < allowance && findings.size() < MOST_ORDERS;
  }

  private void tryOut(Order order) {
    judge(trials.run(order));
  }

  /** Adds the run to the findings, unless it was not run to its end. */
  private boolean judge(Trial trial) {
    if (!trial.isWhole()) {
      gaps.add(trials.spent() >= trials.budget() ? Verdict.Gap.TOO_MANY : Verdict.Gap.CUT_SHORT);
      return false;
    }
    findings.learnValuesFrom(trial);
    if (trial.drewValues() && !findings.has(trial.transcript())) {
      Trial probe = trials.probe(trial.order());
      if (probe.isWhole()) {
        findings.learnValuesFrom(probe);
      }
    }
    findings.add(trial);
    return true;
  }

  private Verdict verdict() {
    Set<Variation> sources = findings.sources();
    boolean byValues = findings.hasAnyFoundBy(Order::hasUsualTiming);
    if (trials.drawn().contains(Variation.CHANCE)
        || (byValues && trials.drawn().contains(Variation.RANDOM_ID))) {
      gaps.add(Verdict.Gap.CHANCE);
      sources.add(Variation.CHANCE);
    } else if (byValues) {
      gaps.add(Verdict.Gap.SAMPLED);
      sources.add(Variation.CLOCK);
    }
    if (trials.drawn().contains(Variation.SHARED_FILE)) {
      gaps.add(Verdict.Gap.SHARED_FILE);
      sources.add(Variation.SHARED_FILE);
    }
    if (trials.drawn().contains(Variation.REQUEST)) {
      gaps.add(Verdict.Gap.REQUEST_TIMES);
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
    if (findings.size() > 1 && gaps.contains(Verdict.Gap.REQUEST_TIMES)) {
      sources.add(Variation.REQUEST);
    }
    return new Verdict(
        findings.size(),
        1,
        gap,
        Collections.unmodifiableSet(sources),
        Collections.unmodifiableSet(findings.printedValues()));
  }
}
