package dev.looplanes.simulation;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.folder.ProjectFolder;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.trace.Environment;
import dev.looplanes.trace.traffic.OutsideRequest;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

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

  /** With the folder, the arguments, the requests and the signals of the settings. */
  static RecordedCase.Result run(Source program, Settings settings, Path parent)
      throws IOException, InterruptedException {
    Path folder = Files.createTempDirectory(parent, "run");
    copy(settings.folder(), "", folder);
    Files.writeString(folder.resolve(program.fileName()), program.text());
    return execute(folder, program.fileName(), settings);
  }

  private static RecordedCase.Result execute(Path folder, String argument, Settings settings)
      throws IOException, InterruptedException {
    List<OutsideRequest> requests = settings.traffic().requests();
    List<String> command = new ArrayList<>(List.of(BINARY));
    command.addAll(requests.isEmpty() ? List.of() : RealClient.prepare(folder));
    command.add(argument);
    command.addAll(settings.arguments());
    Process node =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectError(requests.isEmpty() ? Redirect.DISCARD : Redirect.PIPE)
            .start();
    CompletableFuture.delayedExecutor(1, TimeUnit.MINUTES).execute(node::destroyForcibly);
    try (OutputStream unused = node.getOutputStream()) {
      if (!requests.isEmpty()) {
        RealClient.send(requests, node);
      }
    }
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
