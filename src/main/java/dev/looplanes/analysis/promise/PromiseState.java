package dev.looplanes.analysis.promise;

/** Where a promise stands at one step. All but the last two are ways of being pending. */
public enum PromiseState {
  /**
   * It waits for its {@code resolve} to be called, or for something that the journal does not have.
   */
  PENDING,
  /** Its handler waits for the promise before it. */
  NOT_QUEUED,
  PAUSED,
  /** Its handler, or the rest of its function, is in the microtask queue. */
  QUEUED,
  RUNNING,
  LOCKED,
  /** Its combinator needs more inputs. */
  GATHERING,
  FULFILLED,
  REJECTED;

  public boolean isSettled() {
    return this == FULFILLED || this == REJECTED;
  }
}
