package dev.looplanes.trace;

import java.util.Iterator;
import java.util.Objects;
import java.util.Optional;

/** Finds where two runs of one program go separate ways. */
public final class Parting {
  private Parting() {}

  /**
   * The step of the first trace that starts a callback other than the one that the second starts in
   * its place; else its last.
   */
  public static int firstDifference(Trace trace, Trace other) {
    Iterator<Task> others =
        other.steps().stream().map(Parting::numberedTask).flatMap(Optional::stream).iterator();
    for (int index = 0; index < trace.steps().size(); index++) {
      Optional<Task> task = numberedTask(trace.steps().get(index));
      if (task.isPresent() && !(others.hasNext() && isSameCallback(task.get(), others.next()))) {
        return index;
      }
    }
    return trace.steps().size() - 1;
  }

  private static Optional<Task> numberedTask(Step step) {
    return step.event() instanceof Event.Started started && started.number() > 0
        ? Optional.of(started.task())
        : Optional.empty();
  }

  /**
   * Until two runs part, their ids differ only by Node's own callbacks, so the source decides
   * first.
   */
  private static boolean isSameCallback(Task a, Task b) {
    return a.lane() == b.lane()
        && Objects.equals(a.origin(), b.origin())
        && Objects.equals(a.code(), b.code())
        && (a.lane() != Lane.POLL || a.id() == b.id());
  }
}
