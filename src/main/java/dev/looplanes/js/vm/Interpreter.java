package dev.looplanes.js.vm;

import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.number;
import static java.util.Objects.requireNonNull;

import dev.looplanes.js.compile.FunctionCode;
import dev.looplanes.js.compile.Op;
import dev.looplanes.js.compile.Operation;
import dev.looplanes.js.syntax.BinaryOperator;
import dev.looplanes.js.value.Arithmetic;
import dev.looplanes.js.value.Cell;
import dev.looplanes.js.value.Comparisons;
import dev.looplanes.js.value.JsArray;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsNumber;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Keys;
import dev.looplanes.js.value.PropertyKey;
import dev.looplanes.js.value.Thrown;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.meter.Meter;
import org.jspecify.annotations.Nullable;

/** Runs bytecode. A call from one script function to another takes no Java stack. */
final class Interpreter {
  private static final int CALL_COST = 3;
  private static final int MOST_FREE_REGISTERS = 64;

  /** These take far longer here than their share of the simulated clock. */
  private static final int OPERATION_OVERHEAD = 3;

  private static final int CALL_OVERHEAD = 12;
  private static final int CLOSURE_OVERHEAD = 16;
  private static final int REMAINDER_OVERHEAD = 4;
  private static final int STEP_OVERHEAD = 2;
  private static final int BINARY_OVERHEAD = 2;

  private static final int CONSTRUCTION_OVERHEAD = 24;
  private static final BinaryOperator[] OPERATORS = BinaryOperator.values();
  private static final Operation[] OPERATIONS = Operation.values();

  private final Realm realm;
  private final CallStack stack;
  private final Meter meter;
  private final Watcher watcher;
  private final PropertyAccess access;
  private final Operations operations;

  Interpreter(Realm realm, CallStack stack, Meter meter, Watcher watcher) {
    this.realm = realm;
    this.stack = stack;
    this.meter = meter;
    this.watcher = watcher;
    this.access = new PropertyAccess(realm);
    this.operations = new Operations(realm, access);
  }

  /** Runs a new frame, or goes on with a parked one, until it returns or parks. */
  Value start(Frame frame) {
    return run(frame, null);
  }

  /** Goes on with a parked frame by throwing where it waits. */
  Value throwInto(Frame frame, Value error) {
    return run(frame, new JsException(error));
  }

  private Value run(Frame entry, @Nullable JsException initial) {
    meter.takeOver();
    entry.calledFromJava = true;
    enter(entry);
    JsException pending = initial;
    while (true) {
      Frame frame = pending == null ? entry : unwind(pending);
      try {
        return execute(frame);
      } catch (JsException thrown) {
        pending = thrown;
      }
    }
  }

  private void enter(Frame frame) {
    meter.addOverhead(CALL_OVERHEAD);
    meter.spend(CALL_COST);
    if (frame.registers.length > MOST_FREE_REGISTERS) {
      chargeRegisters(frame);
    }
    stack.push(frame);
    if (frame.isInternal()) {
      if (frame.routine.mayBeObserved) {
        observe(frame);
      }
    } else if (watcher.isAttentive()) {
      watcher.entered(frame);
    }
  }

  private void observe(Frame frame) {
    IncidentWatcher incidents = realm.host().incidentWatcher();
    if (!incidents.observes(frame.function())) {
      frame.routine.mayBeObserved = false;
    } else if (frame.next == 0 && incidents.isWanted()) {
      incidents.libraryEntered(frame, frame.receiver);
    }
  }

  private void chargeRegisters(Frame frame) {
    if (frame.next == 0) {
      meter.spendOverhead(frame.registers.length / 4);
      meter.allocate(frame.registers.length * 4L);
    }
  }

  /** Finds the frame that handles an exception, or lets it out to the Java code below. */
  private Frame unwind(JsException exception) {
    Value error = realm.thrownBy(exception);
    if (exception.site() == null) {
      exception.setSite(stack.programSpan());
    }
    while (true) {
      Frame frame = requireNonNull(stack.top());
      FunctionCode.Handler handler = frame.routine.source.handlers().innermostAt(frame.at);
      if (handler != null) {
        frame.registers[handler.register()] =
            handler.isCatch() ? error : new Thrown(exception, error);
        frame.next = handler.target();
        if (handler.isCatch() && watcher.isAttentive() && !frame.isInternal()) {
          watcher.caught(error, exception.site());
        }
        return frame;
      }
      stack.pop(frame);
      if (frame.calledFromJava) {
        throw exception;
      }
    }
  }

  /** Gives the caller that takes the result, or null if that is Java. */
  private @Nullable Frame leave(Frame frame, Value result) {
    Frame caller = frame.caller;
    stack.pop(frame);
    if (watcher.isAttentive() && !frame.isInternal()) {
      reportExit(frame, result);
    }
    if (frame.isInternal()
        && result instanceof JsPromise promise
        && caller != null
        && !caller.isInternal()
        && !frame.calledFromJava) {
      realm.host().promiseWatcher().given(promise, caller);
      realm.promises().starts().add(promise, caller, null);
    }
    return frame.calledFromJava ? null : caller;
  }

  private void reportExit(Frame frame, Value result) {
    Coroutine coroutine = frame.coroutine;
    if (coroutine != null && coroutine.isAwaiting()) {
      watcher.parked(frame);
    } else {
      watcher.returned(frame, result);
    }
  }

  /**
   * Runs until the frame that Java started leaves. Calls and returns stay in this one loop, since
   * leaving it and coming back costs as much as several instructions.
   */
  private Value execute(Frame first) {
    Frame frame = first;
    int[] code = frame.routine.code;
    Value[] registers = frame.registers;
    Value[] constants = frame.routine.constants;
    int pc = frame.next;
    while (true) {
      frame.at = pc;
      switch (code[pc]) {
        case Op.STATEMENT -> {
          meter.spend(code[pc + 1]);
          Site site = frame.routine.sites[code[pc + 2]];
          site.visits++;
          if (site.mutedIn != watcher.epoch()) {
            watcher.statementBegins(site);
          }
          pc += 3;
        }
        case Op.CHARGE -> {
          if (frame.routine.isInternal) {
            meter.spendInLibrary(code[pc + 1]);
          } else {
            meter.spend(code[pc + 1]);
          }
          pc += 2;
        }
        case Op.OVERHEAD -> {
          meter.spendOverhead(code[pc + 1]);
          pc += 2;
        }
        case Op.MOVE -> {
          registers[code[pc + 1]] = read(code[pc + 2], registers, constants);
          pc += 3;
        }
        case Op.ADD -> {
          Value a = read(code[pc + 2], registers, constants);
          Value b = read(code[pc + 3], registers, constants);
          registers[code[pc + 1]] =
              a instanceof JsNumber x && b instanceof JsNumber y
                  ? number(x.value() + y.value())
                  : binary(BinaryOperator.ADD, a, b);
          pc += 4;
        }
        case Op.SUBTRACT -> {
          Value a = read(code[pc + 2], registers, constants);
          Value b = read(code[pc + 3], registers, constants);
          registers[code[pc + 1]] =
              a instanceof JsNumber x && b instanceof JsNumber y
                  ? number(x.value() - y.value())
                  : binary(BinaryOperator.SUBTRACT, a, b);
          pc += 4;
        }
        case Op.MULTIPLY -> {
          Value a = read(code[pc + 2], registers, constants);
          Value b = read(code[pc + 3], registers, constants);
          registers[code[pc + 1]] =
              a instanceof JsNumber x && b instanceof JsNumber y
                  ? number(x.value() * y.value())
                  : binary(BinaryOperator.MULTIPLY, a, b);
          pc += 4;
        }
        case Op.DIVIDE -> {
          Value a = read(code[pc + 2], registers, constants);
          Value b = read(code[pc + 3], registers, constants);
          registers[code[pc + 1]] =
              a instanceof JsNumber x && b instanceof JsNumber y
                  ? number(x.value() / y.value())
                  : binary(BinaryOperator.DIVIDE, a, b);
          pc += 4;
        }
        case Op.REMAINDER -> {
          meter.addOverhead(REMAINDER_OVERHEAD);
          Value a = read(code[pc + 2], registers, constants);
          Value b = read(code[pc + 3], registers, constants);
          registers[code[pc + 1]] =
              a instanceof JsNumber x && b instanceof JsNumber y
                  ? number(Arithmetic.remainder(x.value(), y.value()))
                  : binary(BinaryOperator.REMAINDER, a, b);
          pc += 4;
        }
        case Op.BINARY -> {
          meter.addOverhead(BINARY_OVERHEAD);
          Value a = read(code[pc + 2], registers, constants);
          Value b = read(code[pc + 3], registers, constants);
          registers[code[pc + 1]] = binary(OPERATORS[code[pc + 4]], a, b);
          pc += 5;
        }
        case Op.STEP -> {
          meter.addOverhead(STEP_OVERHEAD);
          Value a = read(code[pc + 2], registers, constants);
          registers[code[pc + 1]] =
              a instanceof JsNumber x
                  ? number(x.value() + code[pc + 3])
                  : Arithmetic.step(a, code[pc + 3]);
          pc += 4;
        }
        case Op.JUMP -> pc = code[pc + 1];
        case Op.JUMP_TRUTHY ->
            pc = branch(read(code[pc + 1], registers, constants).isTruthy(), code, pc + 2);
        case Op.JUMP_NULLISH ->
            pc = branch(read(code[pc + 1], registers, constants).isNullish(), code, pc + 2);
        case Op.JUMP_LESS -> {
          Value a = read(code[pc + 1], registers, constants);
          Value b = read(code[pc + 2], registers, constants);
          pc =
              branch(
                  (a instanceof JsNumber x && b instanceof JsNumber y)
                      ? x.value() < y.value()
                      : Comparisons.compare(a, b) < 0,
                  code,
                  pc + 3);
        }
        case Op.JUMP_LESS_OR_EQUAL -> {
          Value a = read(code[pc + 1], registers, constants);
          Value b = read(code[pc + 2], registers, constants);
          pc =
              branch(
                  (a instanceof JsNumber x && b instanceof JsNumber y)
                      ? x.value() <= y.value()
                      : Comparisons.compare(a, b) <= 0,
                  code,
                  pc + 3);
        }
        case Op.JUMP_GREATER -> {
          Value a = read(code[pc + 1], registers, constants);
          Value b = read(code[pc + 2], registers, constants);
          pc =
              branch(
                  (a instanceof JsNumber x && b instanceof JsNumber y)
                      ? x.value() > y.value()
                      : Comparisons.compare(a, b) > 0,
                  code,
                  pc + 3);
        }
        case Op.JUMP_GREATER_OR_EQUAL -> {
          Value a = read(code[pc + 1], registers, constants);
          Value b = read(code[pc + 2], registers, constants);
          pc =
              branch(
                  (a instanceof JsNumber x && b instanceof JsNumber y)
                      ? x.value() >= y.value()
                      : Comparisons.compare(a, b) >= 0,
                  code,
                  pc + 3);
        }
        case Op.JUMP_SAME -> {
          Value a = read(code[pc + 1], registers, constants);
          Value b = read(code[pc + 2], registers, constants);
          pc = branch(Comparisons.strictlyEqual(a, b), code, pc + 3);
        }

        case Op.GET_CELL -> {
          registers[code[pc + 1]] = contentOf(cell(frame, code[pc + 2]), constants, code[pc + 3]);
          pc += 4;
        }
        case Op.SET_CELL -> {
          Cell cell = cell(frame, code[pc + 1]);
          contentOf(cell, constants, code[pc + 3]);
          cell.value = read(code[pc + 2], registers, constants);
          pc += 4;
        }
        case Op.INIT_CELL -> {
          cell(frame, code[pc + 1]).value = read(code[pc + 2], registers, constants);
          pc += 3;
        }
        case Op.LOAD_CELL -> {
          registers[code[pc + 1]] = cell(frame, code[pc + 2]);
          pc += 3;
        }
        case Op.GET_GLOBAL -> {
          registers[code[pc + 1]] = access.getGlobal((PropertyKey) constants[~code[pc + 2]]);
          pc += 3;
        }
        case Op.GET -> {
          registers[code[pc + 1]] =
              access.get(
                  read(code[pc + 2], registers, constants),
                  read(code[pc + 3], registers, constants));
          pc += 4;
        }
        case Op.SET -> {
          access.set(
              frame.operand(code[pc + 1]),
              frame.operand(code[pc + 2]),
              frame.operand(code[pc + 3]),
              frame.routine.header.isStrict());
          pc += 4;
        }
        case Op.CLOSURE -> {
          registers[code[pc + 1]] = closure(frame, frame.routine.nested(code[pc + 2]));
          pc += 3;
        }
        case Op.CALL, Op.NEW -> {
          int count = code[pc + 4];
          int next = pc + 5 + (count == Op.SPREAD ? 1 : count);
          Value result = code[pc] == Op.CALL ? call(frame, code, pc) : construct(frame, code, pc);
          if (result instanceof Frame callee) {
            frame.next = next;
            enter(callee);
            frame = callee;
            code = frame.routine.code;
            registers = frame.registers;
            constants = frame.routine.constants;
            pc = 0;
          } else {
            registers[code[pc + 1]] = result;
            pc = next;
          }
        }
        case Op.RETURN, Op.AWAIT, Op.YIELD, Op.START_GENERATOR -> {
          Value result =
              code[pc] == Op.RETURN
                  ? frame.resultOf(read(code[pc + 1], registers, constants))
                  : park(frame, code, pc);
          frame = leave(frame, result);
          if (frame == null) {
            return result;
          }
          code = frame.routine.code;
          registers = frame.registers;
          constants = frame.routine.constants;
          frame.receive(result);
          pc = frame.next;
        }
        case Op.ITERATE -> {
          Value value = ((Iteration) registers[code[pc + 2]]).step();
          registers[code[pc + 1]] = value == null ? UNDEFINED : value;
          pc = value == null ? code[pc + 3] : pc + 4;
        }
        case Op.ENTER_FINALIZER -> {
          registers[code[pc + 1]] = number(pc + 3);
          pc = code[pc + 2];
        }
        case Op.LEAVE_FINALIZER -> pc = (int) ((JsNumber) registers[code[pc + 1]]).value();
        case Op.OPERATE -> {
          meter.addOverhead(OPERATION_OVERHEAD);
          registers[code[pc + 1]] =
              operations.perform(
                  OPERATIONS[code[pc + 2]],
                  frame,
                  frame.operand(code[pc + 3]),
                  frame.operand(code[pc + 4]),
                  frame.operand(code[pc + 5]),
                  frame.operand(code[pc + 6]));
          pc += 7;
        }
        default -> throw new IllegalStateException("no such instruction");
      }
    }
  }

  /** What the frame's caller gets meanwhile. */
  private Value park(Frame frame, int[] code, int pc) {
    switch (code[pc]) {
      case Op.AWAIT -> {
        frame.next = pc + 3;
        return requireNonNull(frame.coroutine).await(frame.operand(code[pc + 2]));
      }
      case Op.YIELD -> {
        frame.next = pc + 4;
        return frame.operand(code[pc + 2]);
      }
      default -> {
        frame.next = pc + 1;
        return startGenerator(frame);
      }
    }
  }

  private static Value read(int operand, Value[] registers, Value[] constants) {
    return operand >= 0 ? registers[operand] : constants[~operand];
  }

  /** Where to go on, given the position of a jump's {@code when}. */
  private static int branch(boolean holds, int[] code, int when) {
    return holds == (code[when] != 0) ? code[when + 1] : when + 2;
  }

  private static Cell cell(Frame frame, int slot) {
    return slot >= 0 ? (Cell) frame.registers[slot] : frame.closure.cells[~slot];
  }

  private static Value contentOf(Cell cell, Value[] constants, int name) {
    Value value = cell.value;
    if (value == null) {
      throw Cell.uninitialized(constants[~name]);
    }
    return value;
  }

  private Value binary(BinaryOperator operator, Value a, Value b) {
    return operations.binary(operator, a, b);
  }

  private Closure closure(Frame frame, Routine routine) {
    meter.addOverhead(CLOSURE_OVERHEAD + routine.captures.length);
    meter.allocate(Meter.BYTES_PER_OBJECT + routine.captures.length * 4L);
    Cell[] cells = new Cell[routine.captures.length];
    for (int i = 0; i < cells.length; i++) {
      cells[i] = cell(frame, routine.captures[i]);
    }
    return new Closure(realm, routine, cells);
  }

  private Value startGenerator(Frame frame) {
    meter.allocate(Meter.BYTES_PER_OBJECT * 2);
    Closure function = frame.closure;
    JsObject prototype =
        function.get(Keys.PROTOTYPE) instanceof JsObject own ? own : function.generatorPrototype();
    return function.routine.header.isAsync()
        ? new JsAsyncGenerator(prototype, frame)
        : new JsGenerator(prototype, frame);
  }

  /** The result of a built-in, or the frame that will give a script function's. */
  private static Value call(Frame frame, int[] code, int pc) {
    Value callee = frame.operand(code[pc + 2]);
    Value receiver = frame.operand(code[pc + 3]);
    if (callee instanceof Closure closure && !closure.routine.isClass) {
      return passArguments(frame, code, pc, new Frame(closure, receiver, null));
    }
    if (callee instanceof JsFunction function) {
      return function.call(receiver, arguments(frame, code, pc));
    }
    throw JsException.typeError(frame.position().callee() + " is not a function");
  }

  private Value construct(Frame frame, int[] code, int pc) {
    meter.spendOverhead(CONSTRUCTION_OVERHEAD);
    if (!(frame.operand(code[pc + 2]) instanceof JsFunction function)
        || !function.isConstructor()) {
      throw JsException.typeError(frame.position().callee() + " is not a constructor");
    }
    JsObject newTarget = (JsObject) frame.operand(code[pc + 3]);
    return function instanceof Closure closure
        ? passArguments(frame, code, pc, closure.constructionFrame(newTarget))
        : function.construct(newTarget, arguments(frame, code, pc));
  }

  private static Frame passArguments(Frame caller, int[] code, int pc, Frame callee) {
    Routine routine = callee.routine;
    int count = code[pc + 4];
    if (count == Op.SPREAD || routine.header.keepsArguments()) {
      return callee.withArguments(arguments(caller, code, pc));
    }
    for (int i = 0; i < routine.parameters; i++) {
      callee.registers[i] = i < count ? caller.operand(code[pc + 5 + i]) : UNDEFINED;
    }
    return callee;
  }

  private static Value[] arguments(Frame frame, int[] code, int pc) {
    JsArray spread = code[pc + 4] == Op.SPREAD ? (JsArray) frame.operand(code[pc + 5]) : null;
    Value[] arguments =
        new Value[spread == null ? code[pc + 4] : CallStack.checkArgumentCount(spread.length())];
    for (int i = 0; i < arguments.length; i++) {
      arguments[i] = spread == null ? frame.operand(code[pc + 5 + i]) : spread.getIndex(i);
    }
    return arguments;
  }
}
