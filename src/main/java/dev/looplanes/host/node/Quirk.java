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
  /** A {@code using} declaration is a syntax error. */
  NO_USING,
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
  WHOLE_FILE_IN_ONE_TRIP,
  /** A paused stream's {@code read()} gives its first buffer, not all of them joined. */
  READS_ONE_CHUNK,
  /** A stream that ends before anybody reads it puts off its {@code readable} event. */
  UNHEARD_END_WAITS,
  /** A stream's async iterator is no generator, and so takes fewer microtasks. */
  DIRECT_STREAM_ITERATOR,
  /** An incoming HTTP message takes no tick of its own to be destroyed without an error. */
  MESSAGES_CLOSE_AT_ONCE,
  /**
   * An outgoing HTTP message calls {@code end}'s callback, then emits {@code finish}, and is not
   * finished before.
   */
  END_CALLBACK_BEFORE_FINISH,
  /** What is written to an HTTP message in one go leaves as one chunk. */
  JOINS_HTTP_CHUNKS,
  /** The body of a request that nobody read ends a tick sooner. */
  DISCARDS_A_BODY_AT_ONCE,
  /** {@code process.exitCode} takes any value, and {@code exit(undefined)} leaves it. */
  UNCHECKED_EXIT_CODES,
  /** {@code removeListener} is told of a once listener's own function, never its wrapper. */
  REPORTS_UNWRAPPED_LISTENERS,
  /** The wrapper of a once listener is called {@code wrapper}. */
  PLAIN_ONCE_WRAPPER,
  /** {@code process} has no such event, so listening for it is harmless. */
  NO_MULTIPLE_RESOLVES,
  /** Reading the body of a request or a response takes a few more microtasks. */
  SLOWER_BODIES,
  /**
   * The signals of {@code AbortSignal.any} fire in the order made, not that of their first
   * listeners.
   */
  FOLLOWERS_ABORT_AS_MADE,
  /** An HTTP connection that has sent nothing yet counts as idle. */
  UNUSED_CONNECTIONS_ARE_IDLE,
  /** An HTTP server's {@code close} waits for its idle connections too. */
  CLOSE_KEEPS_IDLE_CONNECTIONS,
  /** {@code pause} and {@code resume} still act on a destroyed stream. */
  RESUMES_DESTROYED_STREAMS,
  /** Writable streams count their ticks in a way that is not modelled. */
  OLDER_WRITABLES,
  /** A short array is sorted with no look for a run that is already in order. */
  SHORT_SORTS_SEEK_NO_RUN,
  /** A short array is sorted by plain insertion, and a longer one may swap equal elements. */
  UNSTABLE_SORT,
  /** {@code require} refuses ES modules, and {@code import} has no attributes. */
  OLDER_LOADER,
  /** An error's constructor ignores its options. */
  NO_ERROR_CAUSE,
  /** A few values are laid out, and many errors worded, otherwise. */
  TEXT_OF_NODE_18,
  /** Most values are laid out, and most errors worded, otherwise. */
  TEXT_OF_NODE_10,
  /** The rest of a batch of rejections is still reported after a listener throws. */
  REJECTIONS_SURVIVE_A_THROW,
  /** {@code finished} of a closed stream answers in a tick, and hears none of its last events. */
  FINISHED_IGNORES_CLOSED_STREAMS
}
