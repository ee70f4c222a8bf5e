package dev.looplanes.narration;

import dev.looplanes.analysis.promise.PromiseHistories;
import dev.looplanes.analysis.promise.PromiseHistory;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Handle;
import dev.looplanes.trace.ParkedFunction;
import dev.looplanes.trace.PoolJob;
import dev.looplanes.trace.StackFrame;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.Trigger;
import org.jspecify.annotations.Nullable;

/** What a learner calls each thing in a run. The stage, the timeline and the sentences agree. */
public final class Names {
  private static final int LONGEST_LOCKING = 28;

  private final RunLabels run;
  private final Phrases words;

  Names(RunLabels run, Phrases words) {
    this.run = run;
    this.words = words;
  }

  /** It holds from its queue to the bottom of the stack. */
  public String of(Task task) {
    if (task.trigger() instanceof Trigger.Await await) {
      return ofContinuation(await.function());
    }
    return switch (task.kind()) {
      case SCRIPT -> words.text("label.script");
      case MODULE_BODY -> ofModule(run.entry);
      case PASS_ALONG -> words.text("label.pass-along");
      case CALL_THEN -> ofLocking(task, "label.call-then", "label.call-then-unseen");
      case ADOPT_RESULT -> ofLocking(task, "label.adopt-result", "label.adopt-unseen");
      case COMBINATOR -> ofCombinator(task);
      case IO_TRIP -> run.tripOf(task).map(this::of).orElse(task.label());
      default ->
          task.trigger() instanceof Trigger.Message from && task.code() == null
              ? from.name() + " " + task.label()
              : run.shortened(task.label());
    };
  }

  private String ofModule(String file) {
    return run.hasSeveralFiles ? run.shortened(file) : words.text("label.module-body");
  }

  Sentence codeOfModule(String file) {
    return run.hasSeveralFiles ? Sentence.code(ofModule(file)) : words.say("name.module-body");
  }

  /** What follows the word "line": its number, and its file if the run has several. */
  public String lineOf(@Nullable Span span) {
    if (span == null) {
      return "0";
    }
    String number = String.valueOf(span.line());
    return run.hasSeveralFiles ? words.text("module.line-of", number, span.file()) : number;
  }

  private String ofContinuation(ParkedFunction function) {
    String call = function.label();
    String next = function.next();
    if (!next.isEmpty()) {
      String both = call + ": " + next;

      if (!call.isEmpty() && both.length() <= Abbreviations.LENGTH) {
        return both;
      }
      // Alone, any other call, such as process.nextTick(…), would pass for the thing that is
      // queued.
      if (function.printsNext() && (call.isEmpty() || run.tellsCallsApart(next))) {
        return run.shortened(next);
      }
    }
    return call.isEmpty()
        ? words.text("label.after", run.shortened(awaitOf(function)))
        : words.text("label.rest", run.shortened(call));
  }

  private static String awaitOf(ParkedFunction function) {
    return function.awaiting().isEmpty() ? "await" : function.awaiting();
  }

  /** After the promise that is followed, if that has a short name. */
  private String ofLocking(Task task, String key, String keyWithoutAName) {
    return promises()
        .of(task.trigger().promise())
        .map(source -> words.text(key, of(source)))
        .filter(name -> name.length() <= LONGEST_LOCKING)
        .orElseGet(() -> words.text(keyWithoutAName));
  }

  private String ofCombinator(Task task) {
    String method = task.trigger().name();
    String taking = words.text("label.takes", method, task.label());
    return task.label().isEmpty() || taking.length() > Abbreviations.LONGEST_UNCUT
        ? method
        : taking;
  }

  /** A note for a task that is not simply a function that the program handed over; else empty. */
  public String role(Task task) {

    return switch (task.kind()) {
      case POSTED_TASK -> task.trigger().name();
      case IO_TRIP -> words.text("role.part-of", task.trigger().name());
      default -> "";
    };
  }

  public String of(StackFrame frame) {
    return run.shortened(frame.label());
  }

  /** That of its promise, if the journal has that. */
  public String of(ParkedFunction function) {
    return promises()
        .of(function.ownPromise())
        .map(this::of)
        .orElseGet(
            () ->
                function.label().isEmpty()
                    ? ofContinuation(function)
                    : run.shortened(function.label()));
  }

  /** Its operation, with what tells it from the run's other jobs of that operation. */
  public String of(PoolJob job) {
    return run.shortened(run.labelOf(job));
  }

  /** The run's promises, which are read once for all who name them. */
  public PromiseHistories promises() {
    return run.promises();
  }

  /** After its source: the call, the handler or the variable. */
  public String of(PromiseHistory promise) {
    String label = run.shortened(promise.made().label());
    return switch (promise.maker()) {
      case ASYNC_CALL, CONSTRUCTOR, WRAPPER, RUNTIME -> label;
      case MODULE -> ofModule(promise.made().label());
      case GENERATOR -> label + ".next()";
      case THEN -> ("then " + label).strip();
      case CATCH -> "catch " + label;
      case FINALLY -> "finally " + label;
      case ALL -> "Promise.all";
      case ALL_SETTLED -> "Promise.allSettled";
      case ANY -> "Promise.any";
      case RACE -> "Promise.race";
    };
  }

  /** As it stands in a sentence; just "a promise" if the journal does not have it. */
  Sentence ofPromise(int id) {
    return promises().of(id).isPresent()
        ? words.say("name.promise", codeOfPromise(id))
        : words.say("name.a-promise");
  }

  Sentence codeOfPromise(int id) {
    return promises()
        .of(id)
        .map(promise -> Sentence.code(of(promise)))
        .orElseGet(() -> words.say("name.a-promise"));
  }

  public String of(Handle handle) {
    return handle.label();
  }

  /** As it stands in a sentence. */
  Sentence code(Task task) {
    return switch (task.kind()) {
      case SCRIPT -> words.say("name.script");
      case MODULE_BODY -> codeOfModule(run.entry);
      default -> Sentence.code(of(task));
    };
  }

  /** The job or the I/O whose result a callback in poll is given. */
  String sourceOf(Task task) {
    return run.tripOf(task).map(this::of).orElse(task.trigger().name());
  }

  String ofHandler(Event.Subscribed event) {
    return run.shortened(event.label());
  }

  Phrases words() {
    return words;
  }
}
