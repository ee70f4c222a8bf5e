package dev.looplanes.trace;

/** What a callback is for. */
public enum TaskKind {
  SCRIPT,
  MODULE_BODY,
  /** The body of one of several modules, which the loader runs within a microtask of its own. */
  IMPORTED_BODY,
  TICK,
  /** From {@code queueMicrotask}. */
  MICROTASK,
  /** A handler for a fulfilled promise. */
  THEN,
  /** A handler for a rejected promise. */
  CATCH,
  FINALLY,
  /** The rest of an async function. */
  AWAIT,
  /** A link of a chain that has no handler for this outcome, and passes it on. */
  PASS_ALONG,
  /** A promise was resolved with a promise or thenable, whose {@code then} this calls. */
  CALL_THEN,
  /** The promise being followed has settled, and this settles its follower. */
  ADOPT_RESULT,
  /**
   * One input's result reaches the combinator that the trigger names, such as {@code Promise.all}.
   */
  COMBINATOR,
  /** Any other job that the specification queues, within what the trigger names. */
  PROMISE_STEP,
  TIMEOUT,
  INTERVAL,
  IMMEDIATE,
  /** The outcome of the I/O that the trigger names, such as {@code fs.readFile}. */
  IO,
  /**
   * Node's own callback between two trips to the pool. The label names the trip that has ended, the
   * trigger the API.
   */
  IO_TRIP,
  /** A handle has closed. */
  CLOSE,
  /** The listeners of the process event that the trigger names. */
  PROCESS_EVENT,
  /** A page's event of the type that the trigger names, or one of its listeners. */
  EVENT,
  /** From {@code scheduler.postTask}. The trigger names its priority. */
  POSTED_TASK,
  /** The end of a {@code scheduler.yield}. */
  YIELD,
  FRAME_CALLBACK,
  IDLE_CALLBACK,
  /** The one microtask that calls every mutation observer. */
  OBSERVERS,
  /** No callback, but a change that waits to be painted. */
  PAINT;

  /** Whether it is the program's own body. */
  public boolean isEntry() {
    return this == SCRIPT || this == MODULE_BODY;
  }

  public boolean isModuleBody() {
    return this == MODULE_BODY || this == IMPORTED_BODY;
  }

  /** Whether it only moves a promise along. The number of these differs between runtimes. */
  public boolean isPromiseJob() {
    return switch (this) {
      case PASS_ALONG, CALL_THEN, ADOPT_RESULT, COMBINATOR, PROMISE_STEP -> true;
      default -> false;
    };
  }
}
