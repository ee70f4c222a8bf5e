package dev.looplanes.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.scene.draw.Palette;
import dev.looplanes.simulation.Progress;
import dev.looplanes.simulation.Runs;
import dev.looplanes.simulation.Simulation;
import dev.looplanes.simulation.Simulator;
import dev.looplanes.trace.Trace;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MainTest {
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();

  @TempDir Path folder;

  private int execute(String input, String... arguments) {
    InputStream in = new ByteArrayInputStream(input.getBytes(UTF_8));
    return new Main(Terminal.of(in, out, err), new Simulation()).execute(List.of(arguments));
  }

  @Test
  void standardInputMayBeTypeScript() {
    assertThat(execute("const status: number = 7; process.exit(status)", "run", "-")).isEqualTo(7);
  }

  @Test
  void runPassesOnStreamsStatusAndArguments() {
    String program =
        "console.log('chữ', '\\ud800', process.argv.slice(2)); console.error('e');"
            + " process.exitCode = 7";

    assertThat(execute(program, "run", "-", "--", "--help", "@a")).isEqualTo(7);
    assertThat(out.toString(UTF_8)).isEqualTo("chữ \uFFFD [ '--help', '@a' ]\n");
    assertThat(err.toString(UTF_8)).isEqualTo("e\n");
  }

  @Test
  void practiceWritesTheSamePuzzlesForASeedAndNeverReplacesAnEditedOne() throws IOException {
    String[] command = {"practice", "--count", "2", "--seed", "5", "-o", folder + "/new"};
    Path second = folder.resolve("new/puzzle-5-002.js");

    assertThat(execute("", command)).isZero();
    assertThat(execute("", command)).isZero();
    out.reset();
    assertThat(execute("", "run", second.toString())).isZero();
    assertThat(second)
        .content(UTF_8)
        .contains("It prints `" + out.toString(UTF_8).strip().replace('\n', ' ') + "`");
    Files.writeString(second, "mine");
    assertThat(execute("", command)).isEqualTo(2);
    assertThat(second).hasContent("mine");
  }

  @Test
  void versionNamesTheProductAndItsRelease() {
    assertThat(execute("", "--version")).isZero();
    assertThat(out.toString(UTF_8)).matches("Looplanes \\d+\\.\\d+\\.\\d+\\R");
  }

  @Test
  void explainWritesEachFindingWithTheFileAsItWasNamed() throws IOException {
    String program = "new Promise((yes, no) => {\n  yes();\n  no(7);\n});\nprocess.exitCode = 4;";
    Path file = Files.writeString(folder.resolve("twice.js"), program);

    assertThat(execute(program, "explain", "--json", "-")).isZero();
    assertThat(out.toString(UTF_8))
        .startsWith(
            """
            {"version":1,"findings":[{"kind":"settled-twice","file":"-","line":3,\
            "message":"The rejection `7` was dropped""")
        .endsWith("\"}]}\n");
    out.reset();
    assertThat(execute("", "explain", file.toString())).isZero();
    assertThat(out.toString(UTF_8))
        .startsWith(file + ":3: Settled twice (settled-twice)\n")
        .endsWith("  Lesson: A promise settles once\n");
    assertThat(err.toString(UTF_8)).isEmpty();
  }

  @Test
  void explainFailsOnlyIfTheRunIsCutShort() {
    assertThat(execute("console.log(1)", "explain", "-")).isZero();
    assertThat(execute("throw 1", "explain", "--json", "-")).isZero();
    assertThat(execute("for (;;) Math.abs(1)", "explain", "--max-ops", "1000", "-")).isEqualTo(3);
    assertThat(execute("let = = 1", "explain", "--json", "-")).isZero();

    assertThat(out.toString(UTF_8))
        .startsWith(
            """
            No findings in this run.
            {"version":1,"findings":[]}
            Stopped""")
        .contains(" No findings in the part that ran.\n");
    assertThat(err.toString(UTF_8))
        .contains("--max-ops 0 lifts this limit", "Syntax error on line 1");
  }

  @Test
  void explainTakesTheChosenOrder() {
    String race =
        """
        const job = new (require('events'))();
        setTimeout(() => job.emit('start'));
        setImmediate(() => job.on('start', () => console.log('heard')));
        """;

    assertThat(execute(race, "explain", "--json", "-")).isZero();
    assertThat(out.toString(UTF_8)).doesNotContain("missed-event");
    assertThat(execute(race, "explain", "--json", "--outcome", "2", "-")).isZero();
    assertThat(out.toString(UTF_8)).contains("missed-event");
  }

  @Test
  void outcomesListsTheOrdersAndRunPlaysOne() {
    String race = "setTimeout(() => console.log('t')); setImmediate(() => console.log('i'))";

    assertThat(execute(race, "outcomes", "--json", "-")).isZero();
    assertThat(execute(race, "run", "--outcome", "2", "-")).isZero();
    assertThat(execute(race, "run", "--outcome", "3", "-")).isEqualTo(2);

    assertThat(out.toString(UTF_8))
        .isEqualTo(
            """
      {"version":1,"complete":true,"sources":["speed"],"outcomes":[{"stdout":"i\\nt\\n","stderr":"","exit":0},\
      {"stdout":"t\\ni\\n","stderr":"","exit":0}]}
      t
      i
      """);
    assertThat(err.toString(UTF_8)).contains("from 1 to 2");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
    esm         | 0 | Output: ES module
    node10, cjs | 0 | Output: Node 10
    outcome=2   | 0 | Output: Order 2
    outcome=3   | 2 | asks for outcome 3, but 2 orders were found
    outcome=0   | 2 | not 'outcome=0'
    cjs         | 2 | what the first side already runs as
    cjs,esm     | 2 | names two module systems
    try         | 2 | has no change to try
    missing.js  | 2 | missing.js
    node10,esm  | 2 | on Node 10, which has none
    """)
  void exportComparesAgainstOtherSettings(String against, int status, String words)
      throws IOException {
    String race = "setTimeout(() => console.log('t')); setImmediate(() => console.log('i'))";
    Path picture = folder.resolve("both.svg");

    assertThat(execute(race, "export", "-", "--against", against, "-o", picture.toString()))
        .isEqualTo(status);
    assertThat(Files.exists(picture) ? Files.readString(picture) : err.toString(UTF_8))
        .contains(words);
  }

  @Test
  void exportComparesAgainstAnotherFileInItsOwnFolder() throws IOException {
    for (String side : List.of("old", "new")) {
      Path project = Files.createDirectory(folder.resolve(side));
      Files.writeString(
          project.resolve("main.js"), "console.log(require('./word'), process.argv[2]);");
      Files.writeString(project.resolve("word.js"), "module.exports = '" + side + "';");
    }

    Path picture = folder.resolve("both.svg");
    String before = folder.resolve("old/main.js").toString();
    String after = folder.resolve("new/main.js").toString();

    assertThat(
            execute("", "export", before, "--against", after, "-o", picture.toString(), "--", "x"))
        .isZero();
    assertThat(Files.readString(picture))
        .contains("Output: Before", "Output: After", "old x", "new x", "word.js");
  }

  @Test
  void exportComparesALessonAgainstItsChange() throws IOException {
    String lesson =
        "console.log('a' + 1, process.argv[2]);\n/* lesson\ntitle: Mine\ntry: It\nreplace: 1\nwith: 2\ntry-arguments: x\n*/";
    Path picture = folder.resolve("try.svg");

    assertThat(execute(lesson, "export", "-", "--against", "try", "-o", picture.toString()))
        .isZero();
    assertThat(Files.readString(picture)).contains("a1 undefined", "a2 x");
  }

  @Test
  void exportNamesStalePagesAndLeavesThem() throws IOException {
    Path stale = Files.writeString(folder.resolve("run-02.svg"), "old");

    assertThat(execute("1", "export", "-", "-o", folder.resolve("run.svg").toString())).isZero();
    assertThat(err.toString(UTF_8)).contains("left in place: " + stale);
    assertThat(stale).hasContent("old");
  }

  @Test
  void aLessonBringsItsSettingsAndItsTitle() throws IOException {
    String lesson =
        "console.log(typeof require, process.argv[2]);\n/* lesson\ntitle: Mine\nmodule: esm\narguments: a\nquestion: Secret?\n*/";
    Path picture = folder.resolve("lesson.svg");
    assertThat(execute(lesson, "run", "-")).isZero();
    assertThat(execute(lesson, "run", "--runtime", "node10", "-", "--", "b")).isZero();
    assertThat(execute(lesson, "export", "-", "-o", picture.toString())).isZero();
    assertThat(out.toString(UTF_8)).isEqualTo("undefined a\nfunction b\n");
    assertThat(picture).content(UTF_8).contains("Mine").doesNotContain("Secret");
    assertThat(execute(lesson.replace("esm", "es"), "run", "-")).isEqualTo(2);
    assertThat(err.toString(UTF_8)).contains("standard input:4: The module system is cjs or esm");
  }

  @Test
  void severalFilesGoIntoAFolderAndABadOneLosesOnlyItself() throws IOException {
    Path one = Files.writeString(folder.resolve("one.js"), "console.log('first' + 1)");
    Path namesake = Files.writeString(folder.resolve("one.mjs"), "console.log('second' + 2)");
    Path slides = folder.resolve("slides");
    List<String> line =
        new ArrayList<>(List.of("export", "" + one, "absent.js", "" + namesake, "-o", "" + slides));
    line.addAll(
        List.of(
            "--slide --scale 2 --type svg --theme dark --no-code --lang vi --at end".split(" ")));

    assertThat(execute("", line.toArray(String[]::new))).isEqualTo(2);
    assertThat(err.toString(UTF_8)).contains("absent.js").hasLineCount(1);
    assertThat(out.toString(UTF_8).lines())
        .containsExactly("" + slides.resolve("one.svg"), "" + slides.resolve("one_2.svg"));
    assertThat(slides.resolve("one.svg")).content(UTF_8).contains("first1");
    assertThat(slides.resolve("one_2.svg"))
        .content(UTF_8)
        .contains(
            "second2",
            "width='3840' height='2160'",
            Palette.DARK.stripe().hex(),
            "Call stack",
            "Bước")
        .doesNotContain("console");
  }

  @Test
  void theModuleOptionDecidesTheOrder() {
    String program =
        "process.nextTick(() => console.log('tick')); queueMicrotask(() => console.log('micro'))";

    execute(program, "run", "--module", "cjs", "-");
    execute(program, "run", "--module", "esm", "-");

    assertThat(out.toString(UTF_8)).isEqualTo("tick\nmicro\nmicro\ntick\n");
  }

  @Test
  void outputIsWrittenOnceAndInOrderAsTheRunGoesOn() {
    Trace trace = Runs.run("console.log(1); console.error(2); console.log(3)");
    Simulator slow =
        Runs.simulator(
            (source, settings, progress) -> {
              progress.accept(new Progress(trace, 0, 0));
              assertThat(out.toString(UTF_8)).isEqualTo("1\n2\n3\n");
              return trace;
            });

    new Main(Terminal.of(InputStream.nullInputStream(), out, out), slow)
        .execute(List.of("run", "-"));

    assertThat(out.toString(UTF_8)).isEqualTo("1\n2\n3\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          while (true) {} | 3 | 3 | looplanes: standard input:1: Stopped at the limit on work
          eval(1) | 2 | 2 | looplanes: standard input:1: Looplanes does not simulate
          console.log(“a”) | 1 | 0 | looplanes: standard input:1: “ is a curly quote
          null.x | 1 | 0 | Node.js v24
          """)
  void anUnhappyEndingHasItsStatusItsLastLineAndStillAPicture(
      String program, int runStatus, int exportStatus, String lastLine) {
    Path picture = folder.resolve("out.svg");

    assertThat(execute(program, "run", "--max-ops", "100000", "-")).isEqualTo(runStatus);
    assertThat(err.toString(UTF_8).lines().toList()).last().asString().startsWith(lastLine);
    assertThat(execute(program, "export", "--max-ops", "100000", "-", "-o", picture.toString()))
        .isEqualTo(exportStatus);
    assertThat(picture).isNotEmptyFile();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          run | FILE
          run - extra | extra
          run --frob - | --frob
          run --module amd - | cjs or esm
          run --runtime deno - | node10 or browser
          run --click button - | needs --runtime browser
          run --hide 3 - | needs --runtime browser
          run --runtime browser --hide 3601 - | whole seconds
          run --max-ops -1 - | whole number
          run HERE/absent.js | does not exist
          run HERE | is a folder
          run HERE/latin1.js | not UTF-8
          export - | --output
          export - -o HERE/a.html --at 3 | page.html#step=5
          export - - -o HERE --type html --steps 1-2 | its own steps
          practice --count 0 -o HERE | from 1 to 500
          practice --seed x -o HERE | whole number
          practice -o HERE/latin1.js | takes a folder
          export - -o HERE/out.jpg | .png, .svg, .gif or .html
          export - -o HERE/absent/out.png | no folder
          export - - -o HERE/out.png | into a folder
          export - - -o HERE/latin1.js | not a folder
          export a b -o HERE --module amd | cjs or esm
          export - -o HERE/out.png --type svg | disagrees
          export - -o HERE --type jpg | png or svg
          export - -o HERE --scale 9 | 0.5 to 4
          export - -o HERE --scale NaN | 0.5 to 4
          export - -o HERE --theme pink | dark or light
          export - -o HERE --lang fr | en or vi
          export - -o HERE --steps 9-2 | such as 5-20
          export - -o HERE --steps 900- | no step 900
          export - -o HERE --at 0 | a series such as
          export - -o HERE --at 1 --steps 1-2 | does not go with
          """)
  void wrongUseGetsOneLineAndStatusTwo(String line, String cause) throws IOException {
    Files.write(folder.resolve("latin1.js"), new byte[] {'/', '/', (byte) 0xe9, '\n'});
    String[] arguments =
        Stream.of(line.split(" ", -1))
            .map(argument -> argument.replace("HERE", folder.toString()))
            .toArray(String[]::new);

    assertThat(execute("", arguments)).isEqualTo(2);
    assertThat(err.toString(UTF_8)).startsWith("looplanes: ").contains(cause).hasLineCount(1);
    assertThat(out.size()).isZero();
  }

  @Test
  void helpNamesTheCommandsAndTheirOptions() {
    assertThat(execute("", "--help")).isZero();
    assertThat(execute("", "export", "--help")).isZero();
    assertThat(out.toString(UTF_8)).contains("run", "export", "--max-ops", "--title");
  }

  @Test
  void exportDrawsInOrderUnlessAskedForTimeAndRefusesAnAxisForAStill() throws IOException {
    String program =
        "setTimeout(function work() { const end = Date.now() + 50; while (Date.now() < end); })";
    String picture = "" + folder.resolve("axis.svg");

    assertThat(execute(program, "export", "-", "--lang", "en", "-o", picture)).isZero();
    assertThat(Path.of(picture)).content(UTF_8).contains("not to scale").doesNotContain("blocks");
    assertThat(execute(program, "export", "-", "--lang", "en", "--axis", "time", "-o", picture))
        .isZero();
    assertThat(Path.of(picture)).content(UTF_8).contains("work, line 1: blocks the loop for 50 ms");

    assertThat(execute(program, "export", "-", "--axis", "up", "-o", picture)).isEqualTo(2);
    assertThat(execute(program, "export", "-", "--axis", "time", "--at", "1", "-o", picture))
        .isEqualTo(2);
    assertThat(execute(program, "export", "-", "--view", "simple", "-o", picture)).isEqualTo(2);
    assertThat(err.toString(UTF_8))
        .contains("order or time, not 'up'", "does not go with --axis", "needs --at");
  }
}
