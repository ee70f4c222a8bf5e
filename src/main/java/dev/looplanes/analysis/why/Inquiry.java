package dev.looplanes.analysis.why;

import static java.util.Objects.requireNonNull;

import dev.looplanes.analysis.Moment;
import dev.looplanes.analysis.promise.PromiseHistories;
import dev.looplanes.analysis.promise.PromiseHistory;
import dev.looplanes.analysis.time.Wait;
import dev.looplanes.analysis.time.Waits;
import dev.looplanes.trace.CallbackRun;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Output;
import dev.looplanes.trace.PromiseFact;
import dev.looplanes.trace.State;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.TaskKind;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.Trigger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The questions that can be put about one thing at one step, and their answers. */
public final class Inquiry {
  private final Waits waits;
  private final PromiseHistories promises;
  private final Trace trace;
  private final Topic topic;
  private final int step;
  private final @Nullable PromiseHistory promise;

  /** The callback itself, the one that prints the line, or the one that settles the promise. */
  private final @Nullable Wait callback;

  public Inquiry(Waits waits, PromiseHistories promises, Topic topic, int step) {
    this.waits = waits;
    this.promises = promises;
    this.trace = waits.trace();
    this.topic = topic;
    this.step = step;
    this.promise = topic instanceof Topic.OfPromise of ? promises.of(of.id()).orElse(null) : null;
    this.callback =
        (topic instanceof Topic.OfCallback of
                ? waits.of(of.id())
                : line()
                    .flatMap(waits::ofPrinter)
                    .or(
                        () ->
                            promise()
                                .flatMap(PromiseHistory::outcome)
                                .flatMap(outcome -> waits.ofRun(outcome.stamp().callback()))))
            .orElse(null);
  }

  /** What a step is about, for a user who has pointed at nothing. */
  public static Optional<Topic> topicAt(Moment now) {
    Event event = now.event();
    State state = now.state();
    if (event instanceof Event.Printed) {
      return Optional.of(Topic.OfLine.of(now.trace(), state.outputs() - 1));
    }
    if (event instanceof Event.Ended
        && state.running() == null
        && !state.parked().first().isEmpty()) {
      return Optional.of(new Topic.OfPromise(state.parked().first().get(0).ownPromise()));
    }
    return Optional.ofNullable(state.running())
        .or(() -> concernOf(now))
        .map(task -> new Topic.OfCallback(task.id()));
  }

  /** With the stack empty: what has just ended, else what runs next, else what ran last. */
  private static Optional<Task> concernOf(Moment now) {
    if (now.event() instanceof Event.Finished finished) {
      return Optional.of(finished.task());
    }
    if (now.event() instanceof Event.Queued queued) {
      return Optional.of(queued.task());
    }
    List<CallbackRun> runs =
        now.trace().journal().callbacks().stream().filter(run -> !run.isHidden()).toList();
    return runs.stream()
        .filter(run -> run.startedIn() >= now.state().serial())
        .findFirst()
        .or(() -> runs.stream().reduce((earlier, later) -> later))
        .map(CallbackRun::task);
  }

  public Waits waits() {
    return waits;
  }

  public Topic topic() {
    return topic;
  }

  public int step() {
    return step;
  }

  public Optional<PromiseHistory> promise() {
    return Optional.ofNullable(promise);
  }

  public Optional<Wait> callback() {
    return Optional.ofNullable(callback);
  }

  public Optional<Output> line() {
    return topic instanceof Topic.OfLine line
        ? Optional.of(trace.outputs().get(line.index()))
        : Optional.empty();
  }

  /** Those that apply, the likeliest first. None if the trace knows nothing of the topic. */
  public List<WhyQuestion> questions() {
    if (topic instanceof Topic.OfLine line) {
      return Stream.of(WhyQuestion.CAUSES, WhyQuestion.TIME, WhyQuestion.ORDER)
          .filter(
              question ->
                  question == WhyQuestion.ORDER
                      ? line.other() != line.index()
                      : question == WhyQuestion.CAUSES || callback != null)
          .toList();
    }
    if (promise == null && callback == null) {
      return List.of();
    }
    return Stream.of(WhyQuestion.WAITING, WhyQuestion.CAUSES, WhyQuestion.TIME)
        .filter(
            question ->
                switch (question) {
                  case WAITING ->
                      promise != null
                          ? promise.madeAt() <= step && step < promise.settledAt()
                          : requireNonNull(callback).holdsAt(step);
                  case TIME ->
                      callback != null
                          && callback.fate() != Wait.Fate.UNKNOWN
                          && (promise != null || !callback.task().kind().isEntry());
                  default -> true;
                })
        .toList();
  }

  public List<Obstacle> obstacles() {
    ObstacleReader reader = new ObstacleReader(waits, promises, step);
    return promise != null ? reader.of(promise) : reader.of(requireNonNull(callback));
  }

  /**
   * The way to the callback or the line; for a promise to its settling, or while it is pending to
   * its making. Empty if the journal does not have that callback.
   */
  public List<Cause> causes() {
    Optional<Wait> last =
        promise != null && promise.settledAt() > step
            ? waits.ofRun(promise.made().stamp().callback())
            : callback();
    return last.map(
            link ->
                CauseReader.from(
                    waits.chainTo(promise == null ? link : toldAs(waits, link, cause -> true))))
        .orElse(List.of());
  }

  /** The known orders are absent until the search for them has ended. */
  public LineOrder order(@Nullable KnownOrders known) {
    Topic.OfLine pair = (Topic.OfLine) topic;
    return LineOrder.of(waits, pair.earlier(), pair.later(), known);
  }

  /** The hop to the callback alone, or its root. */
  public Cause lastCause() {
    List<Wait> chain = new ArrayList<>(List.of(requireNonNull(callback)));
    for (Wait cause = waits.causeOf(callback).orElse(null);
        cause != null;
        cause = waits.causeOf(cause).orElse(null)) {
      chain.add(cause);
      if (CauseReader.isWorthTelling(cause)) {
        break;
      }
    }
    Collections.reverse(chain);
    List<Cause> causes = CauseReader.from(chain);
    return causes.get(causes.size() - 1);
  }

  /** The callback that settles the promise, as the program's author would know it. */
  public Optional<Wait> settler() {
    return callback().map(link -> toldAs(waits, link, cause -> true));
  }

  /** Passes back over the ticks and microtasks in which the runtime hands a result on. */
  static Wait toldAs(Waits waits, Wait last, Predicate<Wait> mayBe) {
    Wait link = last;
    while (link.isHidden() && link.task().lane().isShortQueue()) {
      Wait cause = waits.causeOf(link).filter(mayBe).orElse(null);
      if (cause == null) {
        break;
      }
      link = cause;
    }
    return link;
  }

  /**
   * For a line, from the program's start; for a promise, from its making; for a callback, from the
   * call or the {@code await} that asked for it.
   */
  public TimeSplit timeSplit() {
    Wait last = requireNonNull(callback);
    List<Wait> chain = waits.chainTo(last);
    if (promise != null) {
      long settledAt = promise.outcome().orElseThrow().stamp().at();
      return new TimeSplitter(waits, promise.made().stamp().at(), settledAt)
          .along(chain, promise.settledAt());
    }
    Output line = line().orElse(null);
    if (line != null) {

      return new TimeSplitter(waits, 0, line.at()).along(chain, line.step());
    }
    return new TimeSplitter(waits, askedAt(chain), last.endsAt()).along(chain, last.step());
  }

  private long askedAt(List<Wait> chain) {
    int first = chain.size() - 1;
    while (first > 0
        && chain.get(first).task().lane() == Lane.POLL
        && chain.get(first - 1).task().kind() == TaskKind.IO_TRIP) {
      first--;
    }
    Wait wait = chain.get(first);
    Trigger trigger = wait.task().trigger();
    int waiter =
        trigger instanceof Trigger.Await await
            ? await.function().ownPromise()
            : trigger instanceof Trigger.Promise job ? job.waiter() : PromiseFact.NONE;
    long at = wait.task().scheduledAt();
    if (waiter == PromiseFact.NONE || wait.cue() == CallbackRun.Cue.ALREADY_SETTLED) {
      return at;
    }
    return trace.journal().promises().stream()
        .filter(
            fact ->
                fact.promise() == waiter
                    && fact instanceof PromiseFact.Waits waiting
                    && waiting.source() == trigger.promise()
                    && fact.stamp().at() <= at)
        .mapToLong(fact -> fact.stamp().at())
        .max()
        .orElse(at);
  }
}
