package dev.looplanes.export.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.looplanes.analysis.Variants;
import dev.looplanes.export.Excerpt;
import dev.looplanes.export.ExportOptions;
import dev.looplanes.export.ExportOptions.Framing;
import dev.looplanes.export.Exported;
import dev.looplanes.export.LessonWords;
import dev.looplanes.folder.ProjectFolder;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.narration.Narrator;
import dev.looplanes.simulation.SearchedProgram;
import dev.looplanes.simulation.Settings;
import dev.looplanes.simulation.Simulation;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What needs no browser. The rest is in {@code .ci/browser}. */
class PlayingPageTest {
  private static final Narrator NARRATOR = new Narrator(Locale.ENGLISH);
  private static final LessonWords LESSON = LessonWords.marked("Who wins?", "The `tick` does.");

  private static Variants variants(String program, Settings settings) {
    return SearchedProgram.explore(new Simulation(), new Source("main.js", program), settings)
        .variants(0);
  }

  private static List<String> runsOf(String program) {
    return variants(program, Settings.DEFAULT).all().stream()
        .map(run -> run.trace().moduleSystem().id() + run.order())
        .toList();
  }

  private static String text(Exported exported, int file) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    exported.write(file, out, share -> {});
    return out.toString(UTF_8);
  }

  private static String page(String program, Settings settings, ExportOptions options)
      throws IOException {
    return text(
        PlayingPage.of(
            new PageSubject("Title", LESSON, variants(program, settings)), NARRATOR, options),
        0);
  }

  @Test
  void theOtherModuleSystemIsHeldOnlyWhereItRunsAndPrintsOtherwise() {
    String differs =
        "queueMicrotask(() => console.log('m')); process.nextTick(() => console.log('t'));";

    assertThat(runsOf(differs)).containsExactly("cjs1", "esm1");
    assertThat(runsOf("console.log(1)")).containsExactly("cjs1");
    assertThat(runsOf("require('fs'); " + differs)).containsExactly("cjs1");
  }

  @Test
  void aRaceIsHeldUpToFourOrdersAndThePageSaysSo() throws IOException {
    String race = "for (const n of 'abc') require('fs').stat('.', () => console.log(n));";

    assertThat(runsOf(race)).containsExactly("cjs1", "cjs2", "cjs3", "cjs4");
    assertThat(page(race, Settings.DEFAULT, ExportOptions.DEFAULT.withExcerpt(Excerpt.range(1, 2))))
        .contains("This page holds 4 of the 6 orders");
  }

  @Test
  void itCarriesTheFilesThatRanAndNoOther() throws IOException {
    Map<String, String> files =
        Map.of("used.js", "// alpha", "unused.js", "// beta", "data.txt", "gamma");
    String program = "require('./used'); require('fs').readFileSync('data.txt');";

    assertThat(
            page(
                program,
                Settings.DEFAULT.withFolder(ProjectFolder.none().with(files)),
                ExportOptions.DEFAULT))
        .contains("used.js", "alpha")
        .doesNotContain("unused.js", "beta", "gamma");
  }

  @Test
  void aQuestionLeavesTheExplanationOutOfTheFile() throws IOException {
    assertThat(page("1", Settings.DEFAULT, ExportOptions.DEFAULT))
        .contains("Who wins?", "The <code>tick</code> does.");
    assertThat(page("1", Settings.DEFAULT, ExportOptions.DEFAULT.withFraming(Framing.QUESTION)))
        .contains("Who wins?")
        .doesNotContain("<code>tick</code>");
  }

  @Test
  void aLongRunIsCutAndSaysSo() throws IOException {
    String program = "const long = 'x'.repeat(5000);\n" + "console.log(long);\n".repeat(1100);

    assertThat(page(program, Settings.DEFAULT, ExportOptions.DEFAULT))
        .containsPattern("The recording ends here, at step \\d+ of 1,1\\d\\d")
        .contains("and 1,000 more characters")
        .hasSizeLessThan(Recording.MOST_CHARACTERS + 500_000);
  }

  @Test
  void theMiddleOfAFoldsOutputIsCounted() throws IOException {
    assertThat(
            page(
                "for (let i = 0; i < 3000; i++) console.log('n' + i)",
                Settings.DEFAULT,
                ExportOptions.DEFAULT))
        .contains("\"n0\"", "\"n2999\"", "more lines are not shown")
        .doesNotContain("\"n1500\"");
  }

  @Test
  void anInterruptStopsTheWriting() {
    Exported page =
        PlayingPage.of(
            new PageSubject("", LESSON, variants("console.log(1)", Settings.DEFAULT)),
            NARRATOR,
            ExportOptions.DEFAULT);

    assertThatThrownBy(
            () ->
                page.write(
                    0, new ByteArrayOutputStream(), share -> Thread.currentThread().interrupt()))
        .isInstanceOf(InterruptedIOException.class);
    assertThat(Thread.interrupted()).isTrue();
  }

  @Test
  void aCourseGivesEveryPageANameOfItsOwnAndLinksToIt() throws IOException {
    CourseSite site =
        new CourseSite(
            "",
            Stream.of("index.js", "a b#1.js", "A B#1.mjs")
                .map(
                    name ->
                        new CourseSite.Entry(
                            name,
                            "",
                            name,
                            ExportOptions.DEFAULT,
                            () -> new PageSubject(name, LESSON, variants("1", Settings.DEFAULT))))
                .toList(),
            NARRATOR);

    assertThat(site.filesFor(Path.of("any.html")))
        .map(Path::toString)
        .containsExactly("index_2.html", "a b#1.html", "A B#1_2.html", "index.html");
    assertThat(text(site, 3)).contains("href='index_2.html'", "href='a%20b%231.html'");
    assertThat(text(site, 1))
        .contains("rel='prev' href='index_2.html'", "rel='next' href='A%20B%231_2.html'");
  }
}
