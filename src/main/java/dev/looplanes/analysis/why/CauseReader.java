package dev.looplanes.analysis.why;

import dev.looplanes.analysis.time.Wait;
import dev.looplanes.analysis.time.Waits;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.TaskKind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Tells a chain of callbacks by those that the program's author would know. */
final class CauseReader {
  private CauseReader() {}

  /** The chain begins where nothing is known to come before it. */
  static List<Cause> from(List<Wait> chain) {
    int first = 0;
    while (first < chain.size() - 1 && chain.get(first).isHidden()) {
      first++;
    }
    List<Cause> causes = new ArrayList<>();
    causes.add(new Cause.Root(chain.get(first), sourceOf(chain.get(0))));
    causes.addAll(hops(chain.subList(first, chain.size())));
    return causes;
  }

  static Cause.Root.Source sourceOf(Wait root) {
    if (root.task().kind().isEntry()) {
      return Cause.Root.Source.ENTRY;
    }
    return root.run() != null && Waits.causeIdOf(root) == Task.NOBODY
        ? Cause.Root.Source.OUTSIDE
        : Cause.Root.Source.LEFT_OUT;
  }

  /** From the first of the chain to its last. */
  static List<Cause> hops(List<Wait> chain) {
    List<Cause> hops = new ArrayList<>();
    int cause = 0;
    for (int i = 1; i < chain.size(); i++) {
      if (i == chain.size() - 1 || isWorthTelling(chain.get(i))) {
        hops.add(new Cause.Hop(chain.get(cause), chain.subList(cause + 1, i), chain.get(i)));
        cause = i;
      }
    }
    return Repeats.shorten(
        hops,
        CauseReader::likenessOf,
        (first, length, count) -> new Cause.Skipped(first.step(), length, count));
  }

  /** A promise's job is, if it calls the program's own {@code then}. */
  static boolean isWorthTelling(Wait link) {
    Task task = link.task();
    return !link.isHidden()
        && task.kind() != TaskKind.IO_TRIP
        && (!task.kind().isPromiseJob()
            || (task.kind() == TaskKind.CALL_THEN && task.code() != null));
  }

  private static Object likenessOf(Cause link) {
    Cause.Hop hop = (Cause.Hop) link;
    Task cause = hop.cause().task();
    Task effect = hop.effect().task();
    return Arrays.asList(cause.kind(), cause.code(), effect.kind(), effect.origin(), effect.code());
  }
}
