package dev.looplanes.scene.timeline.time;

import dev.looplanes.analysis.time.Profile;
import dev.looplanes.narration.Narrator;
import dev.looplanes.narration.Phrases;
import dev.looplanes.trace.Exchange;
import dev.looplanes.trace.Trace;
import java.util.*;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** What the timeline to scale shows of a run, before any of it has a place. */
public final class TimeChart {
  private static final int MOST_THREADS = 8;

  /** Threads share a row before there are fewer rows than this for those who wait. */
  private static final int FEWEST_WAITS = 3;

  /**
   * Rows whose waits are a smaller share of the window show nothing but slivers, so many of them
   * share one.
   */
  private static final double VISIBLE_SHARE = 0.02;

  private final Profile profile;
  private final Phrases words;
  private final int steps;
  private final TimeRow javaScript;
  private final List<TimeRow> screen;
  private final List<TimeRow> waits;
  private final List<TimeRow> pool;
  private final List<TimeRow> workers;

  private final RequestRows requests;

  /** The requests of all the runs that share its axis. */
  private final List<Exchange> peers;

  private final boolean sharesItsAxis;

  public TimeChart(Trace trace, Narrator narrator) {
    this(trace, narrator, trace.exchanges(), false);
  }

  /** For runs on one time axis, whose latencies are then plotted on one scale too. */
  public static List<TimeChart> together(List<Trace> traces, Narrator narrator) {
    List<Exchange> all = traces.stream().flatMap(trace -> trace.exchanges().stream()).toList();
    return traces.stream()
        .map(trace -> new TimeChart(trace, narrator, all, traces.size() > 1))
        .toList();
  }

  private TimeChart(Trace trace, Narrator narrator, List<Exchange> peers, boolean sharesItsAxis) {
    this.peers = peers;
    this.sharesItsAxis = sharesItsAxis;
    profile = narrator.waits(trace).profile();
    steps = trace.steps().size();
    TimeLabels labels = new TimeLabels(trace, narrator);
    words = labels.words();
    ThreadRows threads = new ThreadRows(trace, profile, labels);
    javaScript = threads.javaScript();
    screen = threads.screen();
    pool = threads.pool();
    workers = threads.workers();
    requests = new RequestRows(trace, profile, labels);
    waits = new WaitRows(trace, profile, labels).read();
  }

  public TimeWindow whole() {
    return TimeWindow.between(0, Math.max(profile.end(), requests.end()));
  }

  /** The time that the steps from first up to end cover. */
  public TimeWindow during(int first, int end) {
    return TimeWindow.between(
        first == 0 ? 0 : profile.startOf(first),
        Math.max(profile.timeOf(end - 1), end == steps ? requests.end() : 0));
  }

  public long timeOf(int step) {
    return profile.timeOf(step);
  }

  boolean sharesItsAxis() {
    return sharesItsAxis;
  }

  boolean hasRequests() {
    return !peers.isEmpty();
  }

  int steps() {
    return steps;
  }

  /**
   * The rows that have something in the window, the JavaScript thread's first. To keep them to
   * about so many, those who wait least share the last row, and threads of a kind share one.
   */
  public TimeRows rows(TimeWindow window, int most) {
    List<TimeRow> waiting = within(waits, window);
    List<TimeRow> pooled = within(pool, window);
    List<TimeRow> working = within(workers, window);
    List<TimeRow> rows = new ArrayList<>(List.of(javaScript));
    rows.addAll(within(screen, window));
    int forOthers = Math.min(1, pooled.size()) + Math.min(1, working.size());
    // A wait that is no request's keeps a row only where the requests have a few already.
    forOthers += waiting.isEmpty() || most - rows.size() - forOthers <= FEWEST_WAITS + 1 ? 0 : 1;
    List<TimeRow> called =
        requests.within(window, Math.max(1, most - rows.size() - forOthers), peers);
    int forRequests = called.stream().mapToInt(TimeRow::height).sum();
    int room = most - rows.size() - forRequests;
    int forThreads = room - Math.min(waiting.size(), FEWEST_WAITS);
    if (pooled.size() > 1
        && pooled.size() > Math.min(MOST_THREADS, forThreads - Math.min(1, working.size()))) {
      pooled = List.of(TimeRow.merging(words.text("time.pool-threads", pooled.size()), pooled));
    }
    if (working.size() > 1 && working.size() > Math.min(MOST_THREADS, forThreads - pooled.size())) {
      working = List.of(TimeRow.merging(words.text("time.workers", working.size()), working));
    }
    rows.addAll(working);
    rows.addAll(pooled);
    int threads = rows.size();
    rows.addAll(called);
    int forWaits = most - threads - forRequests;
    if (called.isEmpty() || forWaits > 0) {
      rows.addAll(fewer(waiting, Math.max(1, forWaits), window));
    }
    return new TimeRows(this, rows, threads);
  }

  private static List<TimeRow> within(List<TimeRow> rows, TimeWindow window) {
    return rows.stream().filter(row -> row.touches(window)).toList();
  }

  private List<TimeRow> fewer(List<TimeRow> rows, int most, TimeWindow window) {
    long[] delays =
        rows.stream().mapToLong(row -> row.longest(TimeBar.Kind.HELD_UP, window)).toArray();
    long[] pending =
        rows.stream().mapToLong(row -> row.longest(TimeBar.Kind.PENDING, window)).toArray();
    List<Integer> ranked =
        IntStream.range(0, rows.size())
            .boxed()
            .filter(
                i ->
                    delays[i] + pending[i] >= VISIBLE_SHARE * window.length()
                        || delays[i] >= TimeBar.LONG)
            .sorted(
                Comparator.<Integer>comparingLong(i -> delays[i] < TimeBar.LONG ? 0 : -delays[i])
                    .thenComparingLong(i -> -delays[i] - pending[i]))
            .toList();
    if (rows.size() <= most && rows.size() - ranked.size() <= FEWEST_WAITS) {
      return rows;
    }
    Set<Integer> kept = Set.copyOf(ranked.subList(0, Math.min(ranked.size(), most - 1)));
    List<TimeRow> shown = new ArrayList<>();
    List<TimeRow> rest = new ArrayList<>();
    for (int i = 0; i < rows.size(); i++) {
      (kept.contains(i) ? shown : rest).add(rows.get(i));
    }
    shown.add(
        TimeRow.merging(
            words.text(kept.isEmpty() ? "time.all-callbacks" : "time.other-callbacks"), rest));
    return shown;
  }
}
