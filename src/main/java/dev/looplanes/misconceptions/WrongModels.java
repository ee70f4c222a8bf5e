package dev.looplanes.misconceptions;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.looplanes.folder.ProjectFolder;
import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.js.syntax.SyntaxException;
import dev.looplanes.js.syntax.parser.Parser;
import dev.looplanes.simulation.Settings;
import dev.looplanes.simulation.Simulator;
import dev.looplanes.trace.Environment;
import dev.looplanes.trace.Output;
import dev.looplanes.trace.Trace;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs a program on a toy loop, once under each wrong rule. */
public final class WrongModels {
  /** As a package, so that nothing in it is traced. */
  private static final String PACKAGE = "node_modules/toy/";

  private static final int LONGEST_PROGRAM = 20_000;
  private static final Map<String, String> TOY =
      Stream.of("wrong_loop.js", "wrong_promises.js")
          .collect(Collectors.toUnmodifiableMap(name -> PACKAGE + name, WrongModels::read));

  private static final String ENTRY =
      """
      require('./wrong_loop.js')(function* ({ console, process, require, Promise, queueMicrotask,
        setImmediate, setTimeout, setInterval, clearImmediate, clearTimeout, clearInterval, $async, $awaited }) {{
      %s
      }}, [%s], %b, "%s");
      """;

  private WrongModels() {}

  /**
   * The writes under each rule that gives another output than the trace's. There are none if the
   * toy, with no wrong rule, does not print what the trace does. Blocks while it runs.
   */
  public static Map<Misconception, List<String>> outputsOf(
      Simulator simulator, Source source, Settings settings, Trace trace) {
    Map<Misconception, List<String>> outputs = new EnumMap<>(Misconception.class);
    String truth = trace.textOn(Output.Channel.STDOUT);
    if (source.text().length() + truth.length() > LONGEST_PROGRAM
        || trace.ending().orElseThrow().isCutShort()) {
      return outputs;
    }
    String program;
    try {
      program =
          GeneratorForm.of(
              Parser.parse(
                  source, trace.moduleSystem(), settings.runtime() == Environment.BROWSER));
    } catch (SyntaxException noRun) {
      return outputs;
    }
    String entry =
        ENTRY.formatted(
            program,
            Stream.of(Misconception.values())
                .map(rule -> "'" + rule + "'")
                .collect(Collectors.joining(",")),
            trace.moduleSystem() == ModuleSystem.ES_MODULE,
            new String(JsonStringEncoder.getInstance().quoteAsString(truth)));
    Trace played =
        simulator.run(
            new Source("main.cjs", "require('toy')"),
            Settings.DEFAULT
                .withMaxOps(Settings.EDITING_MAX_OPS)
                .withFolder(
                    ProjectFolder.none().with(TOY).with(Map.of(PACKAGE + "index.js", entry))));
    for (Output write : played.outputs()) {
      List<String> parts = List.of(write.display().split("\0", -1));
      Stream.of(Misconception.values())
          .filter(rule -> rule.name().equals(parts.get(0)))
          .forEach(rule -> outputs.put(rule, parts.subList(1, parts.size())));
    }
    return outputs;
  }

  private static String read(String name) {
    try (InputStream in = requireNonNull(WrongModels.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
