package dev.looplanes.analysis.why;

import dev.looplanes.analysis.time.Wait;

/**
 * What put one callback before another.
 *
 * @param ahead the one, on the way to the earlier line, whose turn decided it
 * @param behind the one, on the way to the later line, that had to wait
 * @param fewer for {@link Rule#MORE_TURNS}, the turns that it takes to reach each of them
 */
public record Decision(Rule rule, Wait ahead, Wait behind, int fewer, int more) {
  Decision(Rule rule, Wait ahead, Wait behind) {
    this(rule, ahead, behind, 0, 0);
  }

  /** The rules of the two loops. */
  public enum Rule {
    SAME_CALLBACK,
    LEADS_TO_THE_OTHER,
    QUEUED_EARLIER,
    /** Modules that are ready run one after another, with no queue getting a turn. */
    ORDER_OF_IMPORTS,
    /** Both go through one short queue, the later line more often. */
    MORE_TURNS,
    TICKS_FIRST,
    /** A tick that is queued inside a microtask waits until the microtask queue is empty. */
    MICROTASKS_FINISH,
    SHORT_QUEUES_FIRST,
    /** Node 10 does not empty the short queues within a batch. */
    DRAIN_WAITS_FOR_THE_BATCH,
    DRAIN_DROPPED_BY_A_THROW,
    PHASE_ORDER,
    /** Of two timers of one delay. */
    SET_EARLIER,
    DUE_EARLIER,
    /** Node runs the due timers of one delay together, though another's is due no later. */
    TIMER_LISTS,
    DONE_EARLIER,
    /** One poll finds both, and has its own order. */
    SAME_POLL,
    /** The later one's timer is not due, or its I/O not done, when the other gets its turn. */
    NOT_READY,
    CLOSED_LAST,
    /** The runtime calls the listeners of its own events outside every queue. */
    EMITTED_AT_ONCE,
    EMITTED_AFTER_THE_DRAIN,
    EMITTED_AT_THE_END,
    NEXT_LISTENER,
    PRIORITY,
    /** A page's due timer joins its queue only between tasks. */
    HELD_BACK,
    WAITS_FOR_A_FRAME,
    FRAME_IS_DUE,
    WAITS_FOR_IDLE,
    /** No rule is known to be the reason. */
    NONE;

    /** Whether it rests on when things happen, which another run may change. */
    public boolean isOfTiming() {
      return this == DUE_EARLIER || this == DONE_EARLIER || this == NOT_READY;
    }
  }
}
