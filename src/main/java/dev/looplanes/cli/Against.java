package dev.looplanes.cli;

import dev.looplanes.analysis.Comparison;
import dev.looplanes.folder.RealFolder;
import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.lessons.Lesson;
import dev.looplanes.lessons.Needs;
import dev.looplanes.simulation.SearchedProgram;
import dev.looplanes.simulation.Settings;
import dev.looplanes.trace.Environment;
import java.nio.file.Files;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The second side of a comparison, as {@code --against} names it. What it does not name is as on
 * the first side, but for the order.
 *
 * @param outcome from 1
 * @param edited the program after an edit; absent if it is the first side's
 */
record Against(Settings settings, int outcome, @Nullable Request edited) {
  private static final String TRY = "try";

  private static final String OUTCOME = "outcome=";

  /** A word keeps its meaning even if a file has that name. */
  static Against parse(String text, Request first) throws Refusal {
    if (text.equals(TRY)) {
      Request tried = tried(first);
      return new Against(tried.settings(), 1, tried);
    }
    if (namesAFile(text)) {
      Request other = inFile(text, first);
      return new Against(other.settings(), 1, other);
    }
    return ofSettings(text, first.settings());
  }

  private static boolean namesAFile(String text) throws Refusal {
    String word = text.split(",", -1)[0].strip();
    boolean isSetting =
        ModuleSystem.withId(word).isPresent()
            || Environment.withId(word).isPresent()
            || word.startsWith(OUTCOME);
    return !isSetting
        && (text.contains(".") || text.contains("/") || Files.isRegularFile(Request.path(text)));
  }

  private static Request inFile(String name, Request first) throws Refusal {
    RealFolder folder = RealFolder.around(Request.path(name));
    Lesson other = Request.read(name, null);
    return new Request(
        name,
        other,
        new Source(folder.entry(), other.program().text()),
        first.settings().withFolder(folder));
  }

  /** A setting that the change leaves alone stays as the options have it. */
  private static Request tried(Request first) throws Refusal {
    Lesson lesson = first.lesson();
    if (!lesson.hasChange()) {
      throw new Refusal(
          "--against try needs a lesson, and " + first.name() + " has no change to try.");
    }
    Needs was = lesson.needs();
    Needs is = lesson.experiment().needs();
    Settings settings = first.settings();
    if (is.runtime() != was.runtime()) {
      settings = settings.withRuntime(is.runtime());
    }
    if (is.moduleSystem() != was.moduleSystem()) {
      settings = settings.withModuleSystem(is.moduleSystem());
    }
    if (!is.arguments().equals(was.arguments())) {
      settings = settings.withArguments(is.settings().arguments());
    }
    Source changed = new Source(first.source().fileName(), lesson.experiment().program().text());
    return new Request(first.name(), lesson, changed, settings);
  }

  private static Against ofSettings(String text, Settings first) throws Refusal {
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
                + ") and outcome=N (from 1), joined by commas; or a file; or try; not '"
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
    return new Against(settings, outcome, null);
  }

  /** The given order of the first side against this. */
  Comparison comparedWith(SearchedProgram first, int index) throws Refusal {
    if (edited != null) {
      return first.compareAcrossEdit(
          index, SearchedProgram.explore(first.simulator(), edited.source(), settings), 0);
    }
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
