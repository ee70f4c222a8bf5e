package dev.looplanes.trace.recording;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.TaskKind;
import dev.looplanes.trace.Trigger;
import org.jspecify.annotations.Nullable;

/**
 * What a callback is, before it has a place in a lane. The components are those of {@link Task}.
 *
 * @param internal whether it is the runtime's own, and so has no steps unless it calls the
 *     program's code
 */
public record Purpose(
    TaskKind kind, Naming naming, @Nullable Span code, @Nullable Span origin, boolean internal) {

  /** Most callbacks are folded away, so these are worked out only for those that are shown. */
  public interface Naming {
    String label();

    Trigger trigger();
  }

  private record Identity(
      TaskKind kind, @Nullable Span code, @Nullable Span origin, @Nullable Given name) {}

  private record Given(String label, Trigger trigger) implements Naming {}

  public Purpose(
      TaskKind kind,
      String label,
      Trigger trigger,
      @Nullable Span code,
      @Nullable Span origin,
      boolean internal) {
    this(kind, new Given(label, trigger), code, origin, internal);
  }

  public static Purpose internal(TaskKind kind, String label) {
    return new Purpose(kind, label, Trigger.none(), null, null, true);
  }

  /** The runtime's own emitting of an event. */
  public static Purpose emitting(TaskKind kind, String event) {
    return new Purpose(kind, event, Trigger.Emitted.named(event), null, null, true);
  }

  /** The same, as handed over by that expression. */
  public Purpose from(@Nullable Span expression) {
    return new Purpose(kind, naming, code, expression, internal);
  }

  public String label() {
    return naming.label();
  }

  public Trigger trigger() {
    return naming.trigger();
  }

  /** Equal whenever the same expression hands over the same thing, in this run or in another. */
  public Object identity() {
    return new Identity(kind, code, origin, naming instanceof Given given ? given : null);
  }
}
