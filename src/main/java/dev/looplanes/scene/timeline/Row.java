package dev.looplanes.scene.timeline;

import dev.looplanes.trace.Lane;
import org.jspecify.annotations.Nullable;

/**
 * A lane or a pool thread, and its place.
 *
 * @param lane absent for a pool thread
 * @param thread from 1, or 0 for a lane
 */
public record Row(
    @Nullable Lane lane, int thread, double top, double bottom, double boxTop, double boxHeight) {
  double middle() {
    return boxTop + boxHeight / 2;
  }
}
