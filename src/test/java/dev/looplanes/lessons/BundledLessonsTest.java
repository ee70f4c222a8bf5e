package dev.looplanes.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.analysis.findings.Finding;
import dev.looplanes.analysis.findings.Finding.Kind;
import dev.looplanes.simulation.RecordedCase;
import dev.looplanes.simulation.Recording;
import dev.looplanes.simulation.Runs;
import dev.looplanes.simulation.SearchedProgram;
import dev.looplanes.trace.Trace;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BundledLessonsTest {
  /** What fits a projector. */
  private static final int COLUMNS = 48;

  private static final int LINES = 16;

  /** What fits the card in four lines or so. */
  private static final int LONGEST_WORDS = 300;

  /** Every other lesson has one order, which its words rely on. */
  private static final Set<String> RACES =
      Set.of(
          "timeout-or-immediate lesson",
          "myth-timeout-from-check lesson",
          "fix-phases lesson",
          "myth-esm-race tried",
          "myth-frame-task lesson");

  /** Every other lesson is a correct program, and raises none. */
  private static final Map<String, List<Kind>> FINDINGS =
      Map.ofEntries(
          Map.entry("call-stack tried", List.of(Kind.BLOCKING)),
          Map.entry("async-for-each lesson", List.of(Kind.NOT_AWAITED)),
          Map.entry("fix-await lesson", List.of(Kind.NOT_AWAITED)),
          Map.entry("health-check lesson", List.of(Kind.BLOCKING)),
          Map.entry("request-ceiling lesson", List.of(Kind.BLOCKING)),
          Map.entry("fix-blocking lesson", List.of(Kind.BLOCKING)),
          Map.entry("late-timer lesson", List.of(Kind.BLOCKING)),
          Map.entry("timer-lists lesson", List.of(Kind.BLOCKING)),
          Map.entry("timer-lists tried", List.of(Kind.BLOCKING)),
          Map.entry("starvation lesson", List.of(Kind.STARVATION)),
          Map.entry("await-only-loop lesson", List.of(Kind.BLOCKING, Kind.STARVATION)),
          Map.entry("await-only-loop tried", List.of(Kind.BLOCKING)),
          Map.entry("loop-delay lesson", List.of(Kind.BLOCKING)),
          Map.entry("thread-pool lesson", List.of(Kind.POOL_FULL)),
          Map.entry("worker tried", List.of(Kind.BLOCKING)),
          Map.entry("promise-never-settles lesson", List.of(Kind.NEVER_SETTLES)),
          Map.entry("promise-never-settles tried", List.of(Kind.NEVER_SETTLES)),
          Map.entry("rendering lesson", List.of(Kind.BLOCKING)),
          Map.entry("settled-twice lesson", List.of(Kind.SETTLED_TWICE)),
          Map.entry("missed-event lesson", List.of(Kind.MISSED_EVENT)));

  static List<LessonRun> runs() {
    return LessonRun.all();
  }

  static Stream<Named<Lesson>> lessons() {
    return Course.bundled().lessons().stream().map(lesson -> Named.of(lesson.id(), lesson));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("runs")
  void printsWhatTheRealRuntimePrinted(LessonRun run) {
    List<RecordedCase.Result> recorded = Recording.read(run.recording()).get(run.key());
    Trace trace = run.trace();
    assertThat(trace.ending().orElseThrow().isCutShort()).isFalse();
    assertThat(RecordedCase.Result.of(trace)).isIn(recorded);
    SearchedProgram searched = run.searched();
    List<RecordedCase.Result> orders =
        searched.outcomes().all().stream()
            .map(outcome -> new RecordedCase.Result(outcome.stdout(), outcome.status()))
            .toList();
    assertThat(orders).containsExactlyInAnyOrderElementsOf(recorded);
    assertThat(orders.size() > 1).isEqualTo(RACES.contains(run.lesson().id() + " " + run.stage()));
    if (run.lesson().exercise() instanceof Exercise.Fixing task) {
      assertThat(GoalCheck.of(task, searched).isSolved()).isEqualTo(run.stage().equals("tried"));
    }
    assertThat(Runs.stdout(trace).lines()).allMatch(line -> line.length() <= COLUMNS / 2);
    assertThat(Finding.allIn(trace))
        .map(Finding::kind)
        .containsExactlyInAnyOrderElementsOf(
            FINDINGS.getOrDefault(run.lesson().id() + " " + run.stage(), List.of()));
  }

  @Test
  void theLessonThatExplainsAFindingRaisesIt() {
    for (Kind kind : Kind.values()) {
      assertThat(FINDINGS.get(Course.bundled().lesson(kind.lesson()).id() + " lesson"))
          .contains(kind);
    }
  }

  @ParameterizedTest
  @MethodSource("lessons")
  void isWholeInBothLanguages(Lesson lesson) {
    assertThat(lesson.mistakes()).isEmpty();
    assertThat(lesson.hasChange()).isTrue();
    for (Prose prose :
        List.of(
            lesson.chapter(),
            lesson.title(),
            lesson.question(),
            lesson.explanation(),
            lesson.experiment().words(),
            lesson.experiment().notice())) {
      assertThat(prose.byLanguage())
          .containsOnlyKeys("", "vi")
          .allSatisfy(
              (language, words) -> {
                assertThat(words).hasSizeLessThanOrEqualTo(LONGEST_WORDS);
                assertThat(words.chars().filter(c -> c == '`').count()).as(words).isEven();
              });
    }
  }

  @ParameterizedTest
  @MethodSource("lessons")
  void fitsAProjector(Lesson lesson) {
    assertThat(lesson.program().text().lines())
        .hasSizeLessThanOrEqualTo(LINES)
        .allMatch(line -> line.length() <= COLUMNS);
    assertThat(lesson.experiment().program().text().lines())
        .hasSizeLessThanOrEqualTo(LINES + 1)
        .allMatch(line -> line.length() <= COLUMNS);
  }

  @Test
  void theFilesAreInTheOrderOfTheCourseAndEachHasItsOwnTick() {
    Course course = Course.bundled();
    assertThat(course.lessons())
        .map(lesson -> lesson.file().fileName())
        .isSorted()
        .startsWith("01-why-a-loop.js")
        .hasSizeGreaterThanOrEqualTo(36);
    assertThat(course.lessons()).map(Lesson::id).doesNotHaveDuplicates();
    for (Chapter chapter : course.chapters()) {
      assertThat(chapter.lessons()).map(Lesson::chapter).containsOnly(chapter.name());
    }
  }
}
