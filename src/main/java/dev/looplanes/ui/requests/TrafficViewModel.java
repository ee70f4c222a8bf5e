package dev.looplanes.ui.requests;

import dev.looplanes.analysis.Moment;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Hint;
import dev.looplanes.trace.State;
import dev.looplanes.trace.Step;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.traffic.Traffic;
import dev.looplanes.ui.run.RunViewModel;
import java.util.Optional;
import java.util.regex.Pattern;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Sends requests to the program's server, and gives other hosts their replies. */
final class TrafficViewModel {
  private static final Pattern PATH_IN_CODE = Pattern.compile("(['\"])(/[\\w/-]*)\\1");
  private static final long MILLISECOND = 1_000_000;

  /** An edit may put off the listening by this much, and a request sent sooner would be refused. */
  private static final long START_UP = 20 * MILLISECOND;

  final TrafficList requests;
  final TrafficList replies;
  private final ObservableValue<@Nullable Moment> cursor;

  TrafficViewModel(RunViewModel run) {
    this.cursor = run.cursor();
    this.requests = new TrafficList(run, Traffic::requestTexts, Traffic::withRequests);
    this.replies = new TrafficList(run, Traffic::replyTexts, Traffic::withReplies);
  }

  private Optional<Trace> trace() {
    return Optional.ofNullable(cursor.getValue()).map(Moment::trace);
  }

  boolean listens() {
    return trace().flatMap(TrafficViewModel::listensAt).isPresent();
  }

  private static Optional<Long> listensAt(Trace trace) {
    return trace.steps().stream()
        .map(Step::state)
        .filter(state -> state.backlog().hasAServer())
        .findFirst()
        .map(State::at);
  }

  /** At the cursor's time, or as soon as the server listens. False if it is refused. */
  boolean sendNow(String request) {
    return requests.add(timed(request, cursorTime().map(" at "::concat).orElse("")));
  }

  boolean sendSeries(String request) {
    return requests.add(
        timed(request, " every 10 ms for 1 s" + cursorTime().map(" from "::concat).orElse("")));
  }

  private Optional<String> cursorTime() {
    Moment now = cursor.getValue();
    return now == null
        ? Optional.empty()
        : listensAt(now.trace())
            .filter(since -> now.state().at() > since + START_UP)
            .map(since -> (now.state().at() + MILLISECOND - 1) / MILLISECOND + " ms");
  }

  /** A timing that the user has written stays. */
  private static String timed(String request, String timing) {
    return request.strip().replaceFirst("(?i)^\\S+\\s+\\S+(?=\\s+body\\b|$)", "$0" + timing);
  }

  /** For the first path in the program's text that nothing asks for yet. */
  String suggestedRequest() {
    return trace().filter(trace -> listens()).stream()
        .flatMap(trace -> trace.files().stream())
        .flatMap(file -> PATH_IN_CODE.matcher(file.text()).results())
        .map(path -> "GET " + path.group(2))
        .filter(
            request ->
                requests.lines().getValue().stream()
                    .noneMatch(sent -> (sent + " ").startsWith(request + " ")))
        .findFirst()
        .orElse("GET /");
  }

  /** The start of one, if the run crashed after a reply that was made up. */
  Optional<String> suggestedReply() {
    return trace()
        .flatMap(Trace::ending)
        .map(Ending::hint)
        .filter(hint -> hint.kind() == Hint.Kind.MADE_UP_REPLY)
        .map(hint -> hint.subject() + " body ");
  }
}
