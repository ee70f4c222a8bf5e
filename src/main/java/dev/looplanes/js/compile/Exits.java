package dev.looplanes.js.compile;

import dev.looplanes.js.compile.Emitter.Label;
import dev.looplanes.js.syntax.FunctionNode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Owns {@code break}, {@code continue} and {@code return}, which must run each finalizer on their
 * way. In {@code for (x of xs) try { break; } finally { f(); }} those are {@code f()} and then the
 * closing of the iterator.
 */
final class Exits {
  private sealed interface Barrier {}

  /** With a null among its names, a jump with no label stops here. */
  private record Target(boolean isContinue, Set<@Nullable String> names, Label label)
      implements Barrier {}

  private record Finalizer(Label label, int wayBack, int heldValue) implements Barrier {}

  private final FunctionCompiler function;
  private final Emitter out;
  private final Deque<Barrier> barriers = new ArrayDeque<>();

  Exits(FunctionCompiler function, Emitter out) {
    this.function = function;
    this.out = out;
  }

  void breakable(List<String> labels, boolean takesPlainBreak, Runnable body) {
    Label end = new Label();
    within(new Target(false, names(labels, takesPlainBreak), end), body);
    out.place(end);
  }

  void continuable(List<String> labels, Runnable body) {
    Label end = new Label();
    within(new Target(true, names(labels, true), end), body);
    out.place(end);
  }

  private static Set<@Nullable String> names(List<String> labels, boolean takesPlainJump) {
    Set<@Nullable String> names = new HashSet<>(labels);
    if (takesPlainJump) {
      names.add(null);
    }
    return names;
  }

  private void within(Barrier barrier, Runnable body) {
    barriers.push(barrier);
    body.run();
    barriers.pop();
  }

  /** Emits {@code try { body } finally { finalizer }}. */
  void withFinalizer(Runnable body, Runnable finalizer) {
    Finalizer barrier = new Finalizer(new Label(), out.newRegister(), out.newRegister());
    guard(
        barrier,
        () -> {
          body.run();
        },
        () -> enter(barrier),
        () -> enter(barrier),
        finalizer);
  }

  /** As a finalizer, but one that finds in the register what the body threw, and must throw it. */
  void withDisposal(Runnable body, int thrown, Runnable disposal) {
    Finalizer barrier = new Finalizer(new Label(), out.newRegister(), out.newRegister());
    Runnable afterThrow =
        () -> {
          out.move(thrown, barrier.heldValue);
          enter(barrier);
        };
    guard(barrier, body, () -> enter(barrier), afterThrow, disposal);
  }

  /** Emits a loop's body: a jump out of it closes the iterator, and a throw does so quietly. */
  void withIterator(Runnable body, Runnable close, Runnable closeQuietly) {
    guard(
        new Finalizer(new Label(), out.newRegister(), out.newRegister()),
        body,
        () -> {},
        closeQuietly,
        close);
  }

  private void guard(
      Finalizer barrier,
      Runnable body,
      Runnable afterBody,
      Runnable afterThrow,
      Runnable finalizer) {
    Label done = new Label();
    int start = out.here();
    within(barrier, body);
    int end = out.here();
    afterBody.run();
    out.jump(done);
    out.handleHere(start, end, barrier.heldValue, false);
    afterThrow.run();
    out.perform(Operation.THROW, barrier.heldValue);
    out.place(barrier.label);
    finalizer.run();
    out.emit(Op.LEAVE_FINALIZER, barrier.wayBack);
    out.place(done);
  }

  private void enter(Finalizer finalizer) {
    out.jump(finalizer.label, Op.ENTER_FINALIZER, finalizer.wayBack);
  }

  void jump(boolean isContinue, @Nullable String name) {
    for (Barrier barrier : barriers) {
      if (barrier instanceof Finalizer finalizer) {
        enter(finalizer);
      } else if (barrier instanceof Target target
          && target.isContinue == isContinue
          && target.names.contains(name)) {
        out.jump(target.label);
        return;
      }
    }
    throw new IllegalStateException("the parser let a jump with no target through");
  }

  void leaveFunction(int value) {
    List<Finalizer> finalizers = new ArrayList<>();
    for (Barrier barrier : barriers) {
      if (barrier instanceof Finalizer finalizer) {
        finalizers.add(finalizer);
      }
    }
    // The outermost one's register is the only one that no finalizer on the way reuses.
    int result = finalizers.isEmpty() ? value : finalizers.get(finalizers.size() - 1).heldValue;
    out.move(result, value);
    finalizers.forEach(this::enter);
    FunctionCode.Header header = function.header();
    if (header.isAsync() && !header.isGenerator()) {
      result = out.operate(Operation.RESOLVE_ASYNC, result);
    } else if (header.kind() == FunctionNode.Kind.DERIVED_CONSTRUCTOR) {
      Label isObject = new Label();
      out.jumpIfTruthy(out.operate(Operation.IS_OBJECT, result), true, isObject);
      out.emit(Op.RETURN, function.variables().load(NameUsage.THIS));
      out.place(isObject);
    }
    out.emit(Op.RETURN, result);
  }
}
