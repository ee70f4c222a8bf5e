package dev.looplanes.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Runs and times whole processes, each with a state folder of its own on Linux. */
final class Launcher {
  record Timed(double millis, int status, String output) {}

  private static final String JAR = "target/looplanes.jar";
  private static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();

  private final Path scratch;

  Launcher() throws IOException {
    scratch = Files.createTempDirectory(Path.of("target"), "benchmark").toAbsolutePath();
  }

  String write(String name, String program) throws IOException {
    return Files.writeString(scratch.resolve(name), program).toString();
  }

  List<String> node(String... arguments) {
    return join(List.of(System.getProperty("node", "node")), arguments);
  }

  List<String> looplanes(String heap, String... arguments) {
    return join(List.of(JAVA, "-Xmx" + heap, "-jar", JAR), arguments);
  }

  List<String> rhino(String file) {
    return List.of(
        JAVA,
        "-Xmx512m",
        "-cp",
        System.getProperty("java.class.path"),
        RhinoProbe.class.getName(),
        file);
  }

  List<String> probe(Class<?> main, String... arguments) {
    return probe("256m", main, arguments);
  }

  List<String> probe(String heap, Class<?> main, String... arguments) {
    return join(
        List.of(
            JAVA,
            "-Xmx" + heap,
            "-Duser.language=en",
            "-cp",
            JAR + File.pathSeparator + "target/test-classes",
            main.getName()),
        arguments);
  }

  private static List<String> join(List<String> command, String... arguments) {
    return Stream.concat(command.stream(), Stream.of(arguments)).toList();
  }

  ProcessBuilder prepare(List<String> command) throws IOException {
    Path home = Files.createTempDirectory(scratch, "home");
    ProcessBuilder builder =
        new ProcessBuilder(command).redirectError(scratch.resolve("stderr.txt").toFile());
    builder.environment().put("XDG_STATE_HOME", home.toString());

    return builder;
  }

  Timed run(List<String> command) throws IOException, InterruptedException {
    ProcessBuilder builder = prepare(command);
    long start = System.nanoTime();
    Process process = builder.start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
    int status = process.waitFor();
    return new Timed(Samples.millisSince(start), status, output);
  }

  Timed succeed(List<String> command) throws IOException, InterruptedException {
    Timed timed = run(command);
    if (timed.status() != 0) {
      throw new IllegalStateException(
          command + " failed: " + Files.readString(scratch.resolve("stderr.txt")));
    }
    return timed;
  }

  /** The median time of each command. They take turns, and must all print the same. */
  double[] race(int rounds, List<List<String>> commands) throws IOException, InterruptedException {
    List<Samples> times = commands.stream().map(command -> new Samples()).toList();
    Set<String> outputs = new HashSet<>();
    for (int turn = 0; turn < rounds * commands.size(); turn++) {
      Timed timed = succeed(commands.get(turn % commands.size()));
      times.get(turn % commands.size()).add(timed.millis());
      outputs.add(timed.output());
    }
    if (outputs.size() > 1) {
      throw new IllegalStateException(commands + " disagree: " + outputs);
    }
    return times.stream().mapToDouble(Samples::median).toArray();
  }
}
