package dev.looplanes.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.simulation.Simulation;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** No command overwrites its input, or succeeds without its output. */
class NothingLostTest {
  private static final String PROGRAM = "console.log(1); console.error(2);";

  private final ByteArrayOutputStream err = new ByteArrayOutputStream();

  @TempDir Path folder;

  /** In the command, {@code @} stands for the folder. */
  private int execute(String command, OutputStream out, OutputStream errors) {
    List<String> arguments =
        Stream.of(command.split(" ")).map(word -> word.replace("@", folder + "/")).toList();
    return new Main(Terminal.of(InputStream.nullInputStream(), out, errors), new Simulation())
        .execute(arguments);
  }

  private static OutputStream closed() throws IOException {
    OutputStream stream = OutputStream.nullOutputStream();
    stream.close();
    return stream;
  }

  private void assertRefused(String command, Path source) {
    assertThat(execute(command, OutputStream.nullOutputStream(), err)).isEqualTo(2);
    assertThat(err.toString(UTF_8)).contains("is a program being exported");
    assertThat(source).content().startsWith(PROGRAM);
  }

  @ParameterizedTest
  @CsvSource({
    "x.svg, export @x.svg -o @./x.svg",
    "x.svg, export @x.svg --type svg -o @",
    "a.svg, export @a.js @a.svg --type svg -o @"
  })
  void exportSparesItsSources(String name, String command) throws IOException {
    Files.writeString(folder.resolve("a.js"), PROGRAM);

    assertRefused(command, Files.writeString(folder.resolve(name), PROGRAM));
  }

  @Test
  void exportWritesNoPageIfOneOfThemIsItsSource() throws IOException {
    Path source =
        Files.writeString(
            folder.resolve("x-02.svg"),
            PROGRAM
                + IntStream.range(1, 30)
                    .mapToObj("\nsetTimeout(() => console.log(1), %d0);"::formatted)
                    .collect(Collectors.joining()));

    assertRefused("export @x-02.svg --slide -o @x.svg", source);
    assertThat(folder.resolve("x-01.svg")).doesNotExist();
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void exportSeesItsSourceThroughALink() throws IOException {
    Path source = Files.writeString(folder.resolve("a.js"), PROGRAM);
    Files.createSymbolicLink(folder.resolve("link.svg"), source);

    assertRefused("export @a.js -o @link.svg", source);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "run @a.js",
        "outcomes @a.js",
        "outcomes @a.js --json",
        "export @a.js --type svg -o @",
        "--help",
        "--version"
      })
  void outputThatCannotBeWrittenIsAFailure(String command) throws IOException {
    Files.writeString(folder.resolve("a.js"), PROGRAM);

    assertThat(execute(command, closed(), err)).isEqualTo(2);
    assertThat(err.toString(UTF_8)).contains("standard output cannot be written");
  }

  @Test
  void soIsTheProgramsOwnStandardError() throws IOException {
    Files.writeString(folder.resolve("a.js"), PROGRAM);

    assertThat(execute("run @a.js", OutputStream.nullOutputStream(), closed())).isEqualTo(2);
  }
}
