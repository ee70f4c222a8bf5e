package dev.looplanes.export;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.looplanes.analysis.Comparison;
import dev.looplanes.export.ExportOptions.FileType;
import dev.looplanes.export.ExportOptions.Format;
import dev.looplanes.folder.ProjectFolder;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.lessons.Course;
import dev.looplanes.lessons.Lesson;
import dev.looplanes.lessons.LessonRun;
import dev.looplanes.narration.Narrator;
import dev.looplanes.scene.draw.Colour;
import dev.looplanes.scene.draw.Face;
import dev.looplanes.scene.draw.Palette;
import dev.looplanes.scene.draw.Shape;
import dev.looplanes.scene.stage.state.StageDetail;
import dev.looplanes.scene.timeline.Axis;
import dev.looplanes.scene.timeline.Bar;
import dev.looplanes.scene.timeline.Chart;
import dev.looplanes.simulation.RecordedCase;
import dev.looplanes.simulation.Runs;
import dev.looplanes.simulation.SearchedProgram;
import dev.looplanes.simulation.Settings;
import dev.looplanes.simulation.Simulation;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.Verdict;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SlidesTest {
  private static final Narrator VIETNAMESE = new Narrator(Locale.forLanguageTag("vi"));

  /** A verdict with many words, as searching every lesson for its own would take long. */
  private static Picture pictureOf(Trace trace) {
    return Picture.ofRun(
        new Comparison.Side(trace, new Verdict(2, 1, null, Set.of(), Set.of())), null);
  }

  private static ExportOptions slides(boolean withCode, Excerpt excerpt) {
    return new ExportOptions(
        Format.SLIDE,
        1,
        Palette.DARK,
        withCode,
        excerpt,
        Axis.ORDER,
        StageDetail.FULL,
        FileType.PNG,
        ExportOptions.Framing.PLAIN);
  }

  private static List<PageLayout> deck(Picture picture, boolean withCode, Excerpt excerpt) {
    List<PageLayout> deck =
        picture.layOut("Title", SamplePictures.NARRATOR, slides(withCode, excerpt)).layouts();
    deck.forEach(slide -> assertThat(Legibility.faults(slide)).isEmpty());
    return deck;
  }

  private static List<String> words(List<PageLayout> deck) {
    return deck.stream().flatMap(slide -> Legibility.words(slide).stream()).toList();
  }

  /** In pixels, at scale 1. */
  private static double smallest(PageLayout slide, Predicate<Face> faces) {
    return Legibility.texts(slide.shapes()).stream()
        .filter(text -> faces.test(text.style().face()))
        .mapToDouble(text -> text.style().size() * 1920 / slide.width())
        .min()
        .orElseThrow();
  }

  @Test
  void everyLessonIsOneSlideWithAllItsWordsInLargeType() {
    List<Lesson> lessons = Course.bundled().lessons();
    assertThat(lessons).hasSizeGreaterThan(50);
    for (Lesson lesson : lessons) {
      Picture picture = pictureOf(LessonRun.of(lesson).trace());
      for (Narrator narrator : List.of(SamplePictures.NARRATOR, VIETNAMESE)) {
        String title =
            lesson
                .title()
                .plainIn(
                    narrator.equals(VIETNAMESE) ? Locale.forLanguageTag("vi") : Locale.ENGLISH);
        Pages pages = picture.layOut(title, narrator, slides(true, Excerpt.WHOLE));
        PageLayout slide = pages.layouts().get(0);

        assertThat(pages.count()).as(title).isOne();
        assertThat(pages.sizeOf(0)).isEqualTo(new Pages.Size(1920, 1080));
        assertThat(Legibility.faults(slide)).as(title).isEmpty();
        assertThat(Legibility.words(slide)).contains(title).noneMatch(text -> text.matches(".+…"));
        assertThat(smallest(slide, Face.MONO::equals)).as(title).isGreaterThan(22);
        assertThat(smallest(slide, face -> true)).as(title).isGreaterThan(17.9);
      }
      assertThat(deck(picture, true, Excerpt.still(picture.steps() / 2))).hasSize(1);
    }
  }

  @Test
  void anAwkwardRunIsABoundedDeckOfLegibleSlides() {
    SamplePictures.awkward()
        .map(SlidesTest::pictureOf)
        .forEach(
            picture -> {
              int third = picture.steps() / 3 + 1;
              for (Excerpt excerpt :
                  List.of(Excerpt.WHOLE, Excerpt.range(third, 2 * third), Excerpt.still(third))) {
                List<PageLayout> deck =
                    picture
                        .layOut("Title", SamplePictures.NARRATOR, slides(true, excerpt))
                        .layouts();
                assertThat(deck.size()).isBetween(1, 2 * PageLimit.MOST_PAGES);
                // A dozen or so of a long deck, and its last.
                for (int i = deck.size() - 1; i >= 0; i -= 1 + deck.size() / 12) {
                  assertThat(Legibility.faults(deck.get(i))).isEmpty();
                  assertThat(smallest(deck.get(i), face -> true)).isGreaterThan(17.9);
                }
              }
            });
  }

  @Test
  void aLongRunIsSplitWithNoLineLost() {
    List<PageLayout> deck =
        deck(pictureOf(Runs.run(SamplePictures.callbacks(45))), false, Excerpt.WHOLE);

    assertThat(deck).hasSizeGreaterThan(1);
    assertThat(words(deck))
        .filteredOn(text -> text.matches("timer \\d+|log\\('timer \\d+'\\)"))
        .as("a box and a line each")
        .hasSize(90);
    assertThat(words(deck)).anyMatch(text -> text.endsWith("2 / " + deck.size()));
  }

  @Test
  void aLongProgramAndALongOutputLoseNoLine() {
    String program =
        IntStream.range(0, 300)
            .mapToObj(i -> "console.log('line " + i + "');\n")
            .collect(joining());
    for (String rest : List.of("", SamplePictures.callbacks(70))) {
      List<String> words = words(deck(pictureOf(Runs.run(program + rest)), true, Excerpt.WHOLE));
      for (String form : List.of("'line %d'", "line %d")) {
        assertThat(words)
            .filteredOn(text -> text.replaceAll("\\d+", "%d").equals(form))
            .isEqualTo(IntStream.range(0, 300).mapToObj(form::formatted).toList());
      }
    }
  }

  @Test
  void theLimitOfPagesIsReportedOnTheLastAndToTheCaller() {
    Pages pages =
        pictureOf(Runs.run("console.log(('wide '.repeat(16) + '\\n').repeat(3000))"))
            .layOut("Title", SamplePictures.NARRATOR, slides(false, Excerpt.WHOLE));

    assertThat(pages.count()).isEqualTo(1 + PageLimit.MOST_PAGES);
    assertThat(pages.shortfalls()).singleElement().asString().contains("limit of 100 pages");
    assertThat(Legibility.words(pages.layouts().get(pages.count() - 1))).contains("limit ");
  }

  @Test
  void anEndlessRunGetsAFewPagesOfOutput() {
    Picture endless =
        pictureOf(
            Runs.run(
                "for (;;) console.log('a\\n'.repeat(50))", Settings.DEFAULT.withMaxOps(200_000)));
    for (ExportOptions options : List.of(slides(false, Excerpt.WHOLE), ExportOptions.DEFAULT)) {
      Pages pages = endless.layOut("Title", SamplePictures.NARRATOR, options);

      assertThat(pages.count()).isBetween(3, 4);
      assertThat(pages.shortfalls()).singleElement().asString().contains("limit of 3 pages");
    }
  }

  @Test
  void theSlidesOfAComparisonShareTheirTypeColumnsAndLanes() {
    String program =
        "if (typeof module === 'object') setImmediate(() => console.log('only on one side'));\n"
            + SamplePictures.callbacks(40);
    List<PageLayout> deck =
        Picture.of(SamplePictures.asBothModuleSystems(program))
            .layOut(
                "A title that is just too long to be set in the largest type",
                SamplePictures.NARRATOR,
                slides(true, Excerpt.WHOLE))
            .layouts();
    List<List<Shape.Text>> slides =
        deck.stream().map(page -> Legibility.texts(page.shapes())).toList();
    List<List<Shape.Text>> timelines =
        slides.stream()
            .filter(texts -> texts.stream().anyMatch(text -> text.text().equals("timers")))
            .toList();

    assertThat(slides.stream().map(texts -> texts.get(0).style()).distinct())
        .as("titles")
        .hasSize(1);
    assertThat(
            slides.stream()
                .flatMap(List::stream)
                .map(Shape.Text::style)
                .filter(style -> style.face() == Face.MONO)
                .distinct())
        .hasSize(1);
    assertThat(timelines).hasSizeGreaterThan(4);
    for (String start : List.of("check", "timers", "Output: ")) {
      assertThat(
              timelines.stream()
                  .map(
                      texts ->
                          texts.stream()
                              .filter(text -> text.text().startsWith(start))
                              .findFirst()
                              .orElseThrow())
                  .map(text -> List.of(text.x(), text.baseline()))
                  .distinct())
          .as(start)
          .hasSize(1);
    }
  }

  @Test
  void aShortProgramWithManyCallbacksIsOneSlide() {
    Set<String> names =
        Set.of(
            "promise-all-fails-fast.js",
            "microtasks-drain-after-each-timer.js",
            "fs-promises-in-sequence.mjs",
            "read-stream-with-for-await.mjs");
    List<RecordedCase> cases =
        Stream.of("core", "io")
            .flatMap(folder -> RecordedCase.in(folder).stream())
            .filter(recorded -> names.contains(recorded.file().toFile().getName()))
            .toList();

    assertThat(cases).hasSizeGreaterThanOrEqualTo(names.size());
    for (RecordedCase recorded : cases) {
      Trace trace = recorded.run();
      List<PageLayout> deck = deck(pictureOf(trace), true, Excerpt.WHOLE);
      assertThat(deck).as(recorded.toString()).hasSize(1);
      assertThat(smallest(deck.get(0), Face.MONO::equals)).isGreaterThan(22);
      assertThat(smallest(deck.get(0), face -> true)).isGreaterThan(17.9);
      assertThat(words(deck))
          .containsAll(
              Chart.of(trace, SamplePictures.NARRATOR).bars().stream().map(Bar::label).toList());
    }
  }

  @Test
  void aSeriesHasAPageForEachStepAndABound() {
    Picture picture = pictureOf(Runs.run(SamplePictures.callbacks(200)));
    Function<Excerpt, Pages> series =
        steps -> picture.layOut("Title", SamplePictures.NARRATOR, slides(true, steps));
    Pages pages = series.apply(Excerpt.stills(5, 124));

    assertThat(pages.filesFor(Path.of("a.png"))).hasSize(120).startsWith(Path.of("a-001.png"));
    assertThat(Legibility.words(pages.layouts().get(2)))
        .anyMatch(text -> text.startsWith("Step 7 of "));
    assertThat(series.apply(Excerpt.stills(picture.steps() - 2, Excerpt.END)).count()).isEqualTo(3);
    assertThatThrownBy(() -> series.apply(Excerpt.stills(1, 501)))
        .isInstanceOf(TooManyStills.class)
        .hasMessageContaining("--at 1-500");
  }

  @Test
  void aRangeShowsItsOwnCallbacksAndLines() {
    Trace trace = Runs.run(SamplePictures.INSIDE_IO);
    int step = trace.outputs().get(1).step() + 1;

    assertThat(words(deck(pictureOf(trace), false, Excerpt.range(step, step))))
        .contains("immediate")
        .doesNotContain("tick", "later", "onRead", "Program");
  }

  @Test
  void aStillShowsWhatRunsWhatWaitsAndWhatHasBeenPrinted() {
    Trace trace = Runs.run(SamplePictures.INSIDE_IO);
    int step = trace.outputs().get(0).step() + 1;

    assertThat(words(deck(pictureOf(trace), false, Excerpt.still(step))))
        .contains(
            "Call stack",
            "tick",
            "log('timeout')",
            "log('later')",
            "Step " + step + " of " + trace.steps().size())
        .anyMatch(text -> text.matches(".*in 9\\d ms"))
        .doesNotContain("later");
  }

  @Test
  void aComparisonKeepsItsDifferenceOnOneSlideOrMany() {
    String queues =
        "process.nextTick(() => console.log('t'));\nqueueMicrotask(() => console.log('m'));\n";
    Picture small = Picture.of(SamplePictures.asBothModuleSystems(queues));
    Picture large =
        Picture.of(
            SamplePictures.asBothModuleSystems(
                SamplePictures.callbacks(100).replace("'timer 50'", "typeof module")));

    assertThat(deck(small, true, Excerpt.WHOLE)).hasSize(1);
    for (Picture picture : List.of(small, large)) {
      List<PageLayout> deck = deck(picture, true, Excerpt.WHOLE);
      assertThat(words(deck)).noneMatch(text -> text.contains("not shown"));
      assertThat(words(deck))
          .contains("Output: CommonJS", "Output: ES module")
          .filteredOn("first difference"::equals)
          .hasSize(2);
    }
    assertThat(words(deck(small, true, Excerpt.still(3))))
        .contains("Title · CommonJS", "Title · ES module");
  }

  @Test
  void toScaleEveryLessonIsOneSlideAndAnAwkwardRunHasOneTimeline() {
    for (Lesson lesson : Course.bundled().lessons()) {
      Picture picture = pictureOf(LessonRun.of(lesson).trace());
      assertThat(toScale(picture, Format.SLIDE, Excerpt.WHOLE)).as(lesson.id()).hasSize(1);
    }
    SamplePictures.awkward()
        .map(SlidesTest::pictureOf)
        .forEach(
            picture -> {
              int third = picture.steps() / 3 + 1;
              assertThat(words(toScale(picture, Format.SLIDE, Excerpt.range(third, 2 * third))))
                  .containsOnlyOnce("JavaScript thread");
            });
  }

  @Test
  void toScaleBothSidesOfAComparisonHaveOneRuler() {
    Picture picture =
        Picture.of(
            SamplePictures.asBothModuleSystems(
                "setTimeout(() => console.log(typeof module), typeof module === 'object' ? 100 : 1000)"));
    for (Format format : Format.values()) {
      List<PageLayout> pages = toScale(picture, format, Excerpt.WHOLE);
      List<Shape.Text> ticks =
          Legibility.texts(pages.get(pages.size() - 1).shapes()).stream()
              .filter(text -> text.text().equals("600 ms"))
              .toList();

      assertThat(ticks).hasSize(2);
      assertThat(ticks.get(0).x()).isEqualTo(ticks.get(1).x());
    }
  }

  @Test
  void anEditToScaleIsOneLegibleSlideHoweverMuchChanged() {
    String beat = "setTimeout(function beat() { console.log('beat'); }, 50);\n";
    String block = "const end = Date.now() + 100;\nwhile (Date.now() < end);\n";
    SearchedProgram before = searched(beat + block);
    for (int lines : List.of(1, 12, 200)) {
      SearchedProgram after = searched(beat + "console.log('more');\n".repeat(lines));
      Picture picture = Picture.of(before.compareAcrossEdit(0, after, 0));
      List<PageLayout> deck = toScale(picture, Format.SLIDE, Excerpt.WHOLE);

      assertThat(deck).hasSize(1);
      assertThat(words(deck)).contains("Before", "After", "−", "+");
      assertThat(smallest(deck.get(0), face -> face == Face.MONO)).isGreaterThanOrEqualTo(22);
      assertThat(words(toScale(picture, Format.FULL_LENGTH, Excerpt.WHOLE)))
          .contains("What changed");
      assertThat(words(deck(picture, true, Excerpt.WHOLE))).contains("Before", "After", "−");
    }
  }

  @Test
  void eachFileThatRanIsUnderItsNameAndTheLineIsMarkedInItsOwnFile() {
    Map<String, String> files =
        Map.of("lib/a.js", "// One.\nthrow new Error('no');", "unused.js", "1;");
    Trace trace =
        new Simulation()
            .run(
                new Source("main.js", "// One.\nrequire('./lib/a.js');"),
                Settings.DEFAULT.withFolder(ProjectFolder.none().with(files)));

    for (Excerpt excerpt : List.of(Excerpt.WHOLE, Excerpt.still(Excerpt.END))) {
      List<PageLayout> deck = deck(pictureOf(trace), true, excerpt);
      assertThat(words(deck))
          .containsSubsequence("main.js", "lib/a.js")
          .doesNotContain("unused.js");
      List<Shape> shapes = deck.get(0).shapes();
      double line =
          Legibility.texts(shapes).stream()
              .filter(text -> text.text().equals("throw"))
              .findFirst()
              .orElseThrow()
              .baseline();
      Colour blame = Palette.DARK.tint(Palette.DARK.error());
      assertThat(shapes)
          .anyMatch(
              shape ->
                  shape instanceof Shape.Box box
                      && blame.equals(box.fill())
                      && box.y() < line
                      && line < box.y() + box.height());
    }
  }

  private static SearchedProgram searched(String program) {
    return SearchedProgram.explore(
        new Simulation(), new Source("main.js", program), Settings.DEFAULT);
  }

  private static List<PageLayout> toScale(Picture picture, Format format, Excerpt excerpt) {
    ExportOptions options =
        new ExportOptions(
            format,
            1,
            Palette.DARK,
            true,
            excerpt,
            Axis.TIME,
            StageDetail.FULL,
            FileType.PNG,
            ExportOptions.Framing.PLAIN);
    List<PageLayout> pages = picture.layOut("Title", SamplePictures.NARRATOR, options).layouts();
    pages.forEach(page -> assertThat(Legibility.faults(page)).isEmpty());
    return pages;
  }
}
