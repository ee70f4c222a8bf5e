package dev.looplanes.scene.stage.state;

import dev.looplanes.narration.Sentence;
import dev.looplanes.trace.Listing;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All that the stage says at one step, before any of it has a place.
 *
 * @param chips those of the stack from the top down, and the others from the front
 * @param draining the short queue whose callback is running, if one is
 * @param next what runs next, or empty
 */
public record StageState(
    Map<Zone, Listing<Chip>> chips,
    @Nullable Move move,
    @Nullable Zone draining,
    LoopStatus loop,
    Sentence next) {
  public Listing<Chip> in(Zone zone) {
    return chips.getOrDefault(zone, Listing.empty());
  }
}
