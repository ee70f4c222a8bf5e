package dev.looplanes.simulation;

import dev.looplanes.analysis.Comparison;
import dev.looplanes.analysis.Variants;
import dev.looplanes.analysis.edit.Edit;
import dev.looplanes.analysis.edit.EditedRun;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.simulation.search.Outcomes;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.Unfolding;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A program under one choice of settings, with its orders: what a comparison takes a side from. */
public record SearchedProgram(
    Simulator simulator, Source source, Settings settings, Outcomes outcomes) {
  /** Blocks while it searches. */
  public static SearchedProgram explore(Simulator simulator, Source source, Settings settings) {
    return new SearchedProgram(simulator, source, settings, simulator.outcomes(source, settings));
  }

  /** So that an order has the same steps as one that was run with these, up to where they part. */
  public SearchedProgram opening(List<Unfolding> unfoldings) {
    return new SearchedProgram(simulator, source, settings.withUnfoldings(unfoldings), outcomes);
  }

  public int orders() {
    return outcomes.all().size();
  }

  /** Runs the order of this index. */
  public Comparison.Side play(int index) {
    Trace trace = simulator.run(source, settings.withOrder(outcomes.all().get(index).order()));
    boolean ran = !(trace.ending().orElseThrow() instanceof Ending.InvalidSyntax);
    return new Comparison.Side(trace, ran ? outcomes.verdict(index) : null);
  }

  /** One of its orders against one of the other's, by their indices. */
  public Comparison compare(int index, SearchedProgram other, int otherIndex) {
    return Comparison.of(
        play(index),
        other.play(otherIndex),
        canPrint(other, otherIndex) && other.canPrint(this, index));
  }

  /**
   * One of its orders against one of its edited self's. If only the runtime or the module system
   * changed, it is the comparison of those, which can name the cause.
   */
  public Comparison compareAcrossEdit(int index, SearchedProgram after, int afterIndex) {
    Comparison.Side first = play(index);
    Comparison.Side second = after.play(afterIndex);
    boolean byChance = canPrint(after, afterIndex) && after.canPrint(this, index);
    Edit edit = Edit.between(edited(first), after.edited(second), byChance);
    Comparison across = Comparison.across(first, second, edit);
    if (across.sharesSettings() || !edit.diff().isUnchanged()) {
      return across;
    }
    Comparison ofSettings = Comparison.of(first, second, byChance);
    return ofSettings.differs() ? ofSettings : across;
  }

  private EditedRun edited(Comparison.Side side) {
    return new EditedRun(
        side.trace(),
        outcomes.verdict(),
        outcomes.all().stream().map(Outcomes.Outcome::console).toList());
  }

  /**
   * An order against each of the others, starting with the next. Each is run only when it is asked
   * for, so that one trace at a time is held.
   */
  public Stream<Comparison> againstTheRest(Comparison.Side played) {
    return IntStream.range(0, orders() - 1)
        .mapToObj(ahead -> Comparison.of(played, play((played.order() + ahead) % orders()), true))
        .filter(comparison -> comparison.parting() != null);
  }

  /** An order against the one that it parts from soonest, if it is in a race. */
  public Optional<Comparison> firstFork(Comparison.Side played) {
    return againstTheRest(played).min(Comparator.comparingInt(fork -> fork.markedSteps().get(0)));
  }

  /**
   * Blocks while it searches under the other module system, which counts if it prints otherwise.
   */
  public Variants variants(int index) {
    List<Comparison.Side> own = firstOrders(index);
    Comparison.Side shown = own.get(0);
    if (!settings.runtime().hasEsModules()
        || shown.verdict() == null
        || shown.trace().ending().orElseThrow().isCutShort()) {
      return new Variants(own, null);
    }
    SearchedProgram other =
        explore(simulator, source, settings.withModuleSystem(shown.trace().moduleSystem().other()));
    // A missing `require` says nothing about the loop.
    int status = other.outcomes.all().get(0).status();
    if ((status != 0 && status != outcomes.all().get(index).status())
        || other.standardOutputs().equals(standardOutputs())) {
      return new Variants(own, null);
    }
    List<Comparison.Side> others = other.firstOrders(0);
    return new Variants(
        Stream.concat(own.stream(), others.stream()).toList(),
        Comparison.of(shown, others.get(0), canPrint(other, 0) && other.canPrint(this, index)));
  }

  private List<Comparison.Side> firstOrders(int shown) {
    return IntStream.concat(IntStream.of(shown), IntStream.range(0, orders()))
        .distinct()
        .limit(Variants.MOST_ORDERS)
        .mapToObj(this::play)
        .toList();
  }

  private Set<String> standardOutputs() {
    return outcomes.all().stream().map(Outcomes.Outcome::stdout).collect(Collectors.toSet());
  }

  private boolean canPrint(SearchedProgram other, int index) {
    Outcomes.Outcome wanted = other.outcomes.all().get(index);
    return orders() > 1
        && outcomes.all().stream()
            .anyMatch(
                one -> one.console().equals(wanted.console()) && one.status() == wanted.status());
  }
}
