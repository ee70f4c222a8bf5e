package dev.looplanes.narration;

import dev.looplanes.analysis.findings.Evidence;
import dev.looplanes.analysis.findings.Finding;
import dev.looplanes.analysis.promise.PromiseHistory;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Exchange;
import dev.looplanes.trace.Incident;
import dev.looplanes.trace.Incident.Hold;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.ParkedFunction;
import dev.looplanes.trace.PoolJob;
import dev.looplanes.trace.PromiseFact;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.Trace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Puts a run's findings into words: what the trace shows, and what usually mends it. */
public final class FindingSentences {
  private static final int LONGEST_CODE = 44;
  private static final int MOST_WAITERS_NAMED = 3;

  private final Narrator narrator;
  private final Trace trace;
  private final Names names;
  private final Phrases words;

  public FindingSentences(Narrator narrator, Trace trace) {
    this.narrator = narrator;
    this.trace = trace;
    this.names = narrator.names(trace);
    this.words = names.words();
  }

  /** For a run that has none. One that broke off says why, so as not to pass for a correct one. */
  public String nothingFound() {
    Ending ending = trace.ending().orElseThrow();
    if (ending instanceof Ending.RanDry
        || ending instanceof Ending.Served
        || ending instanceof Ending.ExitCalled) {
      return words.text("finding.none");
    }
    String end = narrator.ending(trace).text();
    return ending instanceof Ending.InvalidSyntax
        ? end
        : words.text("finding.both", end, words.say("finding.none-so-far"));
  }

  public String title(Finding finding) {
    return words.text(
        switch (finding.kind()) {
          case BLOCKING -> "finding.blocking";
          case STARVATION -> "finding.starvation";
          case POOL_FULL -> "finding.pool-full";
          case NOT_AWAITED -> "finding.not-awaited";
          case NEVER_SETTLES -> "finding.never-settles";
          case SETTLED_TWICE -> "finding.settled-twice";
          case MISSED_EVENT -> "finding.missed-event";
        });
  }

  public String lesson(String title) {
    return words.text("finding.lesson", title);
  }

  public Sentence message(Finding finding) {
    List<Sentence> parts = new ArrayList<>();
    String advice = describe(finding, parts);
    if (finding.count() > 1 && finding.kind() != Finding.Kind.NEVER_SETTLES) {
      parts.add(
          words.say(
              finding.count() >= Incident.MOST_OF_A_PLACE
                  ? "finding.times-or-more"
                  : "finding.times",
              finding.count()));
    }
    parts.add(words.say(advice));
    return parts.stream()
        .map(words::capitalised)
        .reduce((first, next) -> words.say("finding.both", first, next))
        .orElseThrow();
  }

  /** Adds the evidence, and gives the key of the advice. */
  private String describe(Finding finding, List<Sentence> parts) {
    Evidence evidence = finding.evidence();
    if (evidence instanceof Evidence.Blocking blocking) {
      return describe(blocking, finding.code(), parts);
    }
    if (evidence instanceof Evidence.Starvation starvation) {
      return describe(starvation.incident(), parts);
    }
    if (evidence instanceof Evidence.PoolFull pool) {
      return describe(pool, parts);
    }
    if (evidence instanceof Evidence.NotAwaited unawaited) {
      return describe(unawaited, finding.code(), parts);
    }
    if (evidence instanceof Evidence.NeverSettles stuck) {
      return describe(stuck, parts);
    }
    return evidence instanceof Evidence.SettledTwice twice
        ? describe(twice.incident(), parts)
        : describe(((Evidence.MissedEvent) evidence).incident(), parts);
  }

  private String describe(Evidence.Blocking blocking, Span code, List<Sentence> parts) {
    Incident.Blocked block = blocking.incident();
    Span caller = block.caller();
    Sentence callback = nameOf(block.callback());
    String duration = words.duration(block.hold().duration());
    parts.add(
        caller == null || caller.startsOnTheLineOf(code)
            ? words.say("finding.held", callback, duration, quoted(code))
            : words.say("finding.held-in-call", callback, duration, quoted(code), lineOf(caller)));
    parts.add(waiterIn(block.hold()));
    return blocking.isSlowCall() ? "finding.mend.slow-call" : "finding.mend.long-loop";
  }

  private Sentence nameOf(Task task) {
    return task.kind().isEntry()
        ? names.code(task)
        : words.say("finding.callback", names.code(task));
  }

  /** The request from outside that it kept waiting longest. */
  private @Nullable Exchange requestBehind(Hold hold) {
    ToLongFunction<Exchange> waited = one -> one.waitedBetween(hold.from(), hold.to());
    return trace.exchanges().stream()
        .filter(one -> waited.applyAsLong(one) >= Narrator.NOTICEABLY_LATE)
        .max(Comparator.comparingLong(waited))
        .orElse(null);
  }

  private Sentence waiterIn(Hold hold) {
    Exchange request = requestBehind(hold);
    if (request != null) {
      return words.say(
          "finding.waiter-request",
          request.name(),
          words.instant(request.sentAt()),
          words.duration(request.waitedBetween(hold.from(), hold.to())));
    }
    Task waiter = hold.waiter();
    return words.say(
        waiter.timing() == null ? "finding.waiter-ready" : "finding.waiter-due",
        nameOf(waiter),
        words.duration(hold.to() - Math.max(hold.from(), hold.readyAt())));
  }

  private String describe(Incident.Starved drain, List<Sentence> parts) {
    parts.add(
        words.say(
            drain.queue() == Lane.NEXT_TICK
                ? "finding.ticks-refilled"
                : "finding.microtasks-refilled",
            quoted(drain.code()),
            drain.callbacks(),
            words.duration(drain.hold().duration())));
    parts.add(waiterIn(drain.hold()));
    return "finding.mend.starvation";
  }

  private String describe(Evidence.PoolFull pool, List<Sentence> parts) {
    parts.add(
        words.counted(
            "finding.waited-for-thread",
            pool.threads(),
            pool.job().trigger().name(),
            words.duration(pool.delay())));
    PoolJob ahead = pool.ahead();
    if (ahead != null && ahead.origin() != null) {
      parts.add(
          words.say(
              "finding.job-ahead",
              ahead.trigger().name(),
              lineOf(ahead.origin()),
              words.duration(ahead.endsAt() - ahead.startsAt())));
    }
    return "finding.mend.pool";
  }

  private String describe(Evidence.NotAwaited unawaited, Span code, List<Sentence> parts) {
    Incident.Starter starter = unawaited.starter();
    boolean isHandler =
        starter.kind() == Incident.Starter.Kind.HANDLER
            || starter.kind() == Incident.Starter.Kind.FINALLY_HANDLER;
    Sentence name =
        starter.kind() == Incident.Starter.Kind.MODULE
            ? names.codeOfModule(starter.code().file())
            : starter.name().isEmpty()
                ? words.say(
                    isHandler ? "finding.a-handler" : "finding.a-function", lineOf(starter.code()))
                : Sentence.code(starter.name());
    parts.add(words.say("finding.outlived", name, quoted(code)));
    return switch (unawaited.loss()) {
      case BY_FOR_EACH -> "finding.mend.for-each";
      case IN_AN_ARRAY -> "finding.mend.array";
      case NOT_RETURNED -> "finding.mend.helper";
      case KEPT -> isHandler ? "finding.mend.return" : "finding.mend.use";
      case DISCARDED -> isHandler ? "finding.mend.return" : "finding.mend.await";
    };
  }

  private String describe(Evidence.NeverSettles stuck, List<Sentence> parts) {
    Incident.LeftPaused paused = stuck.incident();
    Sentence first = pausedName(paused.function());
    parts.add(
        words.say(
            "finding.still-paused",
            paused.calls() == 1
                ? first
                : words.counted("finding.and-like-calls", paused.calls() - 1L, first),
            quoted(paused.code())));
    PromiseHistory root = stuck.root();
    Span madeAt = stuck.madeAt();
    boolean isRing = root != null && root.maker().canPause();
    if (root != null && isRing) {
      parts.add(words.say("finding.ring", Sentence.code(names.of(root))));
    } else if (madeAt != null) {
      parts.add(
          words.say(
              "finding.nothing-settles",
              root == null ? quoted(madeAt) : Sentence.code(names.of(root)),
              lineOf(madeAt)));
    }
    PromiseFact.Settled sibling = stuck.sibling();
    if (sibling != null && sibling.code() != null) {
      parts.add(words.say("finding.others-settled", lineOf(sibling.code())));
    }
    PromiseFact.Settled rejection = stuck.rejection();
    if (rejection != null && rejection.code() != null && !rejection.value().isEmpty()) {
      parts.add(words.say("finding.last-rejection", rejection.value(), lineOf(rejection.code())));
    }
    paused.behind().stream()
        .limit(MOST_WAITERS_NAMED)
        .map(call -> words.say("finding.on-line", pausedName(call), lineOf(call.await())))
        .reduce((some, next) -> words.say("finding.list", some, next))
        .ifPresent(list -> parts.add(words.say("finding.stuck-behind", list)));
    if (isRing) {
      return "finding.mend.ring";
    }
    return trace.ending().orElseThrow() instanceof Ending.RanDry dry && dry.abandoned() > 0
        ? "finding.mend.unref"
        : "finding.mend.settle";
  }

  private Sentence pausedName(ParkedFunction call) {
    if (!call.label().isEmpty()) {
      return Sentence.code(names.of(call));
    }
    return names
            .promises()
            .of(call.ownPromise())
            .filter(own -> own.maker() == PromiseFact.Maker.MODULE)
            .isPresent()
        ? names.codeOfModule(call.await().file())
        : words.say("finding.unnamed-function");
  }

  private String describe(Incident.DroppedRejection drop, List<Sentence> parts) {
    parts.add(
        words.say(
            drop.wasRejected() ? "finding.already-rejected" : "finding.already-resolved",
            words.say(
                drop.isThrow() ? "finding.the-throw" : "finding.the-rejection", drop.reason()),
            lineOf(drop.madeAt()),
            lineOf(drop.settledAt())));
    return "finding.mend.once";
  }

  private String describe(Incident.UnheardEvent event, List<Sentence> parts) {
    String name = "'" + cut(event.event()) + "'";
    parts.add(
        words.say(
            event.emit() == null ? "finding.runtime-emitted" : "finding.emitted",
            name,
            words.instant(event.at())));
    long later = event.listenedAt() - event.at();
    parts.add(
        later < Narrator.NOTICEABLY_LATE
            ? words.say("finding.listener-after", lineOf(event.listener()))
            : words.say("finding.listener-later", lineOf(event.listener()), words.duration(later)));
    return event.emit() == null ? "finding.mend.listen" : "finding.mend.emit";
  }

  private String lineOf(Span code) {
    return names.lineOf(code);
  }

  private Sentence quoted(Span code) {
    return Sentence.code(cut(trace.sourceOf(code).textOf(code)));
  }

  private static String cut(String text) {
    String line = text.lines().findFirst().orElse("").strip();
    int length = line.codePointCount(0, line.length());
    return length <= LONGEST_CODE && text.lines().count() <= 1
        ? line
        : line.substring(0, line.offsetByCodePoints(0, Math.min(length, LONGEST_CODE))) + "…";
  }
}
