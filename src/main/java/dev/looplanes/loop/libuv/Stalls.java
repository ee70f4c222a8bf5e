package dev.looplanes.loop.libuv;

import static java.util.Objects.requireNonNull;

import dev.looplanes.loop.Clock;
import dev.looplanes.loop.Job;
import dev.looplanes.trace.Variation;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Offers the stalls that could change what is due or ready, each within the slack it has. */
final class Stalls {
  private enum Place {
    ARMING,
    TIMERS_PHASE,
    POLL
  }

  private record Subject(Place place, long job, long target) {}

  private final Clock clock;

  Stalls(Clock clock) {
    this.clock = clock;
  }

  /**
   * The clock may pass the next millisecond, or go on until the new timer ties with a waiting one.
   */
  void beforeArming(long delay, List<Timer> waiting) {
    long now = clock.now() / Clock.MILLISECOND;
    Set<Long> offered = new HashSet<>();
    for (Timer other : waiting) {
      if (offer(Place.ARMING, other, now + 1, offered)
          || offer(Place.ARMING, other, other.start + other.delay - delay, offered)) {
        return;
      }
    }
  }

  /**
   * The clock may go on until a timer is due. To stall until the loop would wake anyway changes
   * nothing if it has nothing else to do.
   */
  void beforeTimersPhase(List<Timer> waiting, long wakeAt, boolean wouldOnlySleep) {
    Set<Long> offered =
        new HashSet<>(wouldOnlySleep ? Set.of(wakeAt * Clock.MILLISECOND) : Set.of());
    for (Timer timer : waiting) {
      if (offer(Place.TIMERS_PHASE, timer, Math.max(timer.start + timer.delay, wakeAt), offered)) {
        return;
      }
    }
  }

  /** The clock may go on until a result is ready, which this poll then takes too. */
  void beforePoll(List<Job> coming) {
    Set<Long> offered = new HashSet<>();
    for (Job job : coming) {
      if (offer(Place.POLL, job, job.turn().readyAt(), offered)) {
        return;
      }
    }
  }

  private boolean offer(Place place, Timer timer, long millisecond, Set<Long> offered) {
    return offer(place, requireNonNull(timer.job), millisecond * Clock.MILLISECOND, offered);
  }

  private boolean offer(Place place, Job job, long target, Set<Long> offered) {
    long stall = target - clock.now();
    boolean taken =
        stall > 0
            && stall <= clock.slackSince(job.turn().leewayWhenScheduled())
            && offered.add(target)
            && clock.takes(Variation.SPEED, new Subject(place, job.id(), target));
    clock.stall(taken ? stall : 0);
    return taken;
  }
}
