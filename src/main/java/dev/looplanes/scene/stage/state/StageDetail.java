package dev.looplanes.scene.stage.state;

import dev.looplanes.trace.Event;

/** How much of the loop the stage shows. */
public enum StageDetail {
  /** Every phase has a lane. */
  FULL,
  /** As introductory articles draw it: the stack, microtasks, macrotasks and what waits outside. */
  SIMPLE;

  /** The simple view has no phases, so a step that only enters one shows nothing. */
  public boolean shows(Event event) {
    return this == FULL
        || !(event instanceof Event.PhaseEntered
            || (event instanceof Event.PollEntered poll && poll.sleep() == 0));
  }
}
