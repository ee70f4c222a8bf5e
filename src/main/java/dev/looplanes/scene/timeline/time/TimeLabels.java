package dev.looplanes.scene.timeline.time;

import static java.util.Objects.requireNonNull;

import dev.looplanes.analysis.time.Blocker;
import dev.looplanes.analysis.time.Hotspot;
import dev.looplanes.analysis.time.Profile;
import dev.looplanes.analysis.time.ThreadUse;
import dev.looplanes.analysis.time.Wait;
import dev.looplanes.analysis.time.Waits;
import dev.looplanes.narration.Names;
import dev.looplanes.narration.Narrator;
import dev.looplanes.narration.Phrases;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Exchange;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.Trace;
import java.util.*;
import java.util.Comparator;
import java.util.List;

/** The words on the bars, each from its fullest wording to its shortest. */
final class TimeLabels {
  /** What accounts for this share of a time is spoken of as all of it. */
  private static final double NEARLY_ALL = 0.9;

  private static final int MOST_NAMED = 2;

  private final Waits waits;
  private final Profile profile;
  private final Narrator narrator;
  private final Phrases words;
  private final Names names;

  TimeLabels(Trace trace, Narrator narrator) {
    this.waits = narrator.waits(trace);
    this.profile = waits.profile();
    this.narrator = narrator;
    this.words = narrator.phrases().on(trace.runtime());
    this.names = narrator.names(trace);
  }

  Phrases words() {
    return words;
  }

  Waits waits() {
    return waits;
  }

  Names names() {
    return names;
  }

  String duration(long nanos) {
    return narrator.duration(nanos);
  }

  List<String> ofCallback(ThreadUse.Callback run) {
    String time = duration(run.duration());
    if (run.duration() < TimeBar.LONG) {
      String name = names.of(run.task());
      return List.of(words.text("time.takes", name, time), name);
    }
    Hotspot hotspot = profile.hotspot(run, run.from(), run.to());
    String name = hotspot.function() == null ? names.of(run.task()) : names.of(hotspot.function());
    String place = hotspot.line() == 0 ? name : words.text("time.on-line", name, hotspot.line());
    String own = duration(hotspot.nanos());
    return hotspot.nanos() >= NEARLY_ALL * run.duration()
        ? List.of(
            words.text("time.blocks", place, time),
            words.text("time.blocks-short", place, time),
            words.text("time.takes", place, time),
            words.text("time.takes", name, time),
            name,
            time)
        : List.of(
            words.text("time.part-of-block", place, own, time),
            words.text("time.part-of", name, own, time),
            time);
  }

  List<String> ofRepeats(ThreadUse.Repeats repeats) {
    String times = words.text("time.times", repeats.fold().count());
    String named = namesOf(repeats.fold().cycle()) + " " + times;
    String busy = duration(repeats.busy());
    if (repeats.fold().slept() > 0) {
      return List.of(
          words.text("time.busy-of", named, busy, duration(repeats.duration())), named, times);
    }
    boolean starves =
        repeats.duration() >= TimeBar.LONG
            && repeats.fold().cycle().stream().allMatch(task -> task.lane().isShortQueue());
    return List.of(
        words.text(starves ? "time.blocks" : "time.takes", named, busy),
        words.text("time.takes", named, busy),
        named,
        times);
  }

  /** In a cycle, the ticks and microtasks only follow from the phases' callbacks. */
  static List<Task> leadingFirst(List<Task> cycle) {
    return cycle.stream().sorted(Comparator.comparing(task -> task.lane().isShortQueue())).toList();
  }

  private String namesOf(List<Task> tasks) {
    List<String> all = leadingFirst(tasks).stream().map(names::of).distinct().toList();
    return String.join(", ", all.subList(0, Math.min(MOST_NAMED, all.size())))
        + (all.size() > MOST_NAMED ? ", …" : "");
  }

  /**
   * For a message that takes a duration. Several bars that are drawn as one have no single
   * duration.
   */
  List<String> lasting(String key, long nanos, int count) {
    return count > 1 ? List.of() : List.of(words.text(key, duration(nanos)), duration(nanos));
  }

  List<String> ofDelay(Wait wait, int count) {
    boolean isTimer = wait.task().timing() != null;
    String time = duration(wait.delay());
    String brief = words.text(isTimer ? "time.late" : "time.waits", time);
    if (count > 1) {
      String most = words.text(isTimer ? "time.most-late" : "time.most-waits", time);
      return withBlocker(most, most, wait.readyAt(), wait.endsAt());
    }
    String full =
        words.text(
            wait.run() == null ? "time.never-runs" : isTimer ? "time.due-but" : "time.ready-but",
            time);
    return withBlocker(full, brief, wait.readyAt(), wait.endsAt());
  }

  List<String> ofRequestWait(Exchange.Period wait, int count) {
    String time = duration(wait.duration());
    String brief = words.text(count > 1 ? "time.most-waits" : "time.waits", time);
    List<String> all =
        withBlocker(
            count > 1 ? brief : words.text("time.ready-but", time), brief, wait.from(), wait.to());
    // The latency stands after the row, so a name beside the bar says more than a time inside it.
    return all.subList(0, 2);
  }

  List<String> ofLateFrame(Event.Painted paint, long at, int count) {
    String late = words.text(count > 1 ? "time.most-late" : "time.late", duration(paint.late()));
    String dropped =
        paint.dropped() == 0 || count > 1
            ? late
            : words.counted("chart.dropped", paint.dropped()).text();
    return withBlocker(dropped, dropped, at - paint.late(), at);
  }

  List<String> ofPoolQueue(long nanos, int count) {
    String waits = words.text(count > 1 ? "time.most-waits" : "time.waits", duration(nanos));
    return List.of(words.text("time.for-a-thread", waits), waits);
  }

  private List<String> withBlocker(String full, String brief, long from, long to) {
    List<Blocker> all = waits.blockers(from, to).stream().filter(one -> !one.isRuntimes()).toList();
    long nanos = all.stream().mapToLong(Blocker::nanos).sum();
    if (2 * nanos <= to - from) {
      return List.of(full, brief);
    }
    String name = words.text("time.other-callbacks");
    Blocker chief = Blocker.chiefOf(all, to - from).orElse(null);
    if (chief != null) {
      Hotspot hotspot =
          waits
              .hotspotOf(chief, from, to)
              .filter(inner -> 2 * inner.nanos() > to - from)
              .orElse(null);
      name =
          hotspot == null
              ? namesOf(chief.callbacks()) + (chief.isMixed() ? ", …" : "")
              : names.of(requireNonNull(hotspot.function()));
      nanos = hotspot == null ? chief.nanos() : hotspot.nanos();
    }
    String key = nanos >= NEARLY_ALL * (to - from) ? "time.behind" : "time.mostly-behind";
    return List.of(words.text(key, full, name), words.text(key, brief, name), full, brief);
  }
}
