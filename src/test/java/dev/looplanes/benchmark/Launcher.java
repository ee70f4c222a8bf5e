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

  private static final String SCRIPT = "./looplanes";
  private static final String OPTIONS = "@packaging/launcher/java.options";
  private static final String WINDOW_OPTIONS = "@packaging/launcher/window.options";
  private static final Path ARCHIVES = Path.of("target/class-archives");
  private static final int PATIENCE_SECONDS = 120;

  private final Path scratch;
  private Path archive;
  private double firstStartMillis;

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

  /** The README's command. */
  List<String> script() {
    return List.of(SCRIPT);
  }

  /** As the script starts the window: with its options, its archive and that archive's jar. */
  List<String> windowProbe(String... arguments) throws IOException, InterruptedException {
    Path archive = archive();
    return join(
        List.of(
            JAVA,
            OPTIONS,
            WINDOW_OPTIONS,
            "-Xshare:on",
            "-XX:SharedArchiveFile=" + archive,
            "-Xmx256m",
            "-Duser.language=en",
            "-cp",
            archive.resolveSibling("looplanes.jar") + File.pathSeparator + "target/test-classes",
            WindowProbe.class.getName()),
        arguments);
  }

  /** With the script's options, and an archive of its own classes. */
  List<String> tunedProbe(Class<?> main, ScreenWatch screen)
      throws IOException, InterruptedException {
    String classes = scratch.resolve("classes").toString();
    String archive = "-XX:SharedArchiveFile=" + scratch.resolve("classes.jsa");
    List<String> java = List.of(JAVA, OPTIONS, WINDOW_OPTIONS);
    String path = JAR + File.pathSeparator + "target/test-classes";
    screen.millisToSettle(
        prepare(join(java, "-XX:DumpLoadedClassList=" + classes, "-cp", path, main.getName())));
    succeed(join(java, "-Xshare:dump", "-XX:SharedClassListFile=" + classes, archive, "-cp", JAR));
    return join(java, "-Xshare:on", archive, "-cp", path, main.getName());
  }

  /** Has the script make its archive, from a start and nothing more, and waits for that. */
  private Path archive() throws IOException, InterruptedException {
    if (archive == null) {
      succeed(List.of("rm", "-rf", ARCHIVES.toString()));
      firstStartMillis = new ScreenWatch().millisToSettle(prepare(script()));
      archive = awaitArchive();
    }
    return archive;
  }

  /** How long the start took that had no archive. */
  double firstStartMillis() throws IOException, InterruptedException {
    archive();
    return firstStartMillis;
  }

  private Path awaitArchive() throws IOException, InterruptedException {
    for (int seconds = 0; seconds < PATIENCE_SECONDS; seconds++) {
      Thread.sleep(1000);
      try (Stream<Path> folders = Files.list(ARCHIVES)) {
        List<Path> all = folders.map(folder -> folder.resolve("classes.jsa")).toList();
        if (all.size() == 1 && Files.exists(all.get(0))) {
          return all.get(0).toAbsolutePath();
        }
      }
    }
    throw new IllegalStateException("The script made no class archive");
  }

  private static List<String> join(List<String> command, String... arguments) {
    return Stream.concat(command.stream(), Stream.of(arguments)).toList();
  }

  ProcessBuilder prepare(List<String> command) throws IOException {
    Path home = Files.createTempDirectory(scratch, "home");
    ProcessBuilder builder =
        new ProcessBuilder(command).redirectError(scratch.resolve("stderr.txt").toFile());
    builder.environment().put("XDG_STATE_HOME", home.toString());
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));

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
