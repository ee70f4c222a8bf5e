package dev.looplanes.scene.timeline.time;

import dev.looplanes.analysis.time.Profile;
import dev.looplanes.analysis.time.ThreadUse;
import dev.looplanes.analysis.time.Wait;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.narration.Narrator;
import dev.looplanes.narration.Phrases;
import dev.looplanes.scene.draw.Shape;
import dev.looplanes.scene.timeline.time.TimeBar.Kind;
import dev.looplanes.trace.CallbackRun;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.PoolJob;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.TaskKind;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.Trigger;
import java.util.*;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A row for the callbacks that one expression hands over, with what each waits for. */
final class WaitRows {
  /**
   * Up to so many different names from one expression, such as {@code sleep(10)} and {@code
   * sleep(50)}, get a row each.
   */
  private static final int MOST_NAMES = 3;

  /**
   * A tick, a microtask or a callback that never runs gets a row only if it waits for this share of
   * the run.
   */
  private static final double VISIBLE_SHARE = 0.02;

  /** The trips of one file operation have the same origin and run different code. */
  private record Place(@Nullable Span origin, @Nullable Span code) {}

  /** The bars of one callback or one trip to the pool. */
  private record Entry(long id, String name, boolean isTrip, List<TimeBar> bars) {}

  private final Trace trace;
  private final Profile profile;
  private final TimeLabels labels;
  private final Phrases words;
  private final Map<Long, PoolJob> jobs = new LinkedHashMap<>();
  private final Set<Span> poolOrigins = new HashSet<>();
  private final Map<Place, List<Entry>> entries = new HashMap<>();
  private final Map<Place, List<TimeBar>> folds = new HashMap<>();

  WaitRows(Trace trace, Profile profile, TimeLabels labels) {
    this.trace = trace;
    this.profile = profile;
    this.labels = labels;
    this.words = labels.words();
  }

  /** In the order in which they are first scheduled. */
  List<TimeRow> read() {
    for (PoolJob job : trace.otherThreads().poolJobs()) {
      jobs.put(job.task(), job);
      if (job.origin() != null) {
        poolOrigins.add(job.origin());
      }
    }
    labels.waits().withSteps().stream()
        .filter(wait -> waitsInALane(wait.task()) && !isLeftToTheRequests(wait.task()))
        .forEach(this::add);
    jobs.values()
        .forEach(
            job ->
                add(
                    new Place(job.origin(), null),
                    new Entry(job.task(), labels.names().of(job), true, barsOf(job))));
    for (ThreadUse use : profile.uses()) {
      if (use instanceof ThreadUse.Repeats repeats) {
        repeats.fold().cycle().stream()
            .filter(task -> !task.lane().isShortQueue() && !isLeftToTheRequests(task))
            .forEach(task -> add(task, repeats));
      }
    }
    SortedMap<Long, TimeRow> rows = new TreeMap<>();
    entries.forEach(
        (place, like) -> {
          List<TimeBar> folded = folds.getOrDefault(place, List.of());
          for (List<Entry> group : folded.isEmpty() ? byName(like) : List.of(like)) {
            rows.put(group.get(0).id, row(group, folded));
          }
        });
    return List.copyOf(rows.values());
  }

  private static boolean waitsInALane(Task task) {
    return !task.kind().isEntry()
        && task.lane().role() != Lane.Role.NO_QUEUE
        && task.lane() != Lane.RENDERING;
  }

  /** The requests' own rows say more than those of their sockets. */
  private boolean isLeftToTheRequests(Task task) {
    return !trace.exchanges().isEmpty()
        && (task.trigger() instanceof Trigger.SocketEvent
            || task.trigger() instanceof Trigger.OutsideCall
            || (task.trigger() instanceof Trigger.Api api
                && api.work() == Trigger.Api.Work.STREAM));
  }

  private Place placeOf(Task task) {
    return new Place(
        task.origin(),
        task.lane() == Lane.POLL && poolOrigins.contains(task.origin()) ? null : task.code());
  }

  private void add(Place place, Entry entry) {
    entries.computeIfAbsent(place, added -> new ArrayList<>()).add(entry);
  }

  private void add(Task task, ThreadUse.Repeats repeats) {
    folds
        .computeIfAbsent(placeOf(task), added -> new ArrayList<>())
        .add(
            new TimeBar(
                Kind.ASLEEP,
                task.lane(),
                repeats.from(),
                repeats.to(),
                repeats.step(),
                0,
                count -> List.of(words.text("time.folded"), words.text("time.folded-short"))));
  }

  /** When a timer would have been due, had a hidden tab not put it off. Else beyond any time. */
  private static long unthrottled(Task task) {
    Task.Timing timing = task.timing();
    if (timing == null || task.lane() != Lane.TASKS) {
      return Long.MAX_VALUE;
    }
    long asked = task.scheduledAt() + TimeUnit.MILLISECONDS.toNanos(timing.delayMillis());
    return timing.dueAt() - asked > Narrator.NOTICEABLY_LATE ? asked : Long.MAX_VALUE;
  }

  private void add(Wait wait) {
    Task task = wait.task();
    if (task.lane().isShortQueue()
        && (task.kind().isPromiseJob() || wait.delay() < VISIBLE_SHARE * profile.end())) {
      return;
    }
    if (wait.run() == null
        && wait.endsAt() - task.scheduledAt() < VISIBLE_SHARE * profile.end()
        && !jobs.containsKey(task.id())) {
      return;
    }
    List<TimeBar> bars = new ArrayList<>();
    PoolJob job = jobs.remove(task.id());
    if (job != null) {
      bars.addAll(barsOf(job));
    } else if (wait.readyAt() > task.scheduledAt()) {
      String key =
          task.timing() != null || task.lane() == Lane.ANIMATION_FRAMES
              ? "time.not-due"
              : "time.not-ready";
      long dueAt = Math.min(wait.readyAt(), unthrottled(task));
      boolean isCleared = wait.fate() == Wait.Fate.IS_CLEARED;
      bars.add(
          new TimeBar(
              Kind.PENDING,
              task.lane(),
              task.scheduledAt(),
              dueAt,
              wait.step(),
              0,
              count ->
                  isCleared && count == 1
                      ? List.of(words.text("time.then-cleared", words.text(key)), words.text(key))
                      : List.of(words.text(key))));
      if (dueAt < wait.readyAt()) {
        bars.add(
            new TimeBar(
                Kind.PENDING,
                task.lane(),
                dueAt,
                wait.readyAt(),
                wait.step(),
                0,
                count ->
                    List.of(words.text("time.throttled"), words.text("time.throttled-short"))));
      }
    }
    if (wait.delay() > 0) {
      bars.add(
          new TimeBar(
              Kind.HELD_UP,
              task.lane(),
              wait.readyAt(),
              wait.endsAt(),
              wait.step(),
              0,
              TimeBar.remembering(count -> labels.ofDelay(wait, count))));
    }
    CallbackRun run = wait.run();
    boolean isTrip = task.kind() == TaskKind.IO_TRIP;
    if (run != null && !isTrip) {
      bars.add(
          new TimeBar(
              Kind.BUSY,
              task.lane(),
              run.from(),
              run.from(),
              wait.step(),
              run.number(),
              count -> List.of()));
      if (run.to() > run.from()) {
        bars.add(
            new TimeBar(
                Kind.UNDER_WAY,
                task.lane(),
                run.from(),
                run.to(),
                wait.step(),
                0,
                count -> count > 1 ? List.of() : List.of(words.text("time.runs"))));
      }
    }
    if (!bars.isEmpty()) {
      add(placeOf(task), new Entry(task.id(), labels.names().of(task), isTrip, bars));
    }
  }

  private List<TimeBar> barsOf(PoolJob job) {
    long startsAt = Math.min(job.startsAt(), profile.end());
    List<TimeBar> bars = new ArrayList<>();
    if (startsAt > job.submittedAt()) {
      bars.add(
          new TimeBar(
              Kind.HELD_UP,
              Lane.POLL,
              job.submittedAt(),
              startsAt,
              Shape.ALWAYS,
              0,
              count -> labels.ofPoolQueue(startsAt - job.submittedAt(), count)));
    }
    bars.add(
        new TimeBar(
            Kind.PENDING,
            Lane.POLL,
            startsAt,
            Math.min(job.endsAt(), profile.end()),
            Shape.ALWAYS,
            0,
            count -> List.of(words.text("time.in-the-pool"))));
    return bars;
  }

  private static Collection<List<Entry>> byName(List<Entry> like) {
    Map<String, List<Entry>> named = like.stream().collect(Collectors.groupingBy(Entry::name));
    return named.size() <= MOST_NAMES && like.stream().noneMatch(Entry::isTrip)
        ? named.values()
        : List.of(like);
  }

  private static TimeRow row(List<Entry> like, List<TimeBar> folded) {
    List<String> names = like.stream().filter(entry -> !entry.isTrip).map(Entry::name).toList();
    String name =
        names.isEmpty()
            ? like.get(0).name
            : names.get(0) + (names.stream().distinct().count() > 1 ? ", …" : "");
    long runs =
        like.stream()
            .flatMap(entry -> entry.bars.stream())
            .filter(bar -> bar.kind() == Kind.BUSY)
            .count();
    return new TimeRow(
        name,
        folded.isEmpty() ? (int) runs : 0,
        Stream.concat(like.stream().flatMap(entry -> entry.bars.stream()), folded.stream())
            .toList());
  }
}
