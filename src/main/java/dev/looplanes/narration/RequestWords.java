package dev.looplanes.narration;

import dev.looplanes.analysis.time.RequestGroup;
import dev.looplanes.trace.Exchange;
import dev.looplanes.trace.traffic.BadTraffic;
import dev.looplanes.trace.traffic.Traffic;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What became of the requests from outside, and what is wrong with one as it was written. */
public final class RequestWords {
  private final Phrases words;

  public RequestWords(Phrases words) {
    this.words = words;
  }

  /** A line for each request, and then one for each series. */
  public List<String> report(List<Exchange> exchanges) {
    return Stream.concat(
            exchanges.stream().map(exchange -> of(exchange).text()),
            RequestGroup.allOf(
                    exchanges.stream()
                        .filter(one -> one.result() != Exchange.Result.NOT_SENT)
                        .toList())
                .stream()
                .filter(group -> group.answered().size() > 1)
                .map(group -> words.text("request.series", group.name(), summary(group))))
        .toList();
  }

  public Sentence of(Exchange exchange) {
    return words.say(
        switch (exchange.result()) {
          case ANSWERED -> exchange.body().isEmpty() ? "request.answered" : "request.answered-with";
          case REFUSED -> "request.refused";
          case DROPPED -> "request.dropped";
          case GARBLED -> "request.garbled";
          case CRASHED -> "request.crashed";
          case UNANSWERED -> "request.unanswered";
          case NOT_SENT -> "request.not-sent";
        },
        exchange.name(),
        words.instant(exchange.sentAt()),
        words.duration(exchange.latency()),
        String.valueOf(exchange.status()),
        exchange.body());
  }

  /** The first that got no answer. */
  public Optional<Sentence> firstFailure(List<Exchange> exchanges) {
    return exchanges.stream().filter(one -> !one.isAnswered()).findFirst().map(this::of);
  }

  /** Its latency, with any status that is no success, or else why it has none. */
  public String inBrief(Exchange exchange) {
    return words.text(
        switch (exchange.result()) {
          case ANSWERED -> exchange.status() < 300 ? "request.brief" : "request.brief-status";
          case REFUSED -> "request.brief-refused";
          case DROPPED, GARBLED -> "request.brief-dropped";
          case CRASHED -> "request.brief-crashed";
          case UNANSWERED, NOT_SENT -> "request.brief-unanswered";
        },
        words.duration(exchange.latency()),
        String.valueOf(exchange.status()));
  }

  /** The median and the worst latency, and how many got no answer. */
  public String summary(RequestGroup group) {
    int failed = group.exchanges().size() - group.answered().size();
    return group
        .worst()
        .map(
            worst ->
                words.text(
                    failed == 0 ? "request.latencies" : "request.latencies-and-failures",
                    words.duration(group.median().orElseThrow()),
                    words.duration(worst.latency()),
                    failed))
        .orElseGet(() -> words.text("request.brief-unanswered"));
  }

  public String of(BadTraffic mistake) {
    return words.text(
        switch (mistake.kind()) {
          case METHOD -> "traffic.method";
          case PATH -> "traffic.path";
          case TIMING -> "traffic.timing";
          case TIME -> "traffic.time";
          case TOO_MANY -> "traffic.too-many";
          case TARGET -> "traffic.target";
          case REPLY -> "traffic.reply";
          case STATUS -> "traffic.status";
          case FAILURE -> "traffic.failure";
        },
        mistake.text(),
        Traffic.MOST_REQUESTS);
  }
}
