package dev.looplanes.js.compile;

/**
 * The instructions, each followed by its operands. {@code d} is the register that takes the result.
 * {@code a}, {@code b} and the like name a value: a register, or the constant {@code ~a} if
 * negative. {@code to} is a position in the code; {@code when} is 1 to jump if the test holds and 0
 * if it fails.
 */
public final class Op {
  /** {@code cost site}: charges the instructions up to the next statement, and reports the site. */
  public static final int STATEMENT = 0;

  /** {@code cost}: the same with nothing to report. */
  public static final int CHARGE = 1;

  /** {@code d a} */
  public static final int MOVE = 2;

  /** {@code d a b}, as are the next four. */
  public static final int ADD = 3;

  public static final int SUBTRACT = 4;
  public static final int MULTIPLY = 5;
  public static final int DIVIDE = 6;
  public static final int REMAINDER = 7;

  /** {@code d a b operator}: any other binary operator, by its ordinal. */
  public static final int BINARY = 8;

  /** {@code d a amount}: {@code ++} or {@code --}. */
  public static final int STEP = 9;

  /** {@code to} */
  public static final int JUMP = 10;

  /** {@code a when to}, as is the next. */
  public static final int JUMP_TRUTHY = 11;

  public static final int JUMP_NULLISH = 12;

  /** {@code a b when to}, as are the next four. */
  public static final int JUMP_LESS = 13;

  public static final int JUMP_LESS_OR_EQUAL = 14;
  public static final int JUMP_GREATER = 15;
  public static final int JUMP_GREATER_OR_EQUAL = 16;
  public static final int JUMP_SAME = 17;

  /** {@code d cell name}: a cell is a register that holds one, or the closure's {@code ~cell}. */
  public static final int GET_CELL = 18;

  /** {@code cell a name} */
  public static final int SET_CELL = 19;

  /** {@code cell a}: stores without asking whether the variable is in its dead zone. */
  public static final int INIT_CELL = 20;

  /** {@code d cell}: the cell itself. */
  public static final int LOAD_CELL = 21;

  /** {@code d name} */
  public static final int GET_GLOBAL = 22;

  /** {@code d object key} */
  public static final int GET = 23;

  /** {@code object key a} */
  public static final int SET = 24;

  /** {@code d function}: a closure over the nested function of that number. */
  public static final int CLOSURE = 25;

  /**
   * {@code d callee this count arguments…}: with {@link #SPREAD} for a count, one array holds them.
   */
  public static final int CALL = 26;

  /** {@code d callee newTarget count arguments…} */
  public static final int NEW = 27;

  /** {@code a} */
  public static final int RETURN = 28;

  /** {@code d a}: parks the frame. */
  public static final int AWAIT = 29;

  /** {@code d a mode}: parks the frame; the register {@code mode} learns how it was resumed. */
  public static final int YIELD = 30;

  /** Parks the frame in a new generator, and returns that. */
  public static final int START_GENERATOR = 31;

  /** {@code d iteration to}: the next value, or a jump at the end. */
  public static final int ITERATE = 32;

  /** {@code register to}: runs a finalizer, leaving the way back in the register. */
  public static final int ENTER_FINALIZER = 33;

  /** {@code register} */
  public static final int LEAVE_FINALIZER = 34;

  /** {@code d operation a b c e}: an {@link Operation}, by its ordinal. */
  public static final int OPERATE = 35;

  /** {@code cost}: pays for a long run of instructions, which may lie outside any statement. */
  public static final int OVERHEAD = 36;

  public static final int SPREAD = -1;

  private Op() {}
}
