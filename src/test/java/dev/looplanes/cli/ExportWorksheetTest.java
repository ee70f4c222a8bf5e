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
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExportWorksheetTest {
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();

  @TempDir Path folder;

  /** A word with a dot in it, or a final slash, is a name in the folder. */
  private int export(String line) {
    Stream<String> arguments =
        Stream.of(line.split(" "))
            .map(word -> word.contains(".") || word.endsWith("/") ? folder + "/" + word : word);
    Terminal terminal =
        Terminal.of(InputStream.nullInputStream(), OutputStream.nullOutputStream(), err);
    return new Main(terminal, new Simulation())
        .execute(Stream.concat(Stream.of("export"), arguments).toList());
  }

  @BeforeEach
  void writePrograms() throws IOException {
    Files.writeString(folder.resolve("a.js"), "console.log('<img src=x>' + 6 * 7);");
    Files.writeString(folder.resolve("b.js"), "console.log(__filename);");
  }

  @Test
  void oneFileHoldsEveryProgramAsTextAndTheKeyIsAnother() {
    assertThat(export("a.js b.js --worksheet --paper letter --lang vi --title <b> -o s.html"))
        .isZero();

    assertThat(folder.resolve("s.html"))
        .content(UTF_8)
        .contains("lang=\"vi\"", "size: letter", "1. a.js", "2. b.js", "&lt;b&gt;", "Họ và tên")
        .doesNotContain("&gt;42", "<img", "<b>", "<script");
    assertThat(folder.resolve("s-key.html"))
        .content(UTF_8)
        .contains("&lt;img src=x&gt;42")
        .doesNotContain("<img", folder.toString());
  }

  @Test
  void aFolderGetsAPairForEachProgramThatCanBeRead() {
    assertThat(export("a.js absent.js b.js --worksheet -o out/")).isEqualTo(Refusal.STATUS);

    assertThat(folder.resolve("out").toFile().list())
        .containsExactlyInAnyOrder("a.html", "a-key.html", "b.html", "b-key.html");
  }

  @Test
  void neitherFileReplacesAProgram() throws IOException {
    Path program = Files.writeString(folder.resolve("s-key.html"), "console.log(1);");

    assertThat(export("a.js s-key.html --worksheet -o s.html")).isEqualTo(Refusal.STATUS);
    assertThat(program).hasContent("console.log(1);");
    assertThat(folder.resolve("s.html")).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource({
    "--worksheet --slide -o s.html, --slide does not go with",
    "--worksheet --at 3 -o s.html, --at does not go with",
    "--worksheet --against esm -o s.html, --against does not go with",
    "--worksheet -o s.png, a worksheet is HTML",
    "--worksheet --type svg -o out/, a worksheet is HTML",
    "--worksheet --paper a3 -o s.html, --paper takes a4 or letter",
    "--paper a4 -o s.html, needs --worksheet",
    "absent.js --worksheet -o s.html, absent.js"
  })
  void whatMakesNoSenseIsRefusedAndNothingIsWritten(String options, String why) {
    assertThat(export("a.js " + options)).isEqualTo(Refusal.STATUS);
    assertThat(err.toString(UTF_8)).contains(why);
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a.js", "b.js");
  }
}
