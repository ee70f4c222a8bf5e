package dev.looplanes.host.bridge;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.vm.CallStack;
import dev.looplanes.loop.Clock;
import dev.looplanes.loop.Cost;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads the clock for the program. A loop that spins on it is hurried along: each reading costs a
 * two-hundredth of the wait so far, so the wait overshoots by at most 1%.
 */
public final class ClockReader {
  /** 2025-01-01T00:00:00Z. */
  static final double START_EPOCH_MILLIS = 1_735_689_600_000d;

  private static final int UNHURRIED_READINGS = 100;
  private static final int SHARE_OF_THE_WAIT = 200;
  private static final long LONGEST_READING = 10 * Clock.MILLISECOND;

  /** Enough for a loop that reads the clock through a helper or two. */
  private static final int FRAMES_SEARCHED = 4;

  /** Between two writes. More would cut short a callback that repeats until a set time. */
  private static final int MOST_SKEWS_AT_A_PLACE = 2;

  private final Map<@Nullable Span, Integer> skewedAt = new HashMap<>();
  private final Clock clock;
  private final CallStack stack;
  private CallStack.@Nullable ActiveLoop spinning;
  private long spinningSince;
  private int readings;

  /** How far ahead of the loop's clock a probe's readings have got. */
  private long skew;

  public ClockReader(Clock clock, CallStack stack) {
    this.clock = clock;
    this.stack = stack;
  }

  /** A loop that gives way to other callbacks is not spinning. */
  public void callbackBegins() {
    spinning = null;
  }

  public double elapsedMillis() {
    clock.pay(Cost.CLOCK_READING);
    CallStack.ActiveLoop loop = stack.innermostLoop(FRAMES_SEARCHED);
    if (loop == null || loop.loop().isCounted()) {
      spinning = null;
      readAfresh();
    } else if (!loop.equals(spinning)) {
      readAfresh();
      spinning = loop;
      spinningSince = clock.now();
      readings = 0;
    } else if (++readings > UNHURRIED_READINGS) {
      clock.advance(Math.min((clock.now() - spinningSince) / SHARE_OF_THE_WAIT, LONGEST_READING));
    }
    return (double) (clock.now() + skew) / Clock.MILLISECOND;
  }

  private void readAfresh() {
    clock.mayHaveRunLate();
    if (clock.schedule().chance().isProbe()
        && skewedAt.merge(stack.programSpan(), 1, Integer::sum) <= MOST_SKEWS_AT_A_PLACE) {
      skew += Clock.MILLISECOND;
    }
  }

  void printed() {
    skewedAt.clear();
  }
}
