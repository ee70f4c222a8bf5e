package dev.looplanes.loop.timing;

/** How long a wait for something outside the thread can last, in nanoseconds. */
public record WaitRange(long least, long usual, long most) {
  /** Longer than any timer, and safe to add up. */
  public static final long UNBOUNDED = 1L << 52;

  /** On top of its window, another thread may be kept off the processor for this long. */
  public static final long HICCUP = 5_000_000;

  /** Another host can take any time at all. */
  public static WaitRange ofReply(long usual) {
    return new WaitRange(usual / 10, usual, UNBOUNDED);
  }
}
