package dev.looplanes.analysis.edit;

import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Trace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An edit, and the most telling differences between the runs before and after it.
 *
 * @param times at most two
 * @param inOrder what else differs: the ending, or else an answer's status, the order or else the
 *     output
 */
public record Edit(
    EditedRun before,
    EditedRun after,
    ProgramDiff diff,
    List<Change.InTime> times,
    @Nullable Change inOrder) {
  private static final int MOST_TIMES = 2;

  /** By chance, each text can also print what the other did. */
  public static Edit between(EditedRun before, EditedRun after, boolean byChance) {
    ProgramDiff diff = ProgramDiff.of(before.trace().files(), after.trace().files());
    CallbackChanges callbacks = new CallbackChanges(before.trace(), after.trace(), diff);
    RequestChanges requests = new RequestChanges(before.trace(), after.trace());
    boolean endAlike = endAlike(before.ending(), after.ending()) && !requests.areCutOff();
    OutputChanges output = new OutputChanges(before, after);
    Optional<Change> printed =
        endAlike
            ? requests.inStatus().or(output::inOrder).or(output::inText)
            : Optional.of(new Change.OtherEnding());
    Optional<Change> inOrder =
        printed
            .filter(change -> !byChance || change instanceof Change.Reordered)
            .or(() -> orderCount(before, after))
            .or(() -> printed.map(change -> new Change.SameRace()));
    List<Change.InTime> times = new ArrayList<>(largest(requests.latencies()));
    times.addAll(largest(callbacks.lateness()));
    Change.Length length = new Change.Length(endOf(before.trace()), endOf(after.trace()));
    if (times.isEmpty() && endAlike && !after.ending().isCutShort() && length.matters()) {
      times.add(length);
    }
    // A large change in time moves silent callbacks about, which is then no news.
    Change other =
        inOrder.or(() -> times.isEmpty() ? callbacks.inOrder() : Optional.empty()).orElse(null);
    return new Edit(before, after, diff, times.stream().limit(MOST_TIMES).toList(), other);
  }

  private static boolean endAlike(Ending a, Ending b) {
    return a.status() == b.status()
        && a.isCutShort() == b.isCutShort()
        && (a instanceof Ending.InvalidSyntax) == (b instanceof Ending.InvalidSyntax)
        && errorOf(a).equals(errorOf(b));
  }

  private static Optional<String> errorOf(Ending ending) {
    return ending instanceof Ending.Crashed crash ? Optional.of(crash.error()) : Optional.empty();
  }

  private static Optional<Change> orderCount(EditedRun before, EditedRun after) {
    return (before.verdict().isRace() && after.verdict().isFixed())
            || (before.verdict().isFixed() && after.verdict().isRace())
        ? Optional.of(new Change.OrderCount(before.verdict().orders(), after.verdict().orders()))
        : Optional.empty();
  }

  /** The largest, and the largest that goes the other way, so that a gain hides no loss. */
  private static List<Change.InTime> largest(Stream<? extends Change.InTime> all) {
    List<Change.InTime> found = new ArrayList<>();
    all.filter(Change.InTime::matters)
        .sorted(Comparator.comparingLong(change -> -change.size()))
        .forEachOrdered(
            change -> {
              if (found.stream().noneMatch(other -> grows(other) == grows(change))) {
                found.add(change);
              }
            });
    return found;
  }

  private static boolean grows(Change.InTime change) {
    return change.after() > change.before();
  }

  private static long endOf(Trace trace) {
    return trace.steps().get(trace.steps().size() - 1).state().at();
  }

  /** The index of the output, on one side, that {@link #inOrder} is about. */
  public OptionalInt writeOf(boolean isBefore) {
    if (inOrder instanceof Change.Reordered lines) {
      return OptionalInt.of((isBefore ? lines.wasFirst() : lines.isFirst()).write());
    }
    if (inOrder instanceof Change.Reworded line) {
      return OptionalInt.of((isBefore ? line.before() : line.after()).write());
    }
    return inOrder instanceof Change.OnlyPrinted only && only.isBefore() == isBefore
        ? OptionalInt.of(only.line().write())
        : OptionalInt.empty();
  }

  /** False if the runs took different sides of a race, since their times may come of that too. */
  public boolean changesTheRun() {
    return !isOnlyARace() && (!times.isEmpty() || inOrder != null);
  }

  /** Whether what differs in the order can differ as well between two runs of either text. */
  public boolean isOnlyARace() {
    return inOrder instanceof Change.SameRace
        || (inOrder instanceof Change.Reordered lines
            && lines.before() == Change.Certainty.RACE
            && lines.after() == Change.Certainty.RACE);
  }

  /** Whether other runs of the same two texts can go other ways. */
  public boolean varies() {
    return before.varies() || after.varies();
  }

  /**
   * Whether a journal has left out callbacks, so that a timer may have been later than is known.
   */
  public boolean hasGaps() {
    return Stream.of(before, after)
        .map(run -> run.trace().journal())
        // The callback in which a run ends is not kept either.
        .anyMatch(journal -> journal.callbacksInAll() > journal.callbacks().size() + 1);
  }
}
