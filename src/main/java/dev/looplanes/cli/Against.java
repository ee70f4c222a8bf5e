package dev.looplanes.cli;

import dev.looplanes.analysis.Comparison;
import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.simulation.SearchedProgram;
import dev.looplanes.simulation.Settings;
import dev.looplanes.trace.Environment;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The second side of a comparison, as {@code --against} names it. What it does not name is as on
 * the first side, but for the order.
 *
 * @param outcome from 1
 */
record Against(Settings settings, int outcome) {
  private static final String OUTCOME = "outcome=";

  static Against parse(String text, Settings first) throws Refusal {
    Settings settings = first;
    int outcome = 1;
    Set<String> named = new HashSet<>();
    for (String word : Stream.of(text.split(",", -1)).map(String::strip).toList()) {
      Optional<ModuleSystem> system = ModuleSystem.withId(word);
      Optional<Environment> runtime = Environment.withId(word);
      String kind;
      if (system.isPresent()) {
        kind = "module systems";
        settings = settings.withModuleSystem(system.get());
      } else if (runtime.isPresent()) {
        kind = "runtimes";
        settings = settings.withRuntime(runtime.get());
      } else if (word.matches(OUTCOME + "[1-9][0-9]{0,8}")) {
        kind = "outcomes";
        outcome = Integer.parseInt(word.substring(OUTCOME.length()));
      } else {
        throw new Refusal(
            "--against takes cjs or esm, a runtime ("
                + Environment.listIds()
                + ") and outcome=N (from 1), joined by commas, not '"
                + word
                + "'.");
      }
      if (!named.add(kind)) {
        throw new Refusal(
            "--against names two "
                + kind
                + ", but it describes one side; --module, --runtime and --outcome set the other.");
      }
    }
    if (named.contains("module systems")
        && settings.moduleSystem() == ModuleSystem.ES_MODULE
        && !settings.runtime().hasEsModules()) {
      throw new Refusal(
          "--against asks for an ES module on "
              + settings.runtime().product()
              + ", which has none.");
    }
    return new Against(settings, outcome);
  }

  /** The given order of the first side against this. */
  Comparison comparedWith(SearchedProgram first, int index) throws Refusal {
    SearchedProgram second =
        settings.equals(first.settings())
            ? first
            : SearchedProgram.explore(first.simulator(), first.source(), settings);
    if (outcome > second.orders()) {
      throw new Refusal(
          "--against asks for outcome "
              + outcome
              + ", but "
              + (second.orders() == 1 ? "only one order was" : second.orders() + " orders were")
              + " found.");
    }
    Comparison comparison = first.compare(index, second, outcome - 1);
    if (comparison.sharesSettings() && index == outcome - 1) {
      throw new Refusal(
          "--against names what the first side already runs as; --module, --runtime and --outcome change that side.");
    }
    return comparison;
  }
}
