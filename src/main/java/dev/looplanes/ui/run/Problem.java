package dev.looplanes.ui.run;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.narration.Sentence;
import dev.looplanes.trace.Ending;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Something about the run that the user should know at once, wherever the cursor is.
 *
 * @param span the code to blame, if any is
 */
public record Problem(Kind kind, Sentence message, @Nullable Span span, List<Remedy> remedies) {
  /** How serious it is. */
  public enum Kind {
    /** The program is wrong, or cannot be run. */
    ERROR,
    /** The run was cut short. */
    STOPPED,
    WORKING
  }

  /** One click that may put it right. */
  public record Remedy(String id, String label, Runnable action) {}

  /** Empty if the process ended as its program meant it to. */
  static Optional<Kind> kindOf(Ending ending) {
    if (ending instanceof Ending.LimitReached || ending instanceof Ending.Cancelled) {
      return Optional.of(Kind.STOPPED);
    }
    return isFault(ending) ? Optional.of(Kind.ERROR) : Optional.empty();
  }

  /** Whether the ending's span deserves an underline. */
  public static boolean isFault(Ending ending) {
    return !(ending instanceof Ending.RanDry
        || ending instanceof Ending.Served
        || ending instanceof Ending.ExitCalled
        || ending instanceof Ending.Killed);
  }
}
