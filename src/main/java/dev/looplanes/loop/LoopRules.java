package dev.looplanes.loop;

/**
 * The rules in which the loops of Node's releases differ.
 *
 * @param timersOpenTheIteration as before libuv 1.45, where the phase also repeats while a timer is
 *     due
 * @param pendingFollowsPoll whether the pending phase also runs between poll and check
 * @param drainsBetweenCallbacks if not, each timer list has a native timer of its own, and the
 *     short queues wait for the end of a list or of the immediates
 * @param drainsBeforeImmediates how many callback boundaries the loop passes on its way into check.
 *     They find work only after a throw has dropped a drain
 */
public record LoopRules(
    boolean timersOpenTheIteration,
    boolean pendingFollowsPoll,
    boolean drainsBetweenCallbacks,
    boolean firstPollSleeps,
    int drainsBeforeImmediates) {
  public static final LoopRules NODE_24 = new LoopRules(false, true, true, false, 4);
  public static final LoopRules NODE_18 = new LoopRules(true, true, true, false, 4);
  public static final LoopRules NODE_10 = new LoopRules(true, false, false, true, 0);
}
