package dev.looplanes.simulation;

import dev.looplanes.js.syntax.Source;
import dev.looplanes.simulation.search.Outcomes;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Output;
import dev.looplanes.trace.State;
import dev.looplanes.trace.Step;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.snapshot.Expansion;
import dev.looplanes.trace.snapshot.Snapshot;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/** Runs programs for tests. */
public final class Runs {
  private Runs() {}

  public static Trace run(String program) {
    return run(program, Settings.DEFAULT);
  }

  public static Trace run(String program, Settings settings) {
    return new Simulation().run(new Source("main.js", program), settings);
  }

  public static String text(Trace trace, Output.Channel channel) {
    return trace.textOn(channel);
  }

  public static String stdout(Trace trace) {
    return text(trace, Output.Channel.STDOUT);
  }

  public static <E extends Event> List<E> events(Trace trace, Class<E> type) {
    return trace.steps().stream()
        .map(Step::event)
        .filter(type::isInstance)
        .map(type::cast)
        .toList();
  }

  /** The real simulator with another way of running. */
  public static Simulator simulator(Running running) {
    return simulator(running, new Simulation()::outcomes);
  }

  /** And of searching. */
  public static Simulator simulator(
      Running running, BiFunction<Source, Settings, Outcomes> searching) {
    return new Simulator() {
      @Override
      public Trace run(Source source, Settings settings, Consumer<Progress> progress) {
        return running.run(source, settings, progress);
      }

      @Override
      public Outcomes outcomes(Source source, Settings settings) {
        return searching.apply(source, settings);
      }

      @Override
      public Optional<Snapshot> inspect(
          Source source, Settings settings, State state, Expansion expansion) {
        return new Simulation().inspect(source, settings, state, expansion);
      }
    };
  }

  public interface Running {
    Trace run(Source source, Settings settings, Consumer<Progress> progress);
  }
}
