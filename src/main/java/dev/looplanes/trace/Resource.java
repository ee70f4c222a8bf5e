package dev.looplanes.trace;

/** Something that keeps the process alive. */
public enum Resource {
  TIMER,
  IMMEDIATE,
  POOL_JOB,
  SERVER,
  SOCKET,
  MESSAGE_PORT,
  WORKER,
  REQUEST,
  CLOSING_HANDLE
}
