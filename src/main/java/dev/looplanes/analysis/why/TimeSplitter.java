package dev.looplanes.analysis.why;

import static java.util.Objects.requireNonNull;

import dev.looplanes.analysis.time.Blocker;
import dev.looplanes.analysis.time.Hotspot;
import dev.looplanes.analysis.time.Wait;
import dev.looplanes.analysis.time.Waits;
import dev.looplanes.analysis.why.TimeSplit.Part;
import dev.looplanes.analysis.why.TimeSplit.Use;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.Trigger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Walks a chain of callbacks through time, and charges every nanosecond to one account. */
final class TimeSplitter {
  private static final int MOST_NAMED = 6;

  /** Less of the whole than one in so many is not named. */
  private static final int SMALLEST_SHARE = 200;

  private static final class Account {
    final Use use;
    @Nullable Wait link;
    @Nullable Blocker blocker;
    long longest = -1;
    long nanos;
    int times;
    int step;

    Account(Use use) {
      this.use = use;
    }
  }

  private final Waits waits;
  private final long from;
  private final long to;
  private final Map<Object, Account> accounts = new LinkedHashMap<>();
  private long now;

  TimeSplitter(Waits waits, long from, long to) {
    this.waits = waits;
    this.from = from;
    this.to = to;
    this.now = from;
  }

  TimeSplit along(List<Wait> chain, int step) {
    Wait cause = null;
    for (Wait link : chain) {
      if (cause != null) {
        pass(
            Use.RUNNING,
            cause,
            Math.min(link.task().scheduledAt(), requireNonNull(cause.run()).to()));
      }
      boolean isKnown =
          cause == null
              ? CauseReader.sourceOf(link) != Cause.Root.Source.LEFT_OUT
              : Waits.causeIdOf(link) == cause.task().id();
      if (!isKnown) {
        pass(Use.UNKNOWN, link, link.task().scheduledAt());
      }
      waitOut(link);
      cause = link;
    }
    pass(Use.RUNNING, requireNonNull(cause), to);
    return new TimeSplit(from, to, step, parts());
  }

  private void waitOut(Wait link) {
    if (link.endsAt() <= now) {
      return;
    }
    if (link.task().lane().role() == Lane.Role.NO_QUEUE || link.task().kind().isEntry()) {
      // The runtime calls these itself, and what little comes before them is its own work.
      charge(Use.RUNNING, Use.RUNNING, advanceTo(link.endsAt()), link.step(), null, null);
      return;
    }
    waits
        .poolJobOf(link.task())
        .ifPresent(job -> pass(Use.QUEUEING, link, Math.min(job.startsAt(), link.readyAt())));
    pass(Use.SLEEPING, link, link.readyAt());
    long start = now;
    long held = advanceTo(link.endsAt());
    for (Blocker blocker : held == 0 ? List.<Blocker>of() : waits.inTheWayOf(link, start)) {
      if (blocker.nanos() >= Blocker.NOTICEABLE) {
        held -= blocker.nanos();
        List<String> names =
            blocker.callbacks().stream().map(task -> task.code() + task.label()).toList();
        charge(names, Use.BLOCKED, blocker.nanos(), blocker.step(), link, blocker);
      }
    }
    charge(Use.QUEUEING, Use.QUEUEING, held, link.scheduledStep(), null, null);
  }

  private long advanceTo(long time) {
    long nanos = Math.max(0, Math.min(time, to) - now);
    now += nanos;
    return nanos;
  }

  private void pass(Use use, Wait link, long until) {
    long nanos = advanceTo(until);
    if (nanos == 0) {
      return;
    }
    Task task = link.task();
    boolean isNamed =
        use != Use.UNKNOWN && (use != Use.RUNNING || CauseReader.isWorthTelling(link));
    // The trips of one call are one sleep.
    String name =
        use != Use.RUNNING && task.trigger() instanceof Trigger.Api api ? api.name() : task.label();
    charge(
        isNamed ? Arrays.asList(use, task.origin(), name) : use,
        use,
        nanos,
        use == Use.RUNNING ? link.step() : link.scheduledStep(),
        isNamed ? link : null,
        null);
  }

  private void charge(
      Object key, Use use, long nanos, int step, @Nullable Wait link, @Nullable Blocker blocker) {
    if (nanos > 0) {
      Account account = accounts.computeIfAbsent(key, added -> new Account(use));
      account.nanos += nanos;
      account.times++;
      if (nanos > account.longest) {
        account.longest = nanos;
        account.step = step;
        account.link = link;
        account.blocker = blocker;
      }
    }
  }

  private List<Part> parts() {
    List<Account> all = new ArrayList<>(accounts.values());
    all.sort(Comparator.comparingLong(account -> -account.nanos));
    List<Part> parts = new ArrayList<>();
    Map<Use, Part> rests = new EnumMap<>(Use.class);
    for (Account account : all) {
      if (account.link != null
          && parts.size() < MOST_NAMED
          && account.nanos >= (to - from) / SMALLEST_SHARE) {
        parts.add(named(account, account.link));
      } else {
        rests.merge(
            account.use,
            new Part(account.use, null, null, null, account.nanos, account.times, account.step),
            (sum, more) ->
                new Part(
                    sum.use(),
                    null,
                    null,
                    null,
                    sum.nanos() + more.nanos(),
                    sum.times() + more.times(),
                    sum.step()));
      }
    }
    parts.addAll(rests.values());
    parts.sort(Comparator.comparingLong(part -> -part.nanos()));
    return parts;
  }

  private Part named(Account account, Wait link) {
    Blocker blocker = account.blocker;
    Hotspot hotspot =
        blocker == null || account.times > 1
            ? null
            : waits.hotspotOf(blocker, Math.max(from, link.readyAt()), link.endsAt()).orElse(null);
    return new Part(
        account.use,
        blocker == null ? link : null,
        blocker,
        hotspot,
        account.nanos,
        account.times,
        account.step);
  }
}
