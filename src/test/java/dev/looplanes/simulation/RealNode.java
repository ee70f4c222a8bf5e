package dev.looplanes.simulation;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.folder.ProjectFolder;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.trace.Environment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** The {@code node} that the property {@code node} names. */
final class RealNode {
  private static final String BINARY = System.getProperty("node", "node");

  private RealNode() {}

  static String version(Path folder) throws IOException, InterruptedException {
    return execute(folder, "--version", Settings.DEFAULT).stdout().strip();
  }

  /** The simulated runtime that stands for it. */
  static Environment runtime(Path folder) throws IOException, InterruptedException {
    String version = version(folder);
    assertThat(version).as("the version of -Dnode").matches("v(10|18|22|24|26)\\..*");
    return Environment.withId("node" + version.substring(1, 3)).orElse(Environment.NODE);
  }

  /** Runs the program alone in a new folder under the given one. */
  static RecordedCase.Result run(Source program, Path parent)
      throws IOException, InterruptedException {
    return run(program, Settings.DEFAULT, parent);
  }

  /** With the folder, the arguments and the signals of the settings. */
  static RecordedCase.Result run(Source program, Settings settings, Path parent)
      throws IOException, InterruptedException {
    Path folder = Files.createTempDirectory(parent, "run");
    copy(settings.folder(), "", folder);
    Files.writeString(folder.resolve(program.fileName()), program.text());
    return execute(folder, program.fileName(), settings);
  }

  private static RecordedCase.Result execute(Path folder, String argument, Settings settings)
      throws IOException, InterruptedException {
    Process node =
        new ProcessBuilder(
                Stream.concat(Stream.of(BINARY, argument), settings.arguments().stream()).toList())
            .directory(folder.toFile())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    CompletableFuture.delayedExecutor(1, TimeUnit.MINUTES).execute(node::destroyForcibly);
    node.getOutputStream().close();
    for (Signal signal : settings.signals()) {
      // Node's own start comes on top of the simulated time.
      TimeUnit.NANOSECONDS.sleep(signal.at() + TimeUnit.MILLISECONDS.toNanos(500));
      new ProcessBuilder("sh", "-c", "kill -" + signal.name().substring(3) + " " + node.pid())
          .start()
          .waitFor();
    }
    return new RecordedCase.Result(
        new String(node.getInputStream().readAllBytes(), UTF_8), node.waitFor());
  }

  private static void copy(ProjectFolder from, String prefix, Path to) throws IOException {
    for (String name : from.list(prefix.replaceFirst("/$", ""))) {
      String bytes = from.read(prefix + name).orElse(null);
      if (bytes == null) {
        copy(from, prefix + name + "/", Files.createDirectory(to.resolve(name)));
      } else {
        Files.writeString(to.resolve(name), bytes, ISO_8859_1);
      }
    }
  }
}
