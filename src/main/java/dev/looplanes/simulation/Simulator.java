package dev.looplanes.simulation;

import dev.looplanes.js.syntax.Source;
import dev.looplanes.simulation.search.Outcomes;
import dev.looplanes.trace.State;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.snapshot.Expansion;
import dev.looplanes.trace.snapshot.Snapshot;
import java.util.Optional;
import java.util.function.Consumer;

/** Runs programs. */
public interface Simulator {
  /**
   * Blocks until the run ends. Whatever the source, the trace has at least one step and an ending.
   * Interrupting the caller ends the run as cancelled.
   *
   * @param progress told now and then during a long run, on the engine's thread
   */
  Trace run(Source source, Settings settings, Consumer<Progress> progress);

  default Trace run(Source source, Settings settings) {
    return run(source, settings, progress -> {});
  }

  /**
   * Blocks until every order has been tried, the search's own budget is spent, or the caller is
   * interrupted.
   */
  Outcomes outcomes(Source source, Settings settings);

  /**
   * Runs again as far as a step of the trace that the same source and settings gave, and looks at
   * the program there. Absent if the caller is interrupted, or the run never comes to that step.
   */
  Optional<Snapshot> inspect(Source source, Settings settings, State state, Expansion expansion);
}
