package dev.looplanes.loop.libuv;

import dev.looplanes.loop.Clock;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The waiting timers: a list for each delay, and the lists in order of expiry. */
final class TimerLists {
  /** Timers of one delay, in the order in which they were set. */
  static final class TimerList {
    final Object key;
    final Set<Timer> timers = new LinkedHashSet<>();
    long expiry;
    private long sequence;

    private TimerList(Object key) {
      this.key = key;
    }

    Timer head() {
      return timers.iterator().next();
    }
  }

  private final Map<Object, TimerList> byKey = new HashMap<>();
  private final TreeSet<TimerList> byExpiry = new TreeSet<>(TimerLists::compare);
  private long lastSequence;

  private static int compare(TimerList a, TimerList b) {
    return a.expiry != b.expiry
        ? Long.compare(a.expiry, b.expiry)
        : Long.compare(a.sequence, b.sequence);
  }

  @Nullable TimerList of(Timer timer) {
    return byKey.get(timer.listKey);
  }

  TimerList open(Timer timer, long expiry) {
    TimerList list = new TimerList(timer.listKey);
    byKey.put(list.key, list);
    schedule(list, expiry);
    return list;
  }

  /** It goes behind the lists that have the same expiry. */
  void schedule(TimerList list, long expiry) {
    byExpiry.remove(list);
    list.expiry = expiry;
    list.sequence = ++lastSequence;
    byExpiry.add(list);
  }

  void delete(TimerList list) {
    byExpiry.remove(list);
    byKey.remove(list.key, list);
  }

  TimerList first() {
    return byExpiry.first();
  }

  long firstExpiry() {
    return byExpiry.isEmpty() ? Clock.NEVER : byExpiry.first().expiry;
  }

  Stream<TimerList> stream() {
    return byExpiry.stream();
  }

  Iterator<TimerList> iterator() {
    return byExpiry.iterator();
  }
}
