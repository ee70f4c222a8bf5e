package dev.looplanes.analysis.edit;

import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.Verdict;
import java.util.List;

/**
 * The run on one side of an edit, and what is known of its program's other runs.
 *
 * @param consoles what each order that was found prints
 */
public record EditedRun(Trace trace, Verdict verdict, List<String> consoles) {
  /** Before its orders have been looked for. */
  public static EditedRun unsearched(Trace trace) {
    return new EditedRun(trace, Verdict.UNKNOWN, List.of());
  }

  public Ending ending() {
    return trace.ending().orElseThrow();
  }

  /** Whether another run of the same text is known to be able to go another way. */
  boolean varies() {
    return verdict.isRace() || verdict.gap() == Verdict.Gap.CHANCE;
  }
}
