package dev.looplanes.js.compile;

import dev.looplanes.js.compile.Emitter.Label;
import dev.looplanes.js.syntax.Span;

/**
 * Compiles what parks a frame. Each {@code await} here is one that the specification prescribes.
 */
final class CoroutineCompiler {
  private final FunctionCompiler function;
  private final Emitter out;
  private final boolean isAsync;

  CoroutineCompiler(FunctionCompiler function) {
    this.function = function;
    this.out = function.out();
    this.isAsync = function.header().isAsync();
  }

  int await(int value) {
    int result = out.newRegister();
    out.emit(Op.AWAIT, result, value);
    return result;
  }

  private int awaitIfAsync(int value) {
    return isAsync ? await(value) : value;
  }

  void yieldValue(int value, int received) {
    int mode = out.newRegister();
    Label goOn = new Label();
    Label leave = new Label();
    out.emit(Op.YIELD, received, awaitIfAsync(value), mode);
    out.jumpIfSame(mode, out.constant(Resumption.NEXT), true, goOn);
    out.jumpIfSame(mode, out.constant(Resumption.RETURN), true, leave);
    out.perform(Operation.THROW, received);
    out.place(leave);
    function.exits().leaveFunction(awaitIfAsync(received));
    out.place(goOn);
  }

  /** Emits {@code yield*}. */
  void delegate(int iterable, int text, int result) {
    int iteration =
        out.operate(isAsync ? Operation.ITERATE_ASYNC : Operation.ITERATE_VALUES, iterable, text);
    int mode = out.newRegister();
    int received = out.newRegister();
    int returning = out.constant(Resumption.RETURN);
    Label send = new Label();
    Label finished = new Label();
    Label end = new Label();
    out.move(mode, out.constant(Resumption.NEXT));
    out.move(received, Emitter.UNDEFINED);

    Label head = out.placeNew();
    out.charge();
    out.jumpIfSame(mode, returning, false, send);
    out.jumpIfTruthy(out.operate(Operation.CAN_RETURN, iteration), true, send);
    function.exits().leaveFunction(awaitIfAsync(received));

    out.place(send);
    int answer = answerTo(iteration, mode, received);
    int done = out.get(answer, out.constant("done"));
    out.emit(Op.GET, result, answer, out.constant("value"));
    out.jumpIfTruthy(done, true, finished);
    boolean awaitsValue = function.header().script().generators().awaitsDelegatedValues();
    out.emit(Op.YIELD, received, awaitsValue ? awaitIfAsync(result) : result, mode);
    if (isAsync) {
      out.jumpIfSame(mode, returning, false, head);
      int start = out.here();
      out.emit(Op.AWAIT, received, received);
      out.jump(head);
      out.handleHere(start, out.here(), received, true);
      out.move(mode, out.constant(Resumption.THROW));
    }
    out.jump(head);

    out.place(finished);
    out.jumpIfSame(mode, returning, false, end);
    function.exits().leaveFunction(result);
    out.place(end);
  }

  private int answerTo(int iteration, int mode, int value) {
    return out.operate(
        Operation.REQUIRE_ITERATOR_RESULT,
        awaitIfAsync(out.operate(Operation.SEND, iteration, mode, value)));
  }

  /** Emits the start of a round of {@code for await}. */
  void nextAwaited(int iteration, int value, Label end) {
    out.withTemporaries(
        () -> {
          int answer = answerTo(iteration, out.constant(Resumption.NEXT), Emitter.UNDEFINED);
          out.jumpIfTruthy(out.get(answer, out.constant("done")), true, end);
          out.emit(Op.GET, value, answer, out.constant("value"));
        });
  }

  void closeAwaited(int iteration, Span loop) {
    Label end = new Label();
    out.at(loop);
    out.jumpIfTruthy(out.operate(Operation.CAN_RETURN, iteration), false, end);
    answerTo(iteration, out.constant(Resumption.RETURN), Emitter.UNDEFINED);
    out.place(end);
  }

  void closeAwaitedQuietly(int iteration, Span loop) {
    int start = out.here();
    closeAwaited(iteration, loop);
    out.handleHere(start, out.here(), out.newRegister(), false);
  }
}
