package dev.looplanes.js.compile;

import static java.util.Objects.requireNonNull;

import dev.looplanes.js.compile.Emitter.Label;
import dev.looplanes.js.syntax.Pattern;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.syntax.Statement;
import dev.looplanes.js.syntax.Statement.VariableKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Compiles {@code using}: a block's resources are disposed of as it ends, the last one first. */
final class Disposals {
  /**
   * A declared name and its registers.
   *
   * @param method false until the declaration is reached, and undefined for a null resource
   * @param lacksAsyncMethod whether {@code await using} fell back on {@code Symbol.dispose}
   */
  private record Resource(Span name, boolean awaits, int value, int method, int lacksAsyncMethod) {}

  /** The registers of the specification's DisposeResources. */
  private record Outcome(int error, int needsAwait, int hasAwaited) {}

  private final FunctionCompiler function;
  private final Emitter out;
  private final Map<Span, Resource> resources = new HashMap<>();

  Disposals(FunctionCompiler function, Emitter out) {
    this.function = function;
    this.out = out;
  }

  /** Emits the body, and on every way out of it disposes of what the block declares. */
  void around(List<Statement> block, Runnable body) {
    List<Resource> declared = new ArrayList<>();
    for (Statement statement : block) {
      if (statement instanceof Statement.Variables variables && variables.kind().disposes()) {
        variables
            .declarators()
            .forEach(one -> declared.add(reserve(variables.kind(), one.target())));
      }
    }
    guard(declared, body);
  }

  /** The same for one round of {@code for (using x of xs)}. */
  void aroundRound(Statement.ForEach loop, Runnable body) {
    VariableKind kind = loop.declares();
    guard(
        kind != null && kind.disposes() ? List.of(reserve(kind, loop.target())) : List.of(), body);
  }

  private Resource reserve(VariableKind kind, Pattern name) {
    Resource resource =
        new Resource(
            name.span(), kind == VariableKind.AWAIT_USING, out.newRegister(), flag(), flag());
    resources.put(name.span(), resource);
    return resource;
  }

  private int flag() {
    int register = out.newRegister();
    out.move(register, out.constant(false));
    return register;
  }

  /** Looks up the value's method now, as the declaration of the name is reached. */
  void acquire(Pattern name, int value) {
    Resource resource = requireNonNull(resources.get(name.span()));
    int method = out.newRegister();
    Label found = new Label();
    out.at(name.span());
    out.move(resource.value, value);
    out.move(method, Emitter.UNDEFINED);
    out.jumpIfNullish(value, true, found);
    if (resource.awaits) {
      out.operateInto(method, Operation.DISPOSE_METHOD, resource.value, out.constant(true));
      out.jumpIfNullish(method, false, found);
      out.move(resource.lacksAsyncMethod, out.constant(true));
    }
    out.operateInto(method, Operation.DISPOSE_METHOD, resource.value, out.constant(false));
    out.place(found);
    out.move(resource.method, method);
  }

  private void guard(List<Resource> declared, Runnable body) {
    if (declared.isEmpty()) {
      body.run();
      return;
    }
    Outcome outcome = new Outcome(flag(), flag(), flag());
    function
        .exits()
        .withDisposal(
            body,
            outcome.error,
            () -> {
              Resource lastAwaited = null;
              for (int i = declared.size() - 1; i >= 0; i--) {
                Resource resource = declared.get(i);
                Resource owed = lastAwaited;
                out.withTemporaries(() -> dispose(resource, owed, outcome));
                lastAwaited = resource.awaits ? resource : lastAwaited;
              }
              if (lastAwaited != null) {
                awaitIfOwed(lastAwaited, outcome);
              }
              Label done = new Label();
              out.jumpIfTruthy(outcome.error, false, done);
              out.perform(Operation.THROW, outcome.error);
              out.place(done);
            });
  }

  private void dispose(Resource resource, @Nullable Resource lastAwaited, Outcome outcome) {
    Label call = new Label();
    Label end = new Label();
    out.jumpIfTruthy(resource.method, true, call);
    if (resource.awaits) {
      out.jumpIfNullish(resource.method, false, end);
      out.move(outcome.needsAwait, out.constant(true));
    }
    out.jump(end);

    out.place(call);
    if (!resource.awaits && lastAwaited != null) {
      awaitIfOwed(lastAwaited, outcome);
    }
    int result = out.newRegister();
    Label afterCall = new Label();
    out.at(resource.name);
    suppressing(
        outcome,
        () -> {
          out.emit(Op.CALL, result, resource.method, resource.value, 0);
          if (resource.awaits) {
            out.jumpIfTruthy(resource.lacksAsyncMethod, true, afterCall);
            await(result, outcome);
          }
        });
    out.place(afterCall);
    if (resource.awaits) {
      // What `Symbol.dispose` returns is not waited for, but a turn passes even if it throws.
      out.jumpIfTruthy(resource.lacksAsyncMethod, false, end);
      await(Emitter.UNDEFINED, outcome);
    }
    out.place(end);
  }

  private void suppressing(Outcome outcome, Runnable attempt) {
    int thrown = out.newRegister();
    Label end = new Label();
    int start = out.here();
    attempt.run();
    out.jump(end);
    out.handleHere(start, out.here(), thrown, false);
    out.operateInto(outcome.error, Operation.SUPPRESS, thrown, outcome.error);
    out.place(end);
  }

  private void await(int value, Outcome outcome) {
    out.move(outcome.hasAwaited, out.constant(true));
    new CoroutineCompiler(function).await(value);
  }

  /** Null resources of {@code await using} cost one turn together, unless another has waited. */
  private void awaitIfOwed(Resource owed, Outcome outcome) {
    Label end = new Label();
    out.jumpIfTruthy(outcome.needsAwait, false, end);
    out.jumpIfTruthy(outcome.hasAwaited, true, end);
    out.move(outcome.needsAwait, out.constant(false));
    out.at(owed.name);
    new CoroutineCompiler(function).await(Emitter.UNDEFINED);
    out.place(end);
  }
}
