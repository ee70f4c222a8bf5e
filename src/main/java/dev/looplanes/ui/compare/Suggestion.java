package dev.looplanes.ui.compare;

import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.simulation.SearchedProgram;
import dev.looplanes.simulation.Settings;
import dev.looplanes.simulation.Simulator;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Environment;
import dev.looplanes.trace.Output;
import dev.looplanes.trace.Trace;
import dev.looplanes.ui.races.RacesViewModel;
import dev.looplanes.ui.run.Problem;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is most worth comparing for a program.
 *
 * @param otherRuntime the second side's, when runtimes are compared
 */
record Suggestion(CompareBy axis, Environment otherRuntime) {
  /** What another setting does to the output, the most telling first. */
  private enum Effect {
    REORDERS,
    CHANGES,
    NONE,
    /** As when {@code require} is missing from a module, which says nothing about the loop. */
    BREAKS
  }

  /** In the order of preference. */
  private static final List<Environment> RUNTIMES =
      List.of(
          Environment.NODE,
          Environment.NODE_10,
          Environment.NODE_18,
          Environment.NODE_26,
          Environment.BROWSER);

  /** For a program of which nothing is known. */
  static Suggestion usual(Environment runtime) {
    return new Suggestion(
        runtime.hasEsModules() ? CompareBy.MODULE_SYSTEMS : CompareBy.RUNTIMES,
        runtime == Environment.NODE ? Environment.NODE_10 : Environment.NODE);
  }

  /** Blocks while it runs the program, and searches for its orders unless they are known. */
  static Suggestion of(
      Simulator simulator, Source source, Settings settings, @Nullable SearchedProgram known) {
    Suggestion usual = usual(settings.runtime());
    Trace own = simulator.run(source, settings);
    if (!RacesViewModel.hasOrders(own)) {
      return usual;
    }
    Environment runtime = usual.otherRuntime;
    Effect ofRuntime = Effect.BREAKS;
    for (Environment other : RUNTIMES) {
      if (other != settings.runtime() && ofRuntime != Effect.REORDERS) {
        Effect effect = effectOn(own, simulator.run(source, settings.withRuntime(other)));
        if (effect.compareTo(ofRuntime) < 0) {
          runtime = other;
          ofRuntime = effect;
        }
      }
    }
    if ((known != null ? known : SearchedProgram.explore(simulator, source, settings)).orders()
        > 1) {
      return new Suggestion(CompareBy.ORDERS, runtime);
    }
    ModuleSystem system = own.moduleSystem().other();
    boolean modulesTellMost =
        settings.runtime().hasEsModules()
            && effectOn(own, simulator.run(source, settings.withModuleSystem(system)))
                    .compareTo(ofRuntime)
                <= 0;
    return new Suggestion(modulesTellMost ? CompareBy.MODULE_SYSTEMS : CompareBy.RUNTIMES, runtime);
  }

  private static Effect effectOn(Trace own, Trace other) {
    if (fails(other) && !fails(own)) {
      return Effect.BREAKS;
    }
    String before = own.textOn(Output.Channel.STDOUT);
    String after = other.textOn(Output.Channel.STDOUT);
    if (before.equals(after)) {
      return fails(own) == fails(other) ? Effect.NONE : Effect.CHANGES;
    }
    return before.lines().sorted().toList().equals(after.lines().sorted().toList())
        ? Effect.REORDERS
        : fails(other) ? Effect.BREAKS : Effect.CHANGES;
  }

  /** A server that waits for ever has not failed. */
  private static boolean fails(Trace trace) {
    Ending ending = trace.ending().orElseThrow();
    return ending instanceof Ending.LimitReached
        ? !RacesViewModel.hasOrders(trace)
        : Problem.isFault(ending);
  }
}
