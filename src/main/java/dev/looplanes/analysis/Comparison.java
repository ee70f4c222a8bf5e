package dev.looplanes.analysis;

import dev.looplanes.trace.Trace;
import dev.looplanes.trace.Verdict;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Two whole runs of one program, and how they differ.
 *
 * @param parting absent if they do not
 * @param write the index of the first output that differs, which one side may lack
 * @param byChance whether each side's settings can also print what the other did
 */
public record Comparison(
    Side first, Side second, @Nullable Parting parting, OptionalInt write, boolean byChance) {
  /**
   * One of the runs.
   *
   * @param verdict absent if the program never ran
   */
  public record Side(Trace trace, @Nullable Verdict verdict) {
    /** From 1. */
    public int order() {
      return verdict == null ? 1 : verdict.shown();
    }
  }

  public static Comparison of(Side first, Side second, boolean byChance) {
    Divergence divergence = new Divergence(first.trace, second.trace);
    return new Comparison(
        first, second, divergence.parting().orElse(null), divergence.write(), byChance);
  }

  /** The same from the second side's point of view. */
  public Comparison reversed() {
    return new Comparison(
        second,
        first,
        parting == null ? null : new Parting(parting.kind(), parting.second(), parting.first()),
        write,
        byChance);
  }

  /** The first side's step at which they part: one or none. */
  public List<Integer> markedSteps() {
    return parting == null ? List.of() : List.of(parting.first().step());
  }

  public boolean differsInRuntime() {
    return first.trace.runtime() != second.trace.runtime();
  }

  public boolean differsInModuleSystem() {
    return first.trace.moduleSystem() != second.trace.moduleSystem();
  }

  /** Whether the sides have the same settings, whichever orders they play. */
  public boolean sharesSettings() {
    return !differsInRuntime() && !differsInModuleSystem();
  }
}
