package dev.looplanes.analysis.why;

import static java.util.Objects.requireNonNull;

import dev.looplanes.analysis.time.Wait;
import dev.looplanes.analysis.time.Waits;
import dev.looplanes.trace.CallbackRun;
import dev.looplanes.trace.Output;
import dev.looplanes.trace.Trace;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Why one write to the console comes before another.
 *
 * @param decision absent if it may lie in a link that the journal has left out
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
      return new LineOrder(
          first, second, standing, ofALongDrain(early, late), null, List.of(), List.of());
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

  /**
   * Short queues that keep refilling outrun the journal. They decide it all the same, if the later
   * line's turn was waiting and the loop had not gone round since it was scheduled.
   */
  private static @Nullable Decision ofALongDrain(List<Wait> early, List<Wait> late) {
    Wait printer = early.isEmpty() ? null : early.get(early.size() - 1);
    if (printer == null || !printer.task().lane().isShortQueue()) {
      return null;
    }
    CallbackRun run = requireNonNull(printer.run());
    for (int link = 1; link < late.size(); link++) {
      Wait turn = late.get(link);
      CallbackRun cause = requireNonNull(late.get(link - 1).run());
      if (turn.task().lane().isPhase()
          && cause.position() < run.position()
          && run.position() < requireNonNull(turn.run()).position()
          && turn.task().scheduledAt() <= run.from()
          && cause.iteration() == run.iteration()) {
        return new Decision(Decision.Rule.SHORT_QUEUES_FIRST, printer, turn);
      }
    }
    return null;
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
