package dev.looplanes.narration;

import dev.looplanes.trace.Handle;
import dev.looplanes.trace.ParkedFunction;
import dev.looplanes.trace.PoolJob;
import dev.looplanes.trace.StackFrame;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.Trace;

/** What a learner calls each thing in a run. The stage, the timeline and the sentences agree. */
public final class Names {
  private final Trace trace;
  private final Phrases words;

  Names(Trace trace, Phrases words) {
    this.trace = trace;
    this.words = words;
  }

  public String of(Task task) {
    return switch (task.kind()) {
      case SCRIPT, MODULE_BODY -> trace.source().fileName();
      case AWAIT ->
          Phrases.isName(task.label())
              ? words.text("chart.resumes", task.label())
              : words.text("chart.after-await");
      case PASS_ALONG -> words.text("chart.pass-along");
      case CALL_THEN -> words.text("chart.call-then");
      case ADOPT_RESULT -> words.text("chart.adopt-result");
      default -> task.label();
    };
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
    return frame.label();
  }

  public String of(ParkedFunction function) {
    return function.label();
  }

  public String of(PoolJob job) {
    return job.operation();
  }

  public String of(Handle handle) {
    return handle.label();
  }
}
