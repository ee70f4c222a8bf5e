package dev.looplanes.analysis.why;

import dev.looplanes.analysis.time.Wait;
import dev.looplanes.analysis.time.Waits;
import dev.looplanes.trace.Output;
import dev.looplanes.trace.Trace;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Why one write to the console comes before another.
 *
 * @param decision absent if the journal has left out a link of either chain
 * @param fork the last callback that leads to both, if there is one
 * @param toFirst the way from there to each of the two
 */
public record LineOrder(
    Output first,
    Output second,
    KnownOrders.Standing standing,
    @Nullable Decision decision,
    @Nullable Wait fork,
    List<Cause> toFirst,
    List<Cause> toSecond) {

  static LineOrder of(Waits waits, int earlier, int later, @Nullable KnownOrders known) {
    Trace trace = waits.trace();
    Output first = trace.outputs().get(earlier);
    Output second = trace.outputs().get(later);
    KnownOrders.Standing standing =
        known == null ? KnownOrders.Standing.UNSEARCHED : known.standingOf(trace, earlier, later);
    List<Wait> early = waits.ofPrinter(first).map(waits::chainTo).orElse(List.of());
    List<Wait> late = waits.ofPrinter(second).map(waits::chainTo).orElse(List.of());
    int parted = 0;
    while (parted < Math.min(early.size(), late.size())
        && early.get(parted).task().id() == late.get(parted).task().id()) {
      parted++;
    }
    if (!isWhole(early, parted) || !isWhole(late, parted)) {
      return new LineOrder(first, second, standing, null, null, List.of(), List.of());
    }
    Decision decision = new Decider(trace.runtime(), early, late, parted).decide();
    if (parted == 0) {
      return new LineOrder(
          first, second, standing, decision, null, CauseReader.from(early), CauseReader.from(late));
    }
    int fork = parted - 1;
    while (fork > 0 && parted < early.size() && !CauseReader.isWorthTelling(early.get(fork))) {
      fork--;
    }
    return new LineOrder(
        first,
        second,
        standing,
        decision,
        early.get(fork),
        wayFrom(fork, early, parted),
        wayFrom(fork, late, parted));
  }

  private static List<Cause> wayFrom(int fork, List<Wait> chain, int parted) {
    return parted == chain.size() ? List.of() : CauseReader.hops(chain.subList(fork, chain.size()));
  }

  /** Whether the journal has every link from where the chains part. */
  private static boolean isWhole(List<Wait> chain, int parted) {
    if (chain.isEmpty()
        || (parted == 0 && CauseReader.sourceOf(chain.get(0)) == Cause.Root.Source.LEFT_OUT)) {
      return false;
    }
    return IntStream.range(Math.max(parted, 1), chain.size())
        .allMatch(link -> Waits.causeIdOf(chain.get(link)) == chain.get(link - 1).task().id());
  }
}
