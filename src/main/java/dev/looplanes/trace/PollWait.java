package dev.looplanes.trace;

/** Whether poll sleeps, and why. */
public enum PollWait {
  IMMEDIATE_WAITING,
  PENDING_CALLBACK_WAITING,
  HANDLE_CLOSING,
  NOTHING_TO_WAIT_FOR,
  FIRST_POLL,
  TIMER_ALREADY_DUE,
  IO_ALREADY_READY,
  SLEEPS_UNTIL_TIMER,
  SLEEPS_UNTIL_IO
}
