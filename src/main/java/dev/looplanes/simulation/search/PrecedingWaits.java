package dev.looplanes.simulation.search;

import dev.looplanes.loop.Clock;
import dev.looplanes.loop.timing.Delay;
import dev.looplanes.loop.timing.Turn;
import dev.looplanes.loop.timing.WaitRange;
import dev.looplanes.trace.Variation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The waits that lead to a turn, the nearest first. Lengthening any of them puts it off. */
final class PrecedingWaits {
  private static final int MOST_ANCESTORS = 64;

  /**
   * @param idle how much longer the wait can be with no effect, since its turn had to queue anyway
   */
  private record Wait(Delay delay, Turn turn, long idle) {}

  /**
   * Longer waits that together put the turn off.
   *
   * @param turn the earliest that they move
   * @param readyAt when that one is then ready
   */
  record Stretch(Map<Object, Long> lengths, Variation source, Turn turn, long readyAt) {}

  private final List<Wait> waits = new ArrayList<>();
  private int ancestors;

  /**
   * @param own those of the turn's own waits that count
   */
  PrecedingWaits(Turn turn, List<Delay> own) {
    own.forEach(delay -> waits.add(new Wait(delay, turn, 0)));
    for (Turn ancestor = turn.cause();
        ancestor != null && ancestors++ < MOST_ANCESTORS;
        ancestor = ancestor.cause()) {
      long idle = Math.max(ancestor.startedAt() - ancestor.readyAt(), 0);
      if (ancestor.delays().isEmpty() && idle > Clock.MILLISECOND) {
        // It stood in its queue behind a long callback, as it would if it had come later.
        break;
      }
      for (Delay delay : ancestor.delays()) {
        waits.add(new Wait(delay, ancestor, idle));
        idle = delay.room() > idle ? 0 : idle;
      }
    }
  }

  int ancestorsRead() {
    return ancestors;
  }

  /** No stretch is longer than this. */
  long reach() {
    long room = 0;
    long leeway = 0;
    for (Wait wait : waits) {
      room += wait.delay.room();
      leeway = Math.max(leeway, wait.turn.leewayMeanwhile());
    }
    return waits.isEmpty() ? 0 : room + leeway + WaitRange.HICCUP;
  }

  /**
   * Within the waits' windows if it can be, and else with a hiccup in the nearest that can have
   * one.
   *
   * @param unmoved an ancestor that must stay where it is
   */
  Optional<Stretch> stretchBy(long extra, Turn unmoved) {
    List<Wait> usable =
        waits.stream().takeWhile(wait -> wait.turn.index() > unmoved.index()).toList();
    Map<Object, Long> lengths = new HashMap<>();
    long left = extra;
    for (Wait wait : usable) {
      long added = Math.min(left + wait.idle, wait.delay.room());
      if (added > wait.idle) {
        lengths.put(wait.delay.key(), wait.delay.nanos() + added);
        left -= added - wait.idle;
        if (left == 0) {
          return Optional.of(stretch(lengths, wait, added));
        }
      }
    }
    long missing = left;
    return usable.stream()
        .filter(wait -> wait.delay.source() != Variation.SPEED)
        .findFirst()
        .flatMap(
            slow ->
                // One wait alone disturbs less.
                withAHiccup(slow, Map.of(), extra).or(() -> withAHiccup(slow, lengths, missing)));
  }

  private static Optional<Stretch> withAHiccup(Wait slow, Map<Object, Long> soFar, long extra) {
    Delay delay = slow.delay;
    long added = soFar.getOrDefault(delay.key(), delay.nanos() + slow.idle) - delay.nanos() + extra;
    if (delay.nanos() + added > delay.most() + WaitRange.HICCUP + slow.turn.leewayMeanwhile()) {
      return Optional.empty();
    }
    Map<Object, Long> lengths = new HashMap<>(soFar);
    lengths.put(delay.key(), delay.nanos() + added);
    return Optional.of(stretch(lengths, slow, added));
  }

  private static Stretch stretch(Map<Object, Long> lengths, Wait last, long added) {
    return new Stretch(lengths, last.delay.source(), last.turn, last.turn.readyAt() + added);
  }
}
