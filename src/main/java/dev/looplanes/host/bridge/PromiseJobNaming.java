package dev.looplanes.host.bridge;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.vm.Callee;
import dev.looplanes.js.vm.Frame;
import dev.looplanes.js.vm.NativeFunction;
import dev.looplanes.js.vm.PromiseJob;
import dev.looplanes.js.vm.PromiseJob.Role;
import dev.looplanes.trace.ParkedFunction;
import dev.looplanes.trace.Trigger;
import dev.looplanes.trace.recording.Purpose;
import java.util.List;
import java.util.stream.Stream;

/** Names a promise's job by the handler that it calls or the code that it resumes. */
record PromiseJobNaming(Labels labels, PromiseJob job) implements Purpose.Naming {
  @Override
  public String label() {
    if (trigger() instanceof Trigger.Await await) {
      ParkedFunction function = await.function();
      return Stream.of(function.next(), function.label(), function.awaiting())
          .filter(text -> !text.isEmpty())
          .findFirst()
          .orElse("await");
    }
    if (job.role() == Role.COMBINATOR) {
      return Labels.ofResult(job.argument());
    }
    JsFunction handler = job.handler();
    Callee callee = job.callee();
    if (handler != null && callee.code() != null) {
      return labels.ofCallback(handler, List.of());
    }
    Span origin = job.origin();
    if (origin == null || !(job.role() == Role.THEN || job.role() == Role.CATCH)) {
      return CallbackNaming.ofOwn(callee);
    }
    return handler instanceof NativeFunction && !callee.name().isEmpty()
        ? labels.ofCallback(handler, List.of(job.argument()))
        : labels.ofCallAt(origin, null);
  }

  @Override
  public Trigger trigger() {
    Frame frame = job.resumes();
    Span await = job.origin();
    if (frame != null && await != null) {
      return new Trigger.Await(labels.ofPause(frame, await, job.promise(), job.rejects()));
    }
    boolean isPartOfAMethod = job.role() == Role.COMBINATOR || job.role() == Role.STEP;
    return new Trigger.Promise(
        job.promise(), job.waiter(), isPartOfAMethod ? job.callee().name() : "");
  }
}
