package dev.looplanes.narration;

import dev.looplanes.trace.Event;
import dev.looplanes.trace.Handle;
import dev.looplanes.trace.ParkedFunction;
import dev.looplanes.trace.PoolJob;
import dev.looplanes.trace.StackFrame;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.Trigger;

/** What a learner calls each thing in a run. The stage, the timeline and the sentences agree. */
public final class Names {
  private final RunLabels run;
  private final Phrases words;

  Names(RunLabels run, Phrases words) {
    this.run = run;
    this.words = words;
  }

  /** It holds from its queue to the bottom of the stack. */
  public String of(Task task) {
    if (task.trigger() instanceof Trigger.Await await) {
      return ofContinuation(await);
    }
    return switch (task.kind()) {
      case SCRIPT, MODULE_BODY -> task.label();
      case PASS_ALONG -> words.text("label.pass-along");
      case CALL_THEN -> words.text("label.call-then");
      case ADOPT_RESULT -> words.text("label.adopt-result");
      case COMBINATOR -> ofCombinator(task);
      case IO_TRIP -> run.tripOf(task).map(this::of).orElse(task.label());
      default ->
          task.trigger() instanceof Trigger.Message from && task.code() == null
              ? from.name() + " " + task.label()
              : run.shortened(task.label());
    };
  }

  private String ofContinuation(Trigger.Await await) {
    String call = await.name();
    if (call.isEmpty()) {
      return await.next().isEmpty() ? words.text("label.after-await") : run.shortened(await.next());
    }
    if (!await.next().isEmpty()) {
      String both = call + ": " + await.next();
      if (both.length() <= Abbreviations.LENGTH) {
        return both;
      }
      if (run.tellsCallsApart(await.next())) {
        return run.shortened(await.next());
      }
    }
    return words.text("label.resumes", run.shortened(call));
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
    if (task.kind().isPromiseJob()) {
      return words.text("role.promise-step");
    }
    return switch (task.kind()) {
      case POSTED_TASK -> task.trigger().name();
      case IO_TRIP -> words.text("role.part-of", task.trigger().name());
      default -> "";
    };
  }

  public String of(StackFrame frame) {
    return run.shortened(frame.label());
  }

  public String of(ParkedFunction function) {
    if (!function.label().isEmpty()) {
      return run.shortened(function.label());
    }
    return function.next().isEmpty()
        ? words.text("label.after-await")
        : run.shortened(function.next());
  }

  /** Its operation, with what tells it from the run's other jobs of that operation. */
  public String of(PoolJob job) {
    return run.shortened(run.labelOf(job));
  }

  public String of(Handle handle) {
    return handle.label();
  }

  /** As it stands in a sentence. */
  Sentence code(Task task) {
    return Sentence.code(of(task));
  }

  String ofHandler(Event.Subscribed event) {
    return run.shortened(event.label());
  }

  Phrases words() {
    return words;
  }
}
