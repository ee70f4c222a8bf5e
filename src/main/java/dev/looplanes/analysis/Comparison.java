package dev.looplanes.analysis;

import dev.looplanes.analysis.edit.Change;
import dev.looplanes.analysis.edit.Edit;
import dev.looplanes.analysis.edit.EditedRun;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.Verdict;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Two whole runs, of one program or from before and after an edit, and how they differ.
 *
 * @param parting absent if they do not; across an edit, present only where two lines change places
 * @param write the index of the first output that differs, which one side may lack
 * @param byChance whether each side's settings can also print what the other did
 * @param edit present if the sides are the runs before and after one
 */
public record Comparison(
    Side first,
    Side second,
    @Nullable Parting parting,
    OptionalInt write,
    boolean byChance,
    @Nullable Edit edit) {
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
        first, second, divergence.parting().orElse(null), divergence.write(), byChance, null);
  }

  /** The run before the edit is the first side. */
  public static Comparison across(Side before, Side after, Edit edit) {
    Parting parting = null;

    if (edit.inOrder() instanceof Change.Reordered lines && !edit.isOnlyARace()) {
      parting =
          new Parting(
              Parting.Kind.TEXT,
              pointOf(lines.wasFirst(), before),
              pointOf(lines.isFirst(), after));
    }
    return new Comparison(before, after, parting, OptionalInt.empty(), edit.isOnlyARace(), edit);
  }

  /** The same while the programs' orders are not known yet. */
  public static Comparison acrossUnsearched(Trace before, Trace after) {
    Edit edit = Edit.between(EditedRun.unsearched(before), EditedRun.unsearched(after), false);
    return across(new Side(before, null), new Side(after, null), edit);
  }

  private static Parting.Point pointOf(Change.PrintedLine line, Side side) {
    return new Parting.Point(side.trace.outputs().get(line.write()).step(), null);
  }

  /** Whether the first side is the run before an edit. */
  @SuppressWarnings("ReferenceEquality") // The runs on both sides of an edit can be equal.
  public boolean startsBeforeTheEdit() {
    return edit != null && edit.before().trace() == first.trace;
  }

  /** The index of the first side's output to pick out. */
  public OptionalInt markedWrite() {
    return edit == null ? write : edit.writeOf(startsBeforeTheEdit());
  }

  public boolean differs() {
    return edit == null ? parting != null : edit.changesTheRun();
  }

  /** The same from the second side's point of view. */
  public Comparison reversed() {
    return new Comparison(
        second,
        first,
        parting == null ? null : new Parting(parting.kind(), parting.second(), parting.first()),
        write,
        byChance,
        edit);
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
