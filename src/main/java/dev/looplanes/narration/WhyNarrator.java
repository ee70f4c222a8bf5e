package dev.looplanes.narration;

import dev.looplanes.analysis.promise.PromiseHistory;
import dev.looplanes.analysis.time.Blocker;
import dev.looplanes.analysis.time.Wait;
import dev.looplanes.analysis.why.Inquiry;
import dev.looplanes.analysis.why.KnownOrders;
import dev.looplanes.analysis.why.Topic;
import dev.looplanes.analysis.why.WhyQuestion;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Output;
import dev.looplanes.trace.PromiseFact;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.TaskKind;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Puts the answers about one thing into words. */
public final class WhyNarrator {
  private static final int LONGEST_SENTENCE = 240;

  private final Inquiry inquiry;
  private final WhyNames names;
  private final CauseWords causes;
  private final Phrases words;

  WhyNarrator(Names names, Inquiry inquiry) {
    this.inquiry = inquiry;
    this.names = new WhyNames(names, inquiry.waits());
    this.causes = new CauseWords(names, this.names);
    this.words = names.words();
  }

  public Inquiry inquiry() {
    return inquiry;
  }

  /** The question in full, with the names of what it is about. */
  public String question(WhyQuestion question) {
    Sentence name =
        inquiry
            .promise()
            .map(names::of)
            .or(() -> inquiry.line().map(this::quoted))
            .orElseGet(() -> names.of(inquiry.callback().orElseThrow()));
    Sentence sentence =
        switch (question) {
          case WAITING -> words.say("question.waiting", name, inquiry.step() + 1);
          case CAUSES -> words.say("question.causes", name);
          case TIME -> words.say("question.time", name);
          case ORDER -> {
            Topic.OfLine pair = (Topic.OfLine) inquiry.topic();
            List<Output> outputs = inquiry.waits().trace().outputs();
            yield words.say(
                "question.order",
                quoted(outputs.get(pair.earlier())),
                quoted(outputs.get(pair.later())));
          }
        };
    return finished(sentence).text();
  }

  /** A title is plain text, in which nothing else sets a printed line apart. */
  private Sentence quoted(Output line) {
    return words.say("question.line", names.of(line));
  }

  /** The orders are absent until the search for them has ended. */
  public WhyAnswer answer(WhyQuestion question, @Nullable KnownOrders orders) {
    WhyAnswer answer =
        switch (question) {
          case WAITING -> new WhyAnswer(obstacles().answer(inquiry.obstacles()), null);
          case CAUSES -> new WhyAnswer(causes.answer(inquiry), null);
          case TIME -> new TimeWords(names).answer(inquiry);
          case ORDER ->
              new WhyAnswer(new OrderWords(names, causes).answer(inquiry.order(orders)), null);
        };
    return new WhyAnswer(
        answer.lines().stream().map(line -> line.saying(finished(line.sentence()))).toList(),
        answer.split());
  }

  private ObstacleWords obstacles() {
    return new ObstacleWords(names, inquiry.step());
  }

  /**
   * For a callback or a line: who scheduled it, how long it waits and behind what. For a promise:
   * what it hangs on, or how it was settled.
   */
  public Sentence inShort() {
    return finished(
        inquiry
            .promise()
            .map(this::ofPromise)
            .or(() -> inquiry.callback().map(this::ofCallback))
            .orElseGet(() -> words.say("why.unrecorded")));
  }

  private Sentence ofPromise(PromiseHistory promise) {
    if (promise.settledAt() > inquiry.step()) {
      List<WhyAnswer.Line> chain = obstacles().answer(inquiry.obstacles());
      Sentence last = chain.get(chain.size() - 1).sentence();
      return chain.size() == 1
          ? last
          : words.say(
              chain.size() == 2 ? "about.both" : "about.first-and-last",
              chain.get(0).sentence(),
              words.capitalised(last));
    }
    PromiseFact.Settled outcome = promise.outcome().orElseThrow();
    Sentence state =
        words.say(
            outcome.isRejected() ? "about.rejected" : "about.fulfilled",
            names.of(promise),
            outcome.value().isEmpty() ? "undefined" : outcome.value(),
            words.instant(outcome.stamp().at()));
    return inquiry
        .settler()
        .map(settler -> words.say("about.settled-by", state, names.of(settler)))
        .orElseGet(() -> words.say("about.settled-in-a-fold", state));
  }

  private Sentence ofCallback(Wait callback) {
    return callback.task().kind().isEntry()
        ? words.say("about.entry", names.of(callback))
        : words.say(
            "about.both", causes.of(inquiry.lastCause()), words.capitalised(waitOf(callback)));
  }

  private Sentence waitOf(Wait callback) {
    Task task = callback.task();
    Optional<Sentence> ahead =
        names.behind(
            callback, callback.readyAt(), inquiry.waits().inTheWayOf(callback, callback.readyAt()));
    if (callback.fate() == Wait.Fate.NEVER_RUNS && ahead.isPresent()) {
      return words.say("about.starved", ahead.get());
    }
    Optional<Sentence> fate = obstacles().fateOf(callback);
    if (fate.isPresent()) {
      return fate.get();
    }
    if (task.lane().role() == Lane.Role.NO_QUEUE) {
      return words.say("about.no-queue");
    }
    Sentence behind = ahead.orElseGet(() -> words.say("about.alone"));
    long unready = callback.readyAt() - task.scheduledAt();
    Task.Timing timing = task.kind() == TaskKind.IO ? null : task.timing();
    if (timing == null && unready < Blocker.NOTICEABLE) {
      return words.say("about.waits", words.duration(unready + callback.delay()), behind);
    }
    Sentence first =
        timing != null
            ? words.say("about.for-delay", timing.delayMillis())
            : task.lane() == Lane.POLL || task.lane() == Lane.TASKS
                ? words.say("about.for-work", words.duration(unready))
                : words.say("about.for-turn", words.duration(unready), names.awaitedBy(callback));
    return callback.delay() < Blocker.NOTICEABLE && ahead.isEmpty()
        ? words.say("about.on-time", first)
        : words.say("about.then-waits", first, words.duration(callback.delay()), behind);
  }

  private Sentence finished(Sentence sentence) {
    return words.capitalised(SentenceLength.within(LONGEST_SENTENCE, sentence));
  }
}
