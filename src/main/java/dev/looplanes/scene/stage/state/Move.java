package dev.looplanes.scene.stage.state;

import org.jspecify.annotations.Nullable;

/** The one thing that moves in a step. */
public sealed interface Move {
  /** The id of the chip. */
  String chip();

  /**
   * It arrives from elsewhere on the stage.
   *
   * @param source the chip that sent it, or that it was; absent if it has only left that zone
   */
  record Travel(String chip, Zone from, @Nullable String source) implements Move {}

  /** It is the job that a settled promise has put into the microtask queue. */
  record Release(String chip, int promise) implements Move {}

  /**
   * The frame has settled a promise, or left a handler or the rest of its function to wait as one.
   */
  record Reach(String chip, int promise) implements Move {}

  /** A frame goes on top of the stack. */
  record Push(String chip) implements Move {}

  /** A frame leaves the stack. */
  record Pop(String chip) implements Move {}

  /** It appears, changes or is cleared where it is. */
  record InPlace(String chip) implements Move {}
}
