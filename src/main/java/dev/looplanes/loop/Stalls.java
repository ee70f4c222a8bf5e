package dev.looplanes.loop;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Offers the stalls that could change which timers are due, each within a timer's slack. */
final class Stalls {
  private static final long LEAST_SLACK = 2 * Clock.MILLISECOND;

  private record Subject(boolean arming, long job, long target) {}

  private final Clock clock;
  private long leewayAtLastSleep;

  Stalls(Clock clock) {
    this.clock = clock;
  }

  /** A sleep makes up for whatever was slow before it. */
  void pollSlept() {
    leewayAtLastSleep = clock.leeway();
  }

  /**
   * The clock may pass the next millisecond, or go on until the new timer ties with a waiting one.
   */
  void beforeArming(long delay, List<Timer> waiting) {
    long now = clock.now() / Clock.MILLISECOND;
    Set<Long> offered = new HashSet<>();
    for (Timer other : waiting) {
      if (offer(true, other, now + 1, offered)
          || offer(true, other, other.start + other.delay - delay, offered)) {
        return;
      }
    }
  }

  /**
   * The clock may go on until a timer is due. To stall until the loop would wake anyway changes
   * nothing if it has nothing else to do.
   */
  void beforeTimersPhase(List<Timer> waiting, long wakeAt, boolean wouldOnlySleep) {
    Set<Long> offered = new HashSet<>(wouldOnlySleep ? Set.of(wakeAt) : Set.of());
    for (Timer timer : waiting) {
      if (offer(false, timer, Math.max(timer.start + timer.delay, wakeAt), offered)) {
        return;
      }
    }
  }

  private boolean offer(boolean arming, Timer timer, long millisecond, Set<Long> offered) {
    long stall = millisecond * Clock.MILLISECOND - clock.now();
    long slack = LEAST_SLACK + clock.leeway() - Math.max(timer.leewayWhenArmed, leewayAtLastSleep);
    boolean taken =
        stall > 0
            && stall <= slack
            && offered.add(millisecond)
            && clock
                .choices()
                .takes(new Subject(arming, requireNonNull(timer.job).id(), millisecond));
    clock.advance(taken ? stall : 0);
    return taken;
  }
}
