package dev.looplanes.host.node.clients;

import dev.looplanes.loop.Clock;
import dev.looplanes.trace.Exchange.Activity;
import dev.looplanes.trace.Exchange.Period;
import java.util.ArrayList;
import java.util.List;

/** Splits a request's time into waiting, running and I/O, as its callbacks run. */
final class Periods {
  private static final int MOST_KEPT = 400;

  /** A shorter pause between two callbacks is the loop going round. */
  private static final long SHORTEST_PAUSE = Clock.MILLISECOND / 4;

  private final List<Period> periods = new ArrayList<>();
  private long reached;

  Periods(long sentAt) {
    reached = sentAt;
  }

  /** A callback of the request's has run. Until its first, it waits to be accepted. */
  void ran(long readyAt, long from, long to) {
    if (!periods.isEmpty()) {
      pause(Activity.IO, Math.min(readyAt, from));
    }
    pause(Activity.WAITING, from);
    extend(Activity.RUNNING, to);
  }

  private void pause(Activity activity, long until) {
    if (until - reached < SHORTEST_PAUSE) {
      return;
    }
    int last = periods.size() - 1;
    // A moment's work, such as accepting the connection, does not make two waits of one.
    if (last > 0
        && periods.get(last).activity() == Activity.RUNNING
        && periods.get(last).duration() < SHORTEST_PAUSE
        && periods.get(last - 1).activity() == activity) {
      periods.remove(last);
    }
    extend(activity, until);
  }

  private void extend(Activity activity, long until) {
    if (until <= reached) {
      return;
    }
    int last = periods.size() - 1;
    Activity kept = periods.size() >= MOST_KEPT ? Activity.UNRECORDED : activity;
    long from =
        last >= 0 && periods.get(last).activity() == kept ? periods.remove(last).from() : reached;
    periods.add(new Period(kept, from, until));
    reached = until;
  }

  /** The answer may end in the middle of a callback, or long after the last. */
  List<Period> until(long end) {
    extend(periods.isEmpty() ? Activity.WAITING : Activity.IO, end);
    return periods.stream()
        .filter(period -> period.from() < end)
        .map(period -> new Period(period.activity(), period.from(), Math.min(period.to(), end)))
        .toList();
  }
}
