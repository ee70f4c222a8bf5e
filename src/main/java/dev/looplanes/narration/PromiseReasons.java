package dev.looplanes.narration;

import dev.looplanes.analysis.Moment;
import dev.looplanes.analysis.promise.PromiseHistory;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.PromiseFact;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.Trigger;
import java.util.Optional;

/** Why a promise's job is queued, and what it does, in terms of the promises in the graph. */
final class PromiseReasons {
  private final Names names;
  private final Phrases words;
  private final Moment now;

  PromiseReasons(Names names, Moment now) {
    this.names = names;
    this.words = names.words();
    this.now = now;
  }

  /** Absent for a microtask that no promise queues. */
  Optional<Sentence> queued(Task task, boolean isAlreadySettled) {
    Sentence name = names.code(task);
    Sentence source = names.ofPromise(task.trigger().promise());
    return Optional.ofNullable(
        switch (task.kind()) {
          case AWAIT ->
              words.say(
                  isRejected(task) ? "queued.await-throws" : "queued.await-resumes", name, source);
          case THEN ->
              words.say(isAlreadySettled ? "queued.then-already" : "queued.then-now", name, source);
          case CATCH ->
              words.say(
                  isAlreadySettled ? "queued.catch-already" : "queued.catch-now", name, source);
          case FINALLY -> words.say("queued.finally", name, source);
          case PASS_ALONG ->
              words.say(
                  isRejected(task) ? "queued.pass-rejection" : "queued.pass-along",
                  name,
                  source,
                  names.lineOf(task.place()));
          case CALL_THEN -> locks(task, name);
          case ADOPT_RESULT ->
              isKnown(task.trigger().promise())
                  ? words.say("queued.adopt-result", name, source, waiterOf(task))
                  : words.say("queued.adopt-unseen", name, waiterOf(task));
          case COMBINATOR ->
              isKnown(task.trigger().promise())
                  ? words.say("queued.combinator", name, source)
                  : words.say("queued.combinator-unseen", name, task.trigger().name());
          case PROMISE_STEP -> words.say("queued.promise-step", name);
          default -> null;
        });
  }

  private Sentence locks(Task task, Sentence name) {
    Event next = now.next().event();
    boolean isForAnAwait =
        !isKnown(waiterIdOf(task))
            && (next instanceof Event.Parked
                || (next instanceof Event.Finished finished && finished.pause() != null));
    if (isForAnAwait) {
      return words.say("queued.await-wraps", name, now.trace().runtime().product());
    }
    return isKnown(task.trigger().promise())
        ? words.say(
            "queued.call-then", name, waiterOf(task), names.codeOfPromise(task.trigger().promise()))
        : words.say("queued.call-then-unseen", name, waiterOf(task));
  }

  /** Absent unless the job is the promises' own, and runs none of the program's code. */
  Optional<Sentence> started(Task task) {
    Sentence name = names.code(task);
    return Optional.ofNullable(
        switch (task.kind()) {
          case PASS_ALONG ->
              words.say(
                  isRejected(task) ? "started.pass-rejection" : "started.pass-along",
                  name,
                  names.lineOf(task.place()));
          case CALL_THEN -> words.say("started.call-then", name, waiterOf(task));
          case ADOPT_RESULT -> words.say("started.adopt-result", name, waiterOf(task));
          case COMBINATOR -> words.say("started.combinator", name);
          default -> null;
        });
  }

  private boolean isKnown(int promise) {
    return names.promises().of(promise).isPresent();
  }

  private boolean isRejected(Task task) {
    return names
        .promises()
        .of(task.trigger().promise())
        .filter(PromiseHistory::isRejected)
        .isPresent();
  }

  private Sentence waiterOf(Task task) {
    return names.ofPromise(waiterIdOf(task));
  }

  private static int waiterIdOf(Task task) {
    return task.trigger() instanceof Trigger.Promise promise ? promise.waiter() : PromiseFact.NONE;
  }
}
