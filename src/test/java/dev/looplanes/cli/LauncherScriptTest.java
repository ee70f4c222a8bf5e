package dev.looplanes.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.scene.stage.StageFrame;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the script with a stand-in for Java, which prints its arguments. */
@DisabledOnOs(OS.WINDOWS)
class LauncherScriptTest {
  private static final String JAVA =
      """
      #!/bin/sh
      case "$*" in *-Xshare:dump*) dumping=true ;; *) dumping=false ;; esac
      for argument; do
        echo "$argument"
        case $argument in
          -XX:DumpLoadedClassList=*) printf '%%s\\nhalf' "%s" >"${argument#*=}" ;;
          -XX:SharedArchiveFile=*) if $dumping; then echo archive >"${argument#*=}"; fi ;;
        esac
      done
      $dumping || exit 7
      """
          .formatted(StageFrame.class.getName().replace('.', '/'));

  @TempDir Path folder;
  private Path home;
  private Path jar;

  @BeforeEach
  void install() throws IOException {
    home = Files.createDirectories(folder.toRealPath().resolve("with a space"));
    jar =
        Files.writeString(
            Files.createDirectory(home.resolve("target")).resolve("looplanes.jar"), "one");
    Files.copy(Path.of("looplanes"), home.resolve("looplanes"), StandardCopyOption.COPY_ATTRIBUTES);
    Path java = Files.writeString(Files.createDirectory(home.resolve("bin")).resolve("java"), JAVA);
    assertThat(java.toFile().setExecutable(true)).isTrue();
  }

  private List<String> launch(String... arguments) throws IOException, InterruptedException {
    ProcessBuilder builder =
        new ProcessBuilder(home.resolve("looplanes").toString()).redirectErrorStream(true);
    builder.command().addAll(List.of(arguments));
    builder.environment().put("JAVA_HOME", home.toString());
    Process process = builder.start();
    List<String> printed =
        new String(process.getInputStream().readAllBytes(), UTF_8).lines().toList();
    assertThat(process.waitFor()).as("Java's own status, after %s", printed).isEqualTo(7);
    return printed;
  }

  private void awaitArchiving() throws InterruptedException {
    File archives = home.resolve("target/class-archives").toFile();
    for (int tries = 0;
        tries < 600 && archives.list((in, name) -> name.startsWith("new-")).length > 0;
        tries++) {
      Thread.sleep(50);
    }
  }

  private static boolean namesAnArchive(String argument) {
    return argument.startsWith("-XX:SharedArchiveFile=");
  }

  @Test
  void anArchiveFollowsTheFirstWindowsAndServesOnlyTheSameJar()
      throws IOException, InterruptedException {
    assertThat(launch("my file.js"))
        .endsWith("-jar", jar.toString(), "my file.js")
        .noneMatch(LauncherScriptTest::namesAnArchive);
    launch();
    awaitArchiving();
    Files.writeString(jar, "one");
    assertThat(launch())
        .anyMatch(LauncherScriptTest::namesAnArchive)
        .anyMatch(line -> line.endsWith("window.options"));
    assertThat(launch("run", ""))
        .endsWith("run", "")
        .anyMatch(LauncherScriptTest::namesAnArchive)
        .noneMatch(line -> line.endsWith("window.options"));
    Files.writeString(jar, "two");
    assertThat(launch("run", "-"))
        .endsWith("-jar", jar.toString(), "run", "-")
        .noneMatch(LauncherScriptTest::namesAnArchive);
  }

  @Test
  void whereNoArchiveCanBeWrittenItStartsWithoutAWord() throws IOException, InterruptedException {
    Files.writeString(home.resolve("target/class-archives"), "in the way");
    assertThat(launch())
        .containsExactly(
            "@" + home.resolve("packaging/launcher/java.options"),
            "@" + home.resolve("packaging/launcher/window.options"),
            "-jar",
            jar.toString());
  }
}
