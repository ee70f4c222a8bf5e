package dev.looplanes.simulation;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.trace.Output;
import dev.looplanes.trace.Trace;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A program under one module system, with what real Node printed for it. */
public record RecordedCase(Path file, ModuleSystem moduleSystem, List<Result> recorded) {
  private static final Path CASES = Path.of("src/test/resources/cases");
  private static final Map<String, ModuleSystem> CONFIGURATIONS =
      Map.of("node/cjs", ModuleSystem.COMMONJS, "node/esm", ModuleSystem.ES_MODULE);

  public record Result(String stdout, int status) {
    public static Result of(Trace trace) {
      return new Result(
          Runs.text(trace, Output.Channel.STDOUT), trace.ending().orElseThrow().status());
    }
  }

  /** All those in a folder of the cases, or in all of them if it is empty. */
  public static List<RecordedCase> in(String folder) {
    return programsIn(folder).stream().flatMap(file -> read(file).stream()).toList();
  }

  static List<Path> programsIn(String folder) {
    try (Stream<Path> files = Files.walk(CASES.resolve(folder))) {
      return files.filter(path -> path.toString().endsWith("js")).sorted().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static List<RecordedCase> read(Path file) {
    List<RecordedCase> cases = new ArrayList<>();
    try (JsonParser json =
        new JsonFactory().createParser(Files.readString(Path.of(file + ".json")))) {
      json.nextToken();
      while (json.nextToken() == JsonToken.FIELD_NAME) {
        ModuleSystem system = CONFIGURATIONS.get(json.currentName());
        List<Result> results = readResults(json);
        if (system != null) {
          cases.add(new RecordedCase(file, system, results));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return cases;
  }

  private static List<Result> readResults(JsonParser json) throws IOException {
    List<Result> results = new ArrayList<>();
    String stdout = "";
    json.nextToken();
    for (int depth = 1; depth > 0; ) {
      JsonToken token = json.nextToken();
      depth += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
      if (token.isScalarValue() && "stdout".equals(json.currentName())) {
        stdout = json.getText();
      } else if (token.isScalarValue() && "exit".equals(json.currentName())) {
        results.add(new Result(stdout, json.getIntValue()));
      }
    }
    return results;
  }

  public Source source() {
    try {
      return new Source(
          moduleSystem == ModuleSystem.ES_MODULE ? "main.mjs" : "main.js", Files.readString(file));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public Trace run() {
    return new Simulation().run(source(), Settings.DEFAULT.withModuleSystem(moduleSystem));
  }

  /** The values of the header lines {@code // name: value}. */
  public List<String> header(String name) {
    String prefix = "// " + name + ":";
    return source()
        .text()
        .lines()
        .filter(line -> line.startsWith(prefix))
        .map(line -> line.substring(prefix.length()).strip())
        .toList();
  }

  @Override
  public String toString() {
    return CASES.relativize(file) + " as " + moduleSystem;
  }
}
