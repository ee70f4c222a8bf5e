package dev.looplanes.loop;

import java.util.EnumSet;
import java.util.Set;
import java.util.function.LongSupplier;

/** One thread's simulated time, in nanoseconds. */
public final class Clock {
  public static final long MILLISECOND = 1_000_000;

  private final Choices choices;
  private final Set<Cost> paid = EnumSet.noneOf(Cost.class);
  private LongSupplier computing = () -> 0;
  private long elapsed;
  private long leeway;

  public Clock(Choices choices) {
    this.choices = choices;
  }

  /** Names the count of the time spent in callbacks' own code. */
  public void addTimeFrom(LongSupplier computing) {
    this.computing = computing;
  }

  public long now() {
    return elapsed + computing.getAsLong();
  }

  public void advance(long nanos) {
    elapsed += nanos;
  }

  public void pay(Cost cost) {
    if (cost.kind != Cost.Kind.ONCE || paid.add(cost)) {
      advance(cost.kind == Cost.Kind.STEADY || !choices.explores() ? cost.usualNanos : 0);
      leeway += cost.lateNanos;
    }
  }

  /** How long all the start-up costs paid so far could have taken. */
  long leeway() {
    return leeway;
  }

  Choices choices() {
    return choices;
  }
}
