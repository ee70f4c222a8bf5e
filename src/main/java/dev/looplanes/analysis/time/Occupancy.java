package dev.looplanes.analysis.time;

import dev.looplanes.trace.CallbackRun;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Step;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.TaskKind;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.Trigger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Who has the thread when: the journal's callbacks, and the folds where it has left some out. */
final class Occupancy {
  /** So short a pause before a callback is the cost of taking it from its queue. */
  private static final long DISPATCH = 2_000;

  /** One callback's run, or else a part of the fold at that step. */
  private record Stretch(long from, long to, @Nullable CallbackRun run, int foldStep) {}

  private static final class Account {
    List<Task> callbacks = List.of();
    long runs;
    long nanos;
    long longest = -1;
    int step;
    boolean isMixed;
    boolean isFolded;
  }

  private final Trace trace;
  private final List<Stretch> stretches = new ArrayList<>();
  private int nextFold;

  Occupancy(Trace trace) {
    this.trace = trace;
    long position = 0;
    long free = 0;
    for (CallbackRun run : trace.journal().callbacks()) {
      if (run.position() > position + 1) {
        addFolds(free, run.from());
      }
      boolean follows = run.position() == position + 1 && run.from() - free < DISPATCH;
      stretches.add(new Stretch(follows ? free : run.from(), run.to(), run, 0));
      position = run.position();
      free = run.to();
    }
    if (position < trace.journal().callbacksInAll()) {
      addFolds(free, Long.MAX_VALUE);
    }
  }

  private void addFolds(long from, long to) {
    for (; nextFold < trace.steps().size(); nextFold++) {
      Step step = trace.steps().get(nextFold);
      long end = step.state().at();
      if (step.event() instanceof Event.Folded fold && !fold.cycle().isEmpty()) {
        long start = Math.max(from, end - fold.duration());
        if (start < Math.min(end, to)) {
          stretches.add(new Stretch(start, Math.min(end, to), null, nextFold));
        }
      }
      if (end > to) {
        return;
      }
    }
  }

  /** In the order in which they first have it between the two times. */
  List<Blocker> between(long from, long to, long waiter) {
    Map<List<Object>, Account> accounts = new LinkedHashMap<>();
    int first = Profile.firstThat(stretches.size(), index -> stretches.get(index).to > from);
    for (int i = first; i < stretches.size() && stretches.get(i).from < to; i++) {
      Stretch stretch = stretches.get(i);
      CallbackRun run = stretch.run;
      if (run != null && (run.task().id() == waiter || run.from() >= to)) {
        break;
      }
      List<Task> callbacks = callbacksOf(stretch);
      Account account = accounts.computeIfAbsent(keyOf(stretch, callbacks), key -> new Account());
      long nanos = Math.min(stretch.to, to) - Math.max(stretch.from, from);
      account.nanos += nanos;
      account.runs += run == null ? 0 : 1;
      account.isFolded |= run == null;
      account.isMixed |=
          run != null
              && !account.callbacks.isEmpty()
              && !nameOf(account.callbacks.get(0)).equals(nameOf(run.task()));
      if (nanos > account.longest) {
        account.longest = nanos;
        account.callbacks = callbacks;
        account.step = run == null ? stretch.foldStep : trace.stepOf(run.startedIn());
      }
    }
    return accounts.values().stream()
        .map(
            one ->
                new Blocker(
                    one.callbacks, one.runs, one.nanos, one.step, one.isMixed, one.isFolded))
        .toList();
  }

  private List<Task> callbacksOf(Stretch stretch) {
    CallbackRun run = stretch.run;
    if (run == null) {
      return ((Event.Folded) trace.steps().get(stretch.foldStep).event()).cycle();
    }
    return run.isHidden() || run.task().kind() == TaskKind.IO_TRIP
        ? List.of()
        : List.of(run.task());
  }

  /**
   * Equal for the short runs of one function, folded or not. A long run is blamed under its own
   * name, so that one request never answers for another that has the same handler.
   */
  private static List<Object> keyOf(Stretch stretch, List<Task> callbacks) {
    boolean isLong = stretch.run != null && stretch.to - stretch.from >= Blocker.NOTICEABLE;
    List<Object> key = new ArrayList<>();
    for (Task task : callbacks) {
      Object code = task.code() == null ? task.label() + task.kind() : task.code();
      if (!key.contains(code)) {
        key.add(code);
      }
      if (isLong) {
        key.add(nameOf(task));
      }
    }
    return key;
  }

  private static String nameOf(Task task) {
    return task.trigger() instanceof Trigger.Await await
        ? await.name() + task.label()
        : task.label();
  }
}
