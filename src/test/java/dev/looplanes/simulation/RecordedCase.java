package dev.looplanes.simulation;

import dev.looplanes.folder.ProjectFolder;
import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.trace.Environment;
import dev.looplanes.trace.Output;
import dev.looplanes.trace.Trace;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A program under one runtime and module system, with what the real one printed for it. */
public record RecordedCase(
    Path file, Environment runtime, ModuleSystem moduleSystem, List<Result> recorded) {
  private static final Path CASES = Path.of("src/test/resources/cases");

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
      return files.filter(RecordedCase::isACase).sorted().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A folder with a recording beside it is one program, whose entry is its {@code main}. */
  private static boolean isAProject(Path path) {
    return Files.isDirectory(path) && Files.exists(Path.of(path + ".json"));
  }

  private static boolean isACase(Path path) {
    return isAProject(path)
        || (path.toString().endsWith("js")
            && Stream.iterate(path.getParent(), Objects::nonNull, Path::getParent)
                .noneMatch(RecordedCase::isAProject));
  }

  private Map<String, String> projectFiles() {
    Map<String, String> texts = new TreeMap<>();
    try (Stream<Path> files = Files.walk(file)) {
      for (Path each : files.filter(Files::isRegularFile).toList()) {
        texts.put(file.relativize(each).toString().replace('\\', '/'), Files.readString(each));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return texts;
  }

  private static List<RecordedCase> read(Path file) {
    List<RecordedCase> cases = new ArrayList<>();
    Recording.read(Path.of(file + ".json"))
        .forEach(
            (key, results) ->
                cases.add(
                    new RecordedCase(
                        file,
                        Environment.withId(key.substring(0, key.indexOf('/'))).orElseThrow(),
                        key.endsWith("/esm") ? ModuleSystem.ES_MODULE : ModuleSystem.COMMONJS,
                        results)));
    return cases;
  }

  public Source source() {
    if (isAProject(file)) {
      return projectFiles().entrySet().stream()
          .filter(entry -> entry.getKey().startsWith("main."))
          .map(entry -> new Source(entry.getKey(), entry.getValue()))
          .findFirst()
          .orElseThrow();
    }
    try {
      return new Source(
          moduleSystem == ModuleSystem.ES_MODULE ? "main.mjs" : "main.js", Files.readString(file));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public Settings settings() {
    int hidden =
        header("hide").stream()
            .mapToInt(text -> Settings.parseHiddenSeconds(text).orElseThrow())
            .sum();
    Settings settings = Settings.DEFAULT.withRuntime(runtime).withHiddenSeconds(hidden);
    return isAProject(file)
        ? settings.withFolder(ProjectFolder.none().with(projectFiles()))
        : settings.withModuleSystem(moduleSystem);
  }

  public Trace run() {
    return new Simulation().run(source(), settings());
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
    return CASES.relativize(file) + " as " + moduleSystem + " on " + runtime.id();
  }
}
