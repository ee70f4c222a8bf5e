package dev.looplanes.host.node;

/**
 * A way in which a release differs from Node 24. Their order means nothing. The library asks for
 * these by name.
 */
enum Quirk {
  /** So an ES module's body runs inside poll. */
  READS_MODULES_ON_THE_POOL,
  NO_SYNTAX_DETECTION,
  /** An unsettled top-level await gives no warning, and {@code exit} listeners get 0. */
  SILENT_UNSETTLED_AWAIT,
  /** A negative or NaN delay gives no warning. */
  SILENT_ODD_DELAYS,
  PROMISED_TIMERS_TAKE_STRINGS,
  ACCEPTS_ALL_CONNECTIONS_AT_ONCE,
  SMALL_STREAM_BUFFERS,
  NO_DEFAULT_KEEP_ALIVE,
  /** Nothing newer than ES2019's optional catch binding and BigInt. */
  OLD_SYNTAX,
  NO_NODE_PREFIX,
  /** {@code await} wraps even a native promise, and so takes three microtasks for it. */
  AWAIT_WRAPS_PROMISES,
  REJECTIONS_ONLY_WARN,
  /** A delay of 1.9 does not share the list of 1. */
  FRACTIONAL_DELAYS,
  NO_DRAIN_AFTER_A_THROWN_BODY,
  /** {@code fs.promises.readFile} goes on until a read is empty. */
  PROMISED_READS_GO_PAST_THE_END,
  /** {@code events.once} is no async function. */
  PLAIN_PROMISE_FROM_ONCE,
  TERSE_REPORTS,
  /**
   * {@code readFile}, {@code writeFile} and {@code appendFile} of a path open, work and close at
   * once.
   */
  WHOLE_FILE_IN_ONE_TRIP
}
