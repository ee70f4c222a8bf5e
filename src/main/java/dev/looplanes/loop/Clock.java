package dev.looplanes.loop;

import dev.looplanes.loop.timing.Schedule;
import dev.looplanes.loop.timing.Timings;
import dev.looplanes.loop.timing.Turn;
import dev.looplanes.trace.Variation;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.LongSupplier;

/**
 * One thread's simulated time, in nanoseconds, and its leeway: how much later than that a slow
 * machine could be by now.
 */
public final class Clock {
  public static final long MILLISECOND = 1_000_000;

  /** The time of what will not happen. */
  public static final long NEVER = Long.MAX_VALUE;

  /** A thread can stall for this long anywhere. */
  private static final long LEAST_SLACK = 2 * MILLISECOND;

  private final Schedule schedule;
  private final Timings choices;
  private final double pace;
  private final Turn firstTurn;
  private final Set<Cost> paid = EnumSet.noneOf(Cost.class);
  private LongSupplier computing = () -> 0;
  private Runnable afterWork = () -> {};
  private long elapsed;
  private long overhead;
  private long leeway;
  private long stalled;
  private long leewaySleptOff;
  private long leewayAtLastLook;
  private long leastSlackLeft = LEAST_SLACK;

  public Clock(Schedule schedule) {
    this.schedule = schedule;
    this.choices = schedule.choices();
    this.pace = choices.pace();
    this.firstTurn = schedule.newThread();
  }

  /** Names the count of the time spent in callbacks' own code. */
  public void addTimeFrom(LongSupplier computing) {
    this.computing = computing;
  }

  /** The listener hears of each {@link #work}, while the code that does it is still running. */
  public void onWork(Runnable listener) {
    afterWork = listener;
  }

  public long now() {
    return elapsed + computed();
  }

  /** The time so far, less the runtime's own costs and any stalls. */
  public long worked() {
    return now() - overhead - stalled;
  }

  private long computed() {
    return atThisPace(computing.getAsLong());
  }

  public long atThisPace(long nanos) {
    return (long) (nanos * pace);
  }

  public void advance(long nanos) {
    elapsed += nanos;
  }

  /** Computing that the thread is not seen to do instruction by instruction. */
  public void work(long usualNanos) {
    schedule.paced(usualNanos);
    elapsed += atThisPace(usualNanos);
    leeway += atThisPace(usualNanos);
    afterWork.run();
  }

  /** Loading part of the runtime takes from an eighth of its usual time to six times that. */
  public void load(long usualNanos) {
    long taken = choices.explores() ? usualNanos / 8 : usualNanos;
    elapsed += taken;
    overhead += taken;
    leeway += 6 * usualNanos - taken;
  }

  public void pay(Cost cost) {
    if (cost.kind != Cost.Kind.ONCE || paid.add(cost)) {
      long taken = cost.kind == Cost.Kind.STEADY || !choices.explores() ? cost.usualNanos : 0;
      elapsed += taken;
      overhead += taken;
      leeway += cost.lateNanos;
    }
  }

  /** A loop that has warmed up goes round many times faster, so the pace counts twice. */
  public void payForAnIteration() {
    schedule.paced(Cost.ITERATION.usualNanos);
    advance(iterationTime());
  }

  long iterationTime() {
    return atThisPace(atThisPace(Cost.ITERATION.usualNanos));
  }

  /** Only the difference between two of these means anything. */
  long leeway() {
    return leeway + computed();
  }

  /** How long the thread may stall now, as seen by something that began at the given leeway. */
  public long slackSince(long earlierLeeway) {
    return LEAST_SLACK + unspentSince(earlierLeeway);
  }

  private long unspentSince(long earlierLeeway) {
    return Math.max(leeway() - Math.max(earlierLeeway, leewaySleptOff), 0);
  }

  public void stall(long nanos) {
    elapsed += nanos;
    leeway -= nanos;
    stalled += nanos;
  }

  /** A sleep until a timer makes up for as much slowness since that timer was set. */
  public void sleptUntilATimer(long nanos, long leewayWhenSet) {
    leewaySleptOff = Math.min(leeway(), Math.max(leewaySleptOff, leewayWhenSet) + nanos);
    // Not all of it, or a series of sleeps could drift by that much each time.
    leastSlackLeft = Math.min(leastSlackLeft + LEAST_SLACK / 4, LEAST_SLACK);
  }

  /** Comes before the program or a new timer reads the clock. */
  public void mayHaveRunLate() {
    long unspent = unspentSince(leewayAtLastLook);
    long lateness = choices.lateness(unspent + leastSlackLeft);
    leastSlackLeft -= Math.max(lateness - unspent, 0);
    stall(lateness);
    leewayAtLastLook = leeway();
  }

  /** The thread's first code is about to run. */
  public void beginFirstTurn() {
    schedule.begin(firstTurn, moment());
    schedule.heard();
  }

  /** The thread's last code has run. */
  public void end() {
    schedule.paced(computing.getAsLong());
  }

  public Turn firstTurn() {
    return firstTurn;
  }

  Turn.Now moment() {
    return new Turn.Now(now(), leeway(), stalled);
  }

  public Schedule schedule() {
    return schedule;
  }

  public Timings choices() {
    return choices;
  }

  public boolean takes(Variation source, Object subject) {
    return choices.takes(source, subject, now());
  }
}
