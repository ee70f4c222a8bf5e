package dev.looplanes.js.compile;

import dev.looplanes.js.compile.FunctionCode.Handler;
import dev.looplanes.js.compile.FunctionCode.Position;
import dev.looplanes.js.syntax.Cancellation;
import dev.looplanes.js.syntax.Span;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes one function's instructions, and keeps its registers, constants and tables. */
@SuppressWarnings("EnumOrdinal") // Bytecode is never stored, so an ordinal cannot go stale.
final class Emitter {
  /** The operand for {@code undefined}, which is always the first constant. */
  static final int UNDEFINED = ~0;

  /**
   * A loop's update or a default value is charged with whichever statement precedes it, which need
   * not run. So more instructions than this in a row pay for themselves.
   */
  private static final int LONGEST_RUN = 32;

  /** A place in the code that can be jumped to before it is reached. */
  static final class Label {
    private final List<Integer> uses = new ArrayList<>();
    private int position = -1;
  }

  private final FunctionCode.Header header;
  private final List<Integer> code = new ArrayList<>();
  private final Map<Constant, Integer> constants = new LinkedHashMap<>();
  private final List<FunctionCode> functions = new ArrayList<>();
  private final List<Handler> handlers = new ArrayList<>();
  private final List<Position> positions = new ArrayList<>();
  private final List<FunctionCode.StatementSite> sites = new ArrayList<>();
  private final List<FunctionCode.Loop> loops = new ArrayList<>();
  private final int discard;
  private int nextRegister;
  private int registerCount;
  private int costAt = -1;
  private int sinceCharge;

  Emitter(FunctionCode.Header header) {
    this.header = header;
    this.nextRegister = header.parameters();
    this.discard = nextRegister++;
    this.registerCount = nextRegister;
    constants.put(Constant.Keyword.UNDEFINED, 0);
    positions.add(new Position(0, header.span(), header.span().start(), ""));
  }

  FunctionCode finish(List<Integer> captures, List<FunctionCode.Scope> scopes) {
    return new FunctionCode(
        header,
        code,
        registerCount,
        List.copyOf(constants.keySet()),
        functions,
        captures,
        new Stretches<>(handlers),
        positions,
        sites,
        new Stretches<>(loops),
        new Stretches<>(scopes));
  }

  int newRegister() {
    registerCount = Math.max(registerCount, nextRegister + 1);
    return nextRegister++;
  }

  /** Frees the registers that the work takes, once it is done. */
  void withTemporaries(Runnable work) {
    int first = nextRegister;
    work.run();
    nextRegister = first;
  }

  int constant(Constant constant) {
    return ~constants.computeIfAbsent(constant, added -> constants.size());
  }

  int constant(String text) {
    return constant(new Constant.Text(text));
  }

  int constant(double value) {
    return constant(new Constant.Decimal(value));
  }

  int constant(boolean value) {
    return constant(value ? Constant.Keyword.TRUE : Constant.Keyword.FALSE);
  }

  int constant(Resumption mode) {
    return constant(mode.ordinal());
  }

  int here() {
    return code.size();
  }

  void emit(int op, int... operands) {
    Cancellation.check();
    if (op == Op.AWAIT && header.isModule()) {
      header.script().noteTopLevelAwait();
    }
    sinceCharge = op == Op.STATEMENT || op == Op.CHARGE ? 0 : sinceCharge + 1 + operands.length / 8;
    if (sinceCharge > LONGEST_RUN) {
      code.addAll(List.of(Op.OVERHEAD, sinceCharge));
      sinceCharge = 0;
    }
    code.add(op);
    for (int operand : operands) {
      code.add(operand);
    }
    if (costAt >= 0) {
      code.set(costAt, code.get(costAt) + costOf(op));
    }
  }

  /** Arithmetic allocates its result, so it takes about twice as long as the rest. */
  private static int costOf(int op) {
    return op >= Op.ADD && op <= Op.STEP ? 2 : 1;
  }

  void move(int target, int value) {
    if (target != value) {
      emit(Op.MOVE, target, value);
    }
  }

  void operateInto(int target, Operation operation, int... operands) {
    int[] all = {target, operation.ordinal(), UNDEFINED, UNDEFINED, UNDEFINED, UNDEFINED};
    System.arraycopy(operands, 0, all, 2, operands.length);
    emit(Op.OPERATE, all);
  }

  /** Gives the new register that holds the result. */
  int operate(Operation operation, int... operands) {
    int target = newRegister();
    operateInto(target, operation, operands);
    return target;
  }

  void perform(Operation operation, int... operands) {
    operateInto(discard, operation, operands);
  }

  int get(int object, int key) {
    int target = newRegister();
    emit(Op.GET, target, object, key);
    return target;
  }

  int closure(FunctionCode function) {
    int target = newRegister();
    emit(Op.CLOSURE, target, functions.size());
    functions.add(function);
    return target;
  }

  /** Emits an instruction whose last operand is the label. */
  void jump(Label label, int op, int... operands) {
    emit(op, operands);
    label.uses.add(here());
    code.add(label.position);
  }

  void jump(Label label) {
    jump(label, Op.JUMP);
  }

  void jumpIfTruthy(int value, boolean when, Label label) {
    jump(label, Op.JUMP_TRUTHY, value, when ? 1 : 0);
  }

  void jumpIfNullish(int value, boolean when, Label label) {
    jump(label, Op.JUMP_NULLISH, value, when ? 1 : 0);
  }

  void jumpIfSame(int a, int b, boolean when, Label label) {
    jump(label, Op.JUMP_SAME, a, b, when ? 1 : 0);
  }

  void place(Label label) {
    label.position = here();
    label.uses.forEach(use -> code.set(use, label.position));
  }

  Label placeNew() {
    Label label = new Label();
    place(label);
    return label;
  }

  /** Starts a step, and a stretch of code that is charged as one. */
  void statement(Span span) {
    begin(span, false);
  }

  void debugger(Span span) {
    begin(span, true);
  }

  private void begin(Span span, boolean isDebugger) {
    at(span);
    if (header.script().isInternal()) {
      charge();
    } else {
      costAt = here() + 1;
      emit(Op.STATEMENT, 0, sites.size());
      sites.add(new FunctionCode.StatementSite(span, isDebugger));
    }
  }

  void charge() {
    costAt = here() + 1;
    emit(Op.CHARGE, 0);
  }

  void at(Span span) {
    at(span, span.start(), "");
  }

  void at(Span span, int caret, String callee) {
    positions.add(new Position(here(), span, caret, callee));
  }

  /**
   * What follows handles a throw from the given stretch. A catch block gets the value; anything
   * else an object that only a rethrow can use.
   */
  void handleHere(int start, int end, int register, boolean isCatch) {
    handlers.add(new Handler(start, end, here(), register, isCatch));
  }

  void endLoop(int start, boolean isCounted) {
    loops.add(new FunctionCode.Loop(start, here(), isCounted));
  }

  /** Adds a function that no instruction makes: the linker does. */
  void addHoisted(FunctionCode function) {
    functions.add(function);
  }
}
