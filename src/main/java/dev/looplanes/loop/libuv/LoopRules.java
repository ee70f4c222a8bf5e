package dev.looplanes.loop.libuv;

/**
 * The rules in which the loops of Node's releases differ.
 *
 * @param timersOpenTheIteration as before libuv 1.45, where the phase also repeats while a timer is
 *     due
 * @param pendingFollowsPoll whether the pending phase also runs between poll and check
 * @param drainsBetweenCallbacks if not, each timer list has a native timer of its own, and the
 *     short queues wait for the end of a list or of the immediates
 * @param drainsBeforeImmediates whether the check phase opens with a drain, which finds work only
 *     if a throw has dropped an earlier one
 * @param startUpTasks how many of the engine's own tasks the first poll runs. The drain after each
 *     finds work only if a throw has dropped an earlier one
 */
public record LoopRules(
    boolean timersOpenTheIteration,
    boolean pendingFollowsPoll,
    boolean drainsBetweenCallbacks,
    boolean firstPollSleeps,
    boolean drainsBeforeImmediates,
    int startUpTasks) {
  public static final LoopRules NODE_26 = new LoopRules(false, true, true, false, false, 3);
  public static final LoopRules NODE_24 = new LoopRules(false, true, true, false, true, 3);
  public static final LoopRules NODE_18 = new LoopRules(true, true, true, false, true, 1);
  public static final LoopRules NODE_10 = new LoopRules(true, false, false, true, false, 0);
}
