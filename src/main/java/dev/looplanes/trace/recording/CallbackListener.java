package dev.looplanes.trace.recording;

/** Hears of every callback, within folds too. */
public interface CallbackListener {
  /** It has already left its lane. */
  void started(Traceable callback, long at);

  /** The one that started last, whether it returned or not. This may come more than once. */
  void ended(long at);
}
