package dev.looplanes.trace;

import dev.looplanes.js.syntax.Span;
import org.jspecify.annotations.Nullable;

/**
 * What a callback is, before it has a place in a lane. The components are those of {@link Task}.
 *
 * @param internal whether it is the runtime's own, and so has no steps unless it calls the
 *     program's code
 */
public record Purpose(
    TaskKind kind,
    String label,
    Trigger trigger,
    @Nullable Span code,
    @Nullable Span origin,
    boolean internal) {
  public static Purpose internal(TaskKind kind, String label) {
    return new Purpose(kind, label, Trigger.NONE, null, null, true);
  }

  /** The runtime's own emitting of an event. */
  public static Purpose emitting(TaskKind kind, String event) {
    return new Purpose(kind, event, Trigger.Emitted.named(event), null, null, true);
  }
}
