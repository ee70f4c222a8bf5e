package dev.looplanes.trace;

/** Something that differs from one real run of a program to the next. */
public enum Variation {
  /** {@code Math.random}, {@code crypto.randomInt}, or a few random bytes. */
  CHANCE,
  /** Enough random bytes for an id, a token or a salt. */
  RANDOM_ID,
  /** What the clock says when the program reads it. */
  CLOCK,
  /** How long the thread's own work takes, loading and start-up included. */
  SPEED,
  /** How long a job on the thread pool takes. */
  POOL,
  /** When an asynchronous file call acts on the disk. */
  DISK,
  /** Two threads that use one file, with no message between them. */
  SHARED_FILE,
  /** How long another host takes to reply. */
  REPLY,
  /** When a request from outside arrives. */
  REQUEST,
  WORKER,
  /** When a page has loaded, is drawn, or is idle. */
  PAGE
}
