package dev.looplanes.trace;

/** Something that keeps the process alive, or that a page holds. */
public enum Resource {
  TIMER,
  IMMEDIATE,
  POOL_JOB,
  SERVER,
  SOCKET,
  MESSAGE_PORT,
  WORKER,
  REQUEST,
  CLOSING_HANDLE,
  TASK,
  FRAME,
  IDLE_CALLBACK,
  /** It is shown among the handles, and keeps nothing alive. */
  STREAM,
  /** An element that was made up for a selector. */
  STAND_IN
}
