package dev.looplanes.misconceptions;

/** A wrong rule that learners hold, the most basic first. The toy loop knows each by its name. */
public enum Misconception {
  CALLBACKS_RUN_AT_ONCE("why-a-loop"),
  ONE_QUEUE("microtasks"),
  TIMERS_AS_WRITTEN("late-timer"),
  EXECUTOR_RUNS_LATER("executor"),
  ASYNC_STARTS_LATER("await"),
  READY_AWAIT_DOES_NOT_PAUSE("await"),
  AWAIT_HOLDS_UP_ITS_CALLER("await"),
  CHAIN_RUNS_TO_ITS_END("promise-chains"),
  MICROTASKS_AFTER_THE_PHASE("myth-drain-per-phase"),
  TICK_ALWAYS_WINS("myth-tick-always-first"),
  RETURNED_PROMISE_IS_FREE("counting-microtasks");

  private final String lesson;

  Misconception(String lesson) {
    this.lesson = lesson;
  }

  /** The ID of the bundled lesson that teaches the right rule. */
  public String lesson() {
    return lesson;
  }
}
