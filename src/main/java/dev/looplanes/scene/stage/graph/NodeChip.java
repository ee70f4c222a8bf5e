package dev.looplanes.scene.stage.graph;

import dev.looplanes.scene.stage.state.Chip;
import org.jspecify.annotations.Nullable;

/**
 * What a node says at one step.
 *
 * @param settler what will settle it, where that is no other promise
 */
public record NodeChip(Chip chip, Tone tone, @Nullable Chip settler) {
  /** How it is coloured. */
  public enum Tone {
    PENDING,
    /** Still pending, but its code is queued or running. */
    UNDER_WAY,
    FULFILLED,
    JUST_FULFILLED,
    REJECTED,
    JUST_REJECTED,
    UNHANDLED,
    /** The process has ended with it pending and awaited. */
    STUCK
  }
}
