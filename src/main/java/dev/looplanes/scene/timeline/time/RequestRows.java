package dev.looplanes.scene.timeline.time;

import dev.looplanes.analysis.time.Profile;
import dev.looplanes.analysis.time.RequestGroup;
import dev.looplanes.narration.Phrases;
import dev.looplanes.narration.RequestWords;
import dev.looplanes.scene.timeline.time.TimeBar.Kind;
import dev.looplanes.trace.Exchange;
import dev.looplanes.trace.Exchange.Period;
import dev.looplanes.trace.Exchange.Result;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The rows of the requests from outside: one each while they are few, and else a plot a series. */
final class RequestRows {
  private static final int MOST_ALONE = 8;
  private static final int TALLEST_PLOT = 3;

  private final List<Exchange> exchanges;
  private final Profile profile;
  private final int lastStep;
  private final TimeLabels labels;
  private final Phrases words;
  private final RequestWords requestWords;

  RequestRows(Trace trace, Profile profile, TimeLabels labels) {
    this.exchanges =
        trace.exchanges().stream().filter(one -> one.result() != Result.NOT_SENT).toList();
    this.profile = profile;
    this.lastStep = trace.steps().size() - 1;
    this.labels = labels;
    this.words = labels.words();
    this.requestWords = new RequestWords(words);
  }

  /** When the last one ended, which for a refused one may be after the run. */
  long end() {
    return exchanges.stream().mapToLong(Exchange::endedAt).max().orElse(0);
  }

  /**
   * Rows that are together about so high.
   *
   * @param peers the requests of all the runs on this axis, whose plots have one scale
   */
  List<TimeRow> within(TimeWindow window, int room, List<Exchange> peers) {
    List<Exchange> shown =
        exchanges.stream().filter(one -> window.touches(one.sentAt(), one.endedAt())).toList();
    if (shown.size() <= Math.min(MOST_ALONE, room)) {
      return shown.stream().map(one -> row(one.name(), one)).toList();
    }
    List<RequestGroup> groups = RequestGroup.allOf(shown);
    if (groups.size() > Math.min(MOST_ALONE, room)) {
      RequestGroup all = new RequestGroup(words.text("time.requests"), shown);
      return series(all, room, worstOf(peers));
    }
    long plots = groups.stream().filter(group -> group.exchanges().size() > 1).count();
    int each = (int) (1 + (room - groups.size()) / plots);
    Map<String, List<Exchange>> namesakes =
        peers.stream().collect(Collectors.groupingBy(Exchange::name));
    List<TimeRow> rows = new ArrayList<>();
    for (RequestGroup group : groups) {
      rows.addAll(
          group.exchanges().size() == 1
              ? List.of(row(group.name(), group.exchanges().get(0)))
              : series(group, each, worstOf(namesakes.getOrDefault(group.name(), shown))));
    }
    return rows;
  }

  private static long worstOf(List<Exchange> all) {
    return all.stream().filter(Exchange::isAnswered).mapToLong(Exchange::latency).max().orElse(0);
  }

  /** Its plot and, if there is room, the row of its slowest request, which says what delayed it. */
  private List<TimeRow> series(RequestGroup group, int room, long top) {
    Optional<TimeRow> slowest =
        group
            .worst()
            .filter(worst -> room > 2)
            .map(worst -> row(words.text("time.slowest"), worst));
    List<Exchange> all = group.exchanges();
    LatencySeries series =
        new LatencySeries(
            all.stream().map(this::stem).toList(),
            group.median(),
            requestWords.summary(group),
            // A series that is always quick must not look like one that is always slow.
            Math.max(top, TimeBar.LONG),
            Math.min(TALLEST_PLOT, slowest.isPresent() ? room - 1 : room));
    TimeRow plot = new TimeRow(group.name(), all.size(), List.of(), null, series);
    return Stream.concat(Stream.of(plot), slowest.stream()).toList();
  }

  private LatencySeries.Stem stem(Exchange one) {
    return new LatencySeries.Stem(
        one.sentAt(), one.latency(), waited(one), one.isAnswered(), stepAt(one.endedAt()));
  }

  private static long waited(Exchange one) {
    return one.waitedBetween(one.sentAt(), one.endedAt());
  }

  private int stepAt(long time) {
    return Math.min(profile.stepAt(time), lastStep);
  }

  private TimeRow row(String name, Exchange exchange) {
    List<TimeBar> bars = new ArrayList<>(exchange.periods().stream().map(this::bar).toList());
    long end = exchange.endedAt();
    bars.add(new TimeBar(Kind.BUSY, Lane.POLL, end, end, stepAt(end), 0, count -> List.of()));
    boolean isTrouble = !exchange.isAnswered() || waited(exchange) >= TimeBar.LONG;
    return new TimeRow(
        name,
        0,
        bars,
        new TimeRow.Tail(requestWords.inBrief(exchange), isTrouble, stepAt(end)),
        null);
  }

  private TimeBar bar(Period period) {
    return switch (period.activity()) {
      case WAITING ->
          bar(
              period,
              Kind.HELD_UP,
              TimeBar.remembering(count -> labels.ofRequestWait(period, count)));
      case RUNNING -> bar(period, Kind.UNDER_WAY, count -> List.of(words.text("time.runs")));
      case IO ->
          bar(
              period,
              Kind.PENDING,
              count -> List.of(words.text("time.awaits-io"), words.text("time.io")));
      case UNRECORDED ->
          bar(period, Kind.ASLEEP, count -> List.of(words.text("time.not-recorded")));
    };
  }

  private TimeBar bar(Period period, Kind kind, IntFunction<List<String>> wordings) {
    return new TimeBar(
        kind, Lane.POLL, period.from(), period.to(), stepAt(period.from()), 0, wordings);
  }
}
