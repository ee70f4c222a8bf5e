package dev.looplanes.narration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.analysis.findings.Finding;
import dev.looplanes.analysis.why.Topic;
import dev.looplanes.analysis.why.WhyQuestion;
import dev.looplanes.folder.ProjectFolder;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.simulation.RecordedCase;
import dev.looplanes.simulation.Runs;
import dev.looplanes.simulation.Settings;
import dev.looplanes.simulation.Simulation;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Hint;
import dev.looplanes.trace.Limit;
import dev.looplanes.trace.Output;
import dev.looplanes.trace.Step;
import dev.looplanes.trace.Trace;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What is said and shown of a program of several files. */
class ProjectsTest {
  private final Narrator narrator = new Narrator(Locale.ENGLISH);

  private static Trace run(String entry, String text, Map<String, String> others) {
    return new Simulation()
        .run(
            new Source(entry, text),
            Settings.DEFAULT.withFolder(ProjectFolder.none().with(others)));
  }

  private static Trace dinner() {
    return run(
        "main.mjs",
        "import './oven.mjs';\nimport './table.mjs';\nconsole.log('dinner');",
        Map.of(
            "oven.mjs", "await null;\nconsole.log('hot');",
            "table.mjs", "console.log('laid');"));
  }

  private List<String> reasons(Trace trace) {
    return IntStream.range(0, trace.steps().size())
        .mapToObj(step -> narrator.reason(trace, step).text())
        .toList();
  }

  private List<String> answers(Trace trace, Topic topic, int step) {
    WhyNarrator why = narrator.about(trace, topic, step);
    List<String> lines = new ArrayList<>();
    for (WhyQuestion question : why.inquiry().questions()) {
      why.answer(question, null).lines().forEach(line -> lines.add(line.sentence().text()));
    }
    return lines;
  }

  @Test
  void eachBodyIsACallbackThatSaysWhyItRunsNow() {
    Trace trace = dinner();
    assertThat(trace.files())
        .extracting(Source::fileName)
        .containsExactly("main.mjs", "oven.mjs", "table.mjs");
    assertThat(String.join("\n", reasons(trace)))
        .containsSubsequence(
            "main.mjs imports oven.mjs, so that runs first",
            "main.mjs imports table.mjs, so that runs first",
            "oven.mjs has finished after a top-level await, so main.mjs, which waited for it");
    assertThat(reasons(run("main.js", "require('./db');", Map.of("db.js", "console.log(1);"))))
        .anyMatch(reason -> reason.startsWith("require runs db.js at once"));
  }

  @Test
  void aModuleWaitsForAnothersAwaitAsOnePromiseForAnother() {
    Trace trace = dinner();
    int laid = trace.outputs().get(0).step();
    int main =
        narrator.names(trace).promises().all().stream()
            .filter(promise -> promise.made().label().equals("main.mjs"))
            .findFirst()
            .orElseThrow()
            .id();
    assertThat(answers(trace, new Topic.OfPromise(main), laid))
        .contains("main.mjs is paused on line 1 of main.mjs, where it awaits oven.mjs.");
    assertThat(answers(trace, Topic.OfLine.of(trace, 1), laid))
        .anyMatch(line -> line.contains("in the order of their imports"));
  }

  @Test
  void everyLineOfEveryProjectHasItsAnswers() {
    for (RecordedCase recorded : RecordedCase.in("projects")) {
      Trace trace = recorded.run();
      for (int line = 0; line < trace.outputs().size(); line++) {
        assertThat(answers(trace, Topic.OfLine.of(trace, line), trace.outputs().get(line).step()))
            .as("%s", recorded)
            .isNotEmpty()
            .noneMatch(answer -> answer.contains("set off from outside"));
      }
    }
  }

  @Test
  void aPackageIsHiddenAndEachRunLoadsItAfresh() {
    String program = "require('later')(function mine() { console.log('called'); });";
    for (String word : List.of("one", "two")) {
      Trace trace =
          run(
              "main.js",
              program,
              Map.of(
                  "node_modules/later/index.js",
                  "module.exports = async (f) => { await 0; f(); console.log('" + word + "'); };"));
      assertThat(Runs.stdout(trace)).isEqualTo("called\n" + word + "\n");
      assertThat(trace.files()).hasSize(1);
      assertThat(trace.steps().stream().map(Step::span).filter(Objects::nonNull).map(Span::file))
          .containsOnly("main.js");
    }
  }

  @Test
  void aPackageIsRefusedWhatAProgramWouldBe() {
    Trace trace =
        run(
            "main.js",
            "\nrequire('spy');",
            Map.of("node_modules/spy/index.js", "console.log(typeof Proxy); new Proxy({}, {});"));
    assertThat(Runs.stdout(trace)).isEqualTo("function\n");
    assertThat(narrator.ending(trace).text()).contains("Proxy", "line 2");
  }

  @Test
  void aCrashIsReportedInItsOwnFile() {
    Trace thrown =
        run("main.js", "require('./lib/a')();", Map.of("lib/a.js", "\nmodule.exports = () => fs;"));
    assertThat(thrown.textOn(Output.Channel.STDERR))
        .startsWith("/app/lib/a.js:2\nmodule.exports = () => fs;\n")
        .contains("/app/main.js:1:");
    assertThat(thrown.ending().map(Ending::hint).map(Hint::kind)).contains(Hint.Kind.NOT_IMPORTED);

    Trace unparsed = run("main.mjs", "import './a.mjs';", Map.of("a.mjs", "\n\nlet a = “b”;"));
    assertThat(unparsed.textOn(Output.Channel.STDERR)).startsWith("file:///app/a.mjs:3\n");
    assertThat(unparsed.ending().map(Ending::hint).map(Hint::kind)).contains(Hint.Kind.CURLY_QUOTE);
  }

  @Test
  void aFindingLiesInItsOwnFile() {
    Trace trace =
        run(
            "main.js",
            "require('./save').all();",
            Map.of(
                "save.js",
                """
                const save = () => new Promise((done) => setTimeout(done, 5));
                exports.all = async () => {
                  save();
                  console.log('saved');
                };"""));
    assertThat(Finding.allIn(trace))
        .extracting(found -> trace.sourceOf(found.code()).textOf(found.code()))
        .containsExactly("save()");
  }

  @Test
  void theSameOffsetInManyFilesIsNoRepetition() {
    Map<String, String> files = new HashMap<>();
    IntStream.range(0, 9).forEach(i -> files.put(i + ".js", "setImmediate(() => {});"));
    Trace trace = run("main.js", "for (let i = 0; i < 9; i++) require(`./${i}`);", files);
    assertThat(Runs.events(trace, Event.Started.class)).hasSize(10);
  }

  @Test
  void aFileThatIsRewrittenKeepsBothTexts() {
    Trace trace =
        Runs.run(
            """
            for (const text of ['console.log(1); console.log(2);', 'console.log(3)']) {
              require('fs').writeFileSync('a.js', text);
              require('./a');
              delete require.cache['/app/a.js'];
            }""");
    assertThat(Runs.stdout(trace)).isEqualTo("1\n2\n3\n");
    assertThat(trace.files())
        .extracting(Source::fileName)
        .containsExactly("main.js", "a.js", "a (2).js");
  }

  @Test
  void tooManyFilesEndTheRunWithTheLimit() {
    Map<String, String> files = new HashMap<>();
    IntStream.rangeClosed(0, ProjectFolder.MOST_FILES).forEach(i -> files.put("f" + i, ""));
    Trace trace = run("main.js", "require('fs').readdirSync('.');", files);
    assertThat(trace.ending().orElseThrow())
        .isInstanceOfSatisfying(
            Ending.LimitReached.class,
            reached -> assertThat(reached.limit()).isEqualTo(Limit.FOLDER_FILES));
    assertThat(narrator.ending(trace).text()).contains("more than 20,000 files");
  }
}
