package dev.looplanes.js.vm;

import static dev.looplanes.js.value.Values.NO_ARGUMENTS;
import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.number;

import dev.looplanes.js.compile.FunctionCode;
import dev.looplanes.js.compile.Op;
import dev.looplanes.js.compile.Resumption;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.value.Cell;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Value;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One activation of a function. It lives on the heap, so it can be parked and resumed. */
public final class Frame extends Value.Internal {
  private static final int MOST_READ = 300;

  final Closure closure;
  final Routine routine;
  final Value[] registers;
  final Value receiver;
  final @Nullable JsObject newTarget;
  Value[] arguments = NO_ARGUMENTS;

  /** The instruction that is running, or at which the frame waits. */
  int at;

  /** The instruction to go on from. */
  int next;

  @Nullable Frame caller;

  /** Whether Java code started it, rather than the frame below. */
  boolean calledFromJava;

  @Nullable Coroutine coroutine;

  /** What the watcher calls this call, once it has been asked. */
  public @Nullable String label;

  /** The same for the built-in that made this call. */
  public @Nullable String labelOfBuiltIn;

  Frame(Closure closure, Value receiver, @Nullable JsObject newTarget) {
    this.closure = closure;
    this.routine = closure.routine;
    this.registers = new Value[routine.registers];
    this.receiver = receiver;
    this.newTarget = newTarget;
  }

  Frame withArguments(Value[] given) {
    arguments = given;
    for (int i = 0; i < routine.parameters; i++) {
      registers[i] = i < given.length ? given[i] : UNDEFINED;
    }
    return this;
  }

  Value operand(int operand) {
    return operand >= 0 ? registers[operand] : routine.constants[~operand];
  }

  /** Completes the call, {@code await} or {@code yield} at which the frame waits. */
  void receive(Value result) {
    registers[routine.code[at + 1]] = result;
  }

  /** A constructor gives its receiver, unless it returns an object. */
  Value resultOf(Value returned) {
    return newTarget == null || returned instanceof JsObject ? returned : receiver;
  }

  FunctionCode.Position position() {
    return routine.positionAt(at);
  }

  public FunctionCode.Header function() {
    return routine.header;
  }

  /** The code that it is running. */
  public Span span() {
    return position().span();
  }

  /**
   * Hands over the variables that have a value where it stands, the innermost first, for as long as
   * the reader wants more. It is asked at every step, so it looks at only so many of each scope.
   */
  public void readVariables(BiPredicate<String, Value> wantsMore) {
    for (FunctionCode.Scope scope : routine.source.scopes().around(at)) {
      int read = 0;
      for (FunctionCode.Local local : scope.locals()) {
        if (++read > MOST_READ) {
          break;
        }
        Value value = valueOf(local);
        if (value != null && !wantsMore.test(local.name(), value)) {
          return;
        }
      }
    }
  }

  /** The variables that it can see where it stands, the innermost first. */
  public Stream<FunctionCode.Local> locals() {
    return routine.source.scopes().around(at).stream().flatMap(scope -> scope.locals().stream());
  }

  /** The one that the name means where it stands, if it is declared by the program. */
  public FunctionCode.@Nullable Local local(String name) {
    for (FunctionCode.Scope scope : routine.source.scopes().around(at)) {
      FunctionCode.Local local = scope.byName().get(name);
      if (local != null) {
        return local;
      }
    }
    return null;
  }

  /** Absent while the variable has no value yet. */
  public @Nullable Value valueOf(FunctionCode.Local local) {
    Value held =
        at < local.start()
            ? null
            : local.isCaptured() ? closure.cells[~local.slot()] : registers[local.slot()];
    Value value = held instanceof Cell cell ? cell.value : held;
    return value instanceof Value.Internal ? null : value;
  }

  /** The {@code this} that it was called with, which an arrow function ignores. */
  public Value receiver() {
    return receiver;
  }

  /** Whether it has run at all. */
  public boolean hasBegun() {
    return at > 0 || next > 0;
  }

  /**
   * The arguments that it has a use for. A parameter that it has assigned to gives its new value.
   */
  public List<Value> usedArguments() {
    return routine.header.keepsArguments()
        ? Arrays.asList(arguments)
        : Arrays.asList(registers).subList(0, routine.parameters);
  }

  public boolean isConstructing() {
    return newTarget != null;
  }

  public @Nullable Frame caller() {
    return caller;
  }

  /** Tells its call from all others that have awaited. 0 until it has. */
  public long parkingId() {
    return coroutine == null ? 0 : coroutine.id;
  }

  /** The id of the promise that it awaits, or last did. */
  public int awaitedPromise() {
    return coroutine == null ? 0 : coroutine.awaited;
  }

  /** The id of the promise that it settles next, or 0. */
  public int ownPromise() {
    return coroutine == null ? 0 : JsPromise.idOf(coroutine.promise());
  }

  public boolean isInternal() {
    return routine.isInternal;
  }

  /** Whether a built-in stands between this frame and its caller. */
  public boolean isCalledFromJava() {
    return calledFromJava;
  }

  /** Whether it stands at a call. */
  public boolean isCalling() {
    return standsAt(Op.CALL) || standsAt(Op.NEW);
  }

  boolean standsAt(int op) {
    return routine.code[at] == op;
  }

  /** Tells a generator how it is resumed. One that has not begun ignores the value. */
  @SuppressWarnings("EnumOrdinal") // It is what the bytecode compares with.
  void receiveAtYield(Resumption mode, Value value) {
    if (standsAt(Op.YIELD)) {
      receive(value);
      registers[routine.code[at + 3]] = number(mode.ordinal());
    }
  }
}
