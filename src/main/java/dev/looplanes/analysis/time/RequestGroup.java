package dev.looplanes.analysis.time;

import dev.looplanes.trace.Exchange;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;

/** The requests of one method and path, in the order of sending. */
public record RequestGroup(String name, List<Exchange> exchanges) {
  /** In the order of their first requests. */
  public static List<RequestGroup> allOf(List<Exchange> exchanges) {
    return exchanges.stream()
        .collect(Collectors.groupingBy(Exchange::name, LinkedHashMap::new, Collectors.toList()))
        .entrySet()
        .stream()
        .map(group -> new RequestGroup(group.getKey(), group.getValue()))
        .toList();
  }

  /** Those that were answered, the quickest first. */
  public List<Exchange> answered() {
    return exchanges.stream()
        .filter(Exchange::isAnswered)
        .sorted(Comparator.comparingLong(Exchange::latency))
        .toList();
  }

  /** Of the answered requests' latencies. */
  public OptionalLong median() {
    List<Exchange> sorted = answered();
    int count = sorted.size();
    return count == 0
        ? OptionalLong.empty()
        : OptionalLong.of(
            (sorted.get((count - 1) / 2).latency() + sorted.get(count / 2).latency()) / 2);
  }

  /** The answered request that took longest. */
  public Optional<Exchange> worst() {
    return exchanges.stream()
        .filter(Exchange::isAnswered)
        .max(Comparator.comparingLong(Exchange::latency));
  }
}
