package dev.looplanes.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.simulation.Servers;
import dev.looplanes.simulation.Simulation;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NoteLinesTest {
  private static final String PROGRAM =
      "\nfetch('https://a.example').then((reply) => console.log(reply.status));";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"run -", "outcomes --json -", "export - --against esm -o PICTURE"})
  void aNoteIsOneLineOnStandardError(String command) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Terminal terminal = Terminal.of(new ByteArrayInputStream(PROGRAM.getBytes(UTF_8)), out, err);
    List<String> arguments =
        Stream.of(command.split(" "))
            .map(word -> word.replace("PICTURE", folder.resolve("a.svg").toString()))
            .toList();

    assertThat(new Main(terminal, new Simulation()).execute(arguments)).isZero();
    assertThat(err.toString(UTF_8).lines())
        .singleElement()
        .asString()
        .startsWith("looplanes: standard input:2: Looplanes uses no network");
    assertThat(out.toString(UTF_8)).doesNotContain("no network");
  }

  @ParameterizedTest
  @CsvSource({
    "GET /health at 50 ms, 0, 'standard input: GET /health at 50 ms got 200 in '",
    "GET /health at 50, 2, 'Write a time as'"
  })
  void soIsAnAnswerOrAWrongRequest(String request, int status, String start) {
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Terminal terminal =
        Terminal.of(
            new ByteArrayInputStream(Servers.REPORTS.getBytes(UTF_8)),
            new ByteArrayOutputStream(),
            err);

    assertThat(
            new Main(terminal, new Simulation()).execute(List.of("run", "-", "--request", request)))
        .isEqualTo(status);
    assertThat(err.toString(UTF_8).lines())
        .singleElement()
        .asString()
        .startsWith("looplanes: " + start);
  }
}
