package dev.looplanes.simulation.search;

import dev.looplanes.loop.timing.Chance;
import dev.looplanes.loop.timing.Schedule;
import dev.looplanes.loop.timing.Timings;
import java.util.Map;

/**
 * Says how to run a program so that it takes one side of its races.
 *
 * @param seed of its random values and its time of day
 */
public record Order(Timing timing, long seed) {
  public static final Order LIKELIEST = new Order(new Usual(), Chance.USUAL_SEED);

  /** How long things take. */
  public sealed interface Timing {
    Timings newChoices();
  }

  /** Everything takes its usual time. */
  record Usual() implements Timing {
    @Override
    public Timings newChoices() {
      return Timings.USUAL;
    }
  }

  /**
   * Everything is as quick as it can be, but for these.
   *
   * @param departures by the key of an offer or a wait: anything for the first, and its length for
   *     the second
   */
  record Quickest(double pace, Map<Object, Long> departures) implements Timing {
    @Override
    public Replay newChoices() {
      return new Replay(this);
    }
  }

  /** Every time is drawn at random from its window. */
  record Sampled(int number) implements Timing {
    @Override
    public Timings newChoices() {
      return new Sampler(number);
    }
  }

  boolean hasUsualTiming() {
    return timing instanceof Usual;
  }

  /** For one run. */
  public Schedule newSchedule() {
    return new Schedule(timing.newChoices(), new Chance(seed, false), !hasUsualTiming());
  }
}
