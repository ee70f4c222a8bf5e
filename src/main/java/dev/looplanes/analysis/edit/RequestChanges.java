package dev.looplanes.analysis.edit;

import dev.looplanes.trace.Exchange;
import dev.looplanes.trace.Trace;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Sets the outside requests of two runs against each other, by method and path. */
final class RequestChanges {
  /** The requests of one name, on each side. */
  private record Series(List<Exchange> before, List<Exchange> after) {
    /** A GET goes by its path alone. */
    String name() {
      Exchange first = before.get(0);
      return first.method().equals("GET") ? first.path() : first.name();
    }

    Change.Latency latency() {
      return new Change.Latency(name(), before.size() > 1, worst(before), worst(after));
    }

    Stream<Change> otherStatuses() {
      return IntStream.range(0, Math.min(before.size(), after.size()))
          .filter(i -> before.get(i).isAnswered() && after.get(i).isAnswered())
          .filter(i -> before.get(i).status() != after.get(i).status())
          .mapToObj(
              i -> new Change.OtherStatus(name(), before.get(i).status(), after.get(i).status()));
    }
  }

  private final List<Series> series;
  private final boolean isUnfinishedBefore;
  private final boolean isUnfinishedAfter;

  RequestChanges(Trace before, Trace after) {
    isUnfinishedBefore = before.ending().orElseThrow().isUnfinished();
    isUnfinishedAfter = after.ending().orElseThrow().isUnfinished();
    Map<String, List<Exchange>> later = byName(after);
    series =
        byName(before).entrySet().stream()
            .map(own -> new Series(own.getValue(), later.getOrDefault(own.getKey(), List.of())))
            .filter(both -> !both.after.isEmpty())
            .toList();
  }

  private static Map<String, List<Exchange>> byName(Trace trace) {
    return trace.exchanges().stream()
        .filter(exchange -> exchange.result() != Exchange.Result.NOT_SENT)
        .collect(Collectors.groupingBy(Exchange::name, LinkedHashMap::new, Collectors.toList()));
  }

  private static long worst(List<Exchange> exchanges) {
    return exchanges.stream()
        .mapToLong(exchange -> exchange.isAnswered() ? exchange.latency() : Change.Latency.NEVER)
        .max()
        .orElseThrow();
  }

  Stream<Change.Latency> latencies() {
    return series.stream().filter(both -> !isCutOff(both)).map(Series::latency);
  }

  /** Whether Looplanes stopped a run before a request of it was answered, as it might have been. */
  boolean areCutOff() {
    return series.stream().anyMatch(this::isCutOff);
  }

  private boolean isCutOff(Series both) {
    return (isUnfinishedBefore && anyIsOpen(both.before))
        || (isUnfinishedAfter && anyIsOpen(both.after));
  }

  private static boolean anyIsOpen(List<Exchange> exchanges) {
    return exchanges.stream().anyMatch(one -> one.result() == Exchange.Result.UNANSWERED);
  }

  /** A quick error must not pass for a quick answer. */
  Optional<Change> inStatus() {
    return series.stream().flatMap(Series::otherStatuses).findFirst();
  }
}
