package dev.looplanes.loop;

import dev.looplanes.trace.recording.Purpose;

/** The process around a loop. It ends a run by throwing from any of these, or from a callback. */
public interface Owner {
  void callbackBegins();

  /** Grows whenever one of the program's own functions starts or resumes. */
  long callsIntoTheProgram();

  void uncaught(CallbackThrew failure);

  /**
   * Comes when both short queues are empty. True if anything was reported, which may refill them.
   */
  boolean reportRejections();

  /** An interval is about to run with nothing but intervals left to happen. */
  void onlyIntervalsLeft(Purpose interval);
}
