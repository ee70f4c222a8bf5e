package dev.looplanes.scene.timeline.time;

import dev.looplanes.analysis.time.Profile;
import dev.looplanes.analysis.time.ThreadUse;
import dev.looplanes.analysis.time.WorkerPeriod;
import dev.looplanes.narration.Phrases;
import dev.looplanes.scene.draw.Shape;
import dev.looplanes.scene.timeline.time.TimeBar.Kind;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.OtherThreads;
import dev.looplanes.trace.PoolJob;
import dev.looplanes.trace.TaskKind;
import dev.looplanes.trace.Trace;
import java.util.*;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/** The rows of the threads, and of a page's screen. */
final class ThreadRows {
  private final Trace trace;
  private final Profile profile;
  private final TimeLabels labels;
  private final Phrases words;

  ThreadRows(Trace trace, Profile profile, TimeLabels labels) {
    this.trace = trace;
    this.profile = profile;
    this.labels = labels;
    this.words = labels.words();
  }

  TimeRow javaScript() {
    List<TimeBar> bars = new ArrayList<>();
    if (!profile.uses().isEmpty()) {
      bars.add(
          new TimeBar(
              Kind.ASLEEP,
              Lane.MAIN,
              0,
              profile.uses().get(0).from(),
              0,
              0,
              count ->
                  count > 1
                      ? List.of()
                      : List.of(words.text("time.start-up"), words.text("time.starts"))));
    }
    for (ThreadUse use : profile.uses()) {
      if (use instanceof ThreadUse.Callback run) {
        if (run.task().kind() != TaskKind.IO_TRIP) {
          bars.add(
              bar(
                  Kind.BUSY,
                  run.task().lane(),
                  run,
                  run.number(),
                  alone(() -> labels.ofCallback(run))));
        }
      } else if (use instanceof ThreadUse.Repeats repeats) {
        Kind kind = repeats.fold().slept() > 0 ? Kind.UNDER_WAY : Kind.BUSY;
        bars.add(
            bar(
                kind,
                TimeLabels.leadingFirst(repeats.fold().cycle()).get(0).lane(),
                use,
                0,
                alone(() -> labels.ofRepeats(repeats))));
      } else {
        bars.add(
            bar(
                Kind.ASLEEP,
                Lane.POLL,
                use,
                0,
                count -> labels.lasting("chart.sleeps", use.duration(), count)));
      }
    }
    return new TimeRow(words.text("time.thread"), 0, bars);
  }

  private static TimeBar bar(
      Kind kind, Lane lane, ThreadUse use, long number, IntFunction<List<String>> wordings) {
    return new TimeBar(kind, lane, use.from(), use.to(), use.step(), number, wordings);
  }

  /** Read once, as finding a hotspot takes a walk through the callback's steps. */
  private static IntFunction<List<String>> alone(Supplier<List<String>> wordings) {
    return TimeBar.remembering(count -> count > 1 ? List.of() : wordings.get());
  }

  /** None for a run that paints nothing. */
  List<TimeRow> screen() {
    List<TimeBar> bars = new ArrayList<>();
    long frames = 0;
    for (int step = 0; step < trace.steps().size(); step++) {
      Event event = trace.steps().get(step).event();
      long at = profile.timeOf(step);
      if (event instanceof Event.Painted paint) {
        frames++;
        if (paint.late() > 0) {
          bars.add(
              new TimeBar(
                  Kind.HELD_UP,
                  Lane.RENDERING,
                  at - paint.late(),
                  at,
                  step,
                  0,
                  TimeBar.remembering(count -> labels.ofLateFrame(paint, at, count))));
        }
        bars.add(new TimeBar(Kind.BUSY, Lane.RENDERING, at, at, step, 0, count -> List.of()));
      } else if (frames > 0
          && event instanceof Event.Folded fold
          && !fold.cycle().isEmpty()
          && !fold.cycle().stream().allMatch(task -> task.lane().isShortQueue())) {
        bars.add(unknown(Lane.RENDERING, profile.startOf(step), at));
      }
    }
    return bars.isEmpty() ? List.of() : List.of(new TimeRow(words.text("time.screen"), 0, bars));
  }

  private TimeBar unknown(Lane lane, long from, long to) {
    return new TimeBar(
        Kind.PENDING,
        lane,
        from,
        to,
        Shape.ALWAYS,
        0,
        count -> List.of(words.text("time.not-recorded")));
  }

  List<TimeRow> pool() {
    List<PoolJob> jobs = trace.otherThreads().poolJobs();
    SortedMap<Integer, List<TimeBar>> threads = new TreeMap<>();
    for (PoolJob job : jobs) {
      if (job.startsAt() <= profile.end()) {
        String name = labels.names().of(job);
        threads
            .computeIfAbsent(job.thread(), thread -> new ArrayList<>())
            .add(
                new TimeBar(
                    Kind.UNDER_WAY,
                    Lane.POLL,
                    job.startsAt(),
                    Math.min(job.endsAt(), profile.end()),
                    Shape.ALWAYS,
                    0,
                    count ->
                        count > 1
                            ? List.of(words.text("time.jobs", count))
                            : List.of(
                                words.text(
                                    "time.takes",
                                    name,
                                    labels.duration(job.endsAt() - job.startsAt())),
                                name)));
      }
    }
    List<TimeRow> rows = new ArrayList<>();
    threads.forEach(
        (thread, bars) -> {
          if (jobs.size() == OtherThreads.MOST_KEPT) {
            bars.add(unknown(Lane.POLL, bars.get(bars.size() - 1).to(), profile.end()));
          }
          rows.add(new TimeRow(words.text("chart.thread", thread), 0, bars));
        });
    return rows;
  }

  List<TimeRow> workers() {
    List<TimeRow> rows = new ArrayList<>();
    WorkerPeriod.allIn(trace, profile.end())
        .forEach(
            (worker, periods) -> {
              List<TimeBar> bars = new ArrayList<>(periods.stream().map(this::bar).toList());
              if (trace.otherThreads().workers().size() == OtherThreads.MOST_KEPT
                  && !bars.isEmpty()) {
                bars.add(unknown(Lane.MAIN, bars.get(bars.size() - 1).to(), profile.end()));
              }
              rows.add(new TimeRow(words.text("time.worker", worker), 0, bars));
            });
    return rows;
  }

  private TimeBar bar(WorkerPeriod period) {
    return switch (period.activity()) {
      case STARTING ->
          new TimeBar(
              Kind.PENDING,
              Lane.MAIN,
              period.from(),
              period.to(),
              Shape.ALWAYS,
              0,
              count -> List.of(words.text("time.start-up"), words.text("time.starts")));
      case BUSY -> bar(period, Kind.UNDER_WAY, "chart.busy");
      case ASLEEP, ENDED -> bar(period, Kind.ASLEEP, "chart.sleeps");
    };
  }

  private TimeBar bar(WorkerPeriod period, Kind kind, String key) {
    return new TimeBar(
        kind,
        Lane.MAIN,
        period.from(),
        period.to(),
        Shape.ALWAYS,
        0,
        count -> labels.lasting(key, period.to() - period.from(), count));
  }
}
