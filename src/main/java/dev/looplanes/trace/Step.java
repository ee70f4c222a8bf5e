package dev.looplanes.trace;

import dev.looplanes.js.syntax.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A change, the code that it concerns, and the state just after it.
 *
 * @param statements those that have begun since the step before, its own included
 * @param passed the phases with nothing to do that the loop has gone through since then, in order
 */
public record Step(
    Event event, @Nullable Span span, State state, List<Span> statements, List<Lane> passed) {
  public Step(Event event, @Nullable Span span, State state) {
    this(event, span, state, List.of(), List.of());
  }

  public Step with(Event other, State after) {
    return new Step(other, span, after, statements, passed);
  }

  /** The {@code await} at which a function leaves the stack in this step, if one does. */
  public Event.@Nullable Parked pause() {
    return event instanceof Event.Finished finished
        ? finished.pause()
        : event instanceof Event.Parked parked ? parked : null;
  }
}
