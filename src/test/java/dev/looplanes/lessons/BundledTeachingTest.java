package dev.looplanes.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.narration.Narrator;
import dev.looplanes.scene.stage.state.StageDetail;
import dev.looplanes.scene.stage.state.StageReader;
import dev.looplanes.scene.stage.state.Zone;
import dev.looplanes.trace.Trace;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The exercises and stops of the bundled lessons. */
class BundledTeachingTest {
  private static final int LONGEST_CHOICE = 69;
  private static final int LONGEST_REASON = 200;
  private static final int LONGEST_CAPTION = 150;

  /** With a click for the answer and one for "Try this", a lecture takes under ten. */
  private static final int MOST_STOPS = 7;

  private static final Map<Look, Zone> ZONES_THAT_MAY_BE_ABSENT =
      Map.of(
          Look.Area.PROMISES, Zone.PROMISES,
          Look.Area.POOL, Zone.POOL,
          Look.Area.HANDLES, Zone.HANDLES,
          Look.Area.MACROTASKS, Zone.MACROTASKS,
          Look.Area.OUTSIDE, Zone.OUTSIDE);
  private static final Narrator NARRATOR = new Narrator(Locale.ENGLISH);

  static Stream<Named<Lesson>> lessons() {
    return Course.bundled().lessons().stream().map(lesson -> Named.of(lesson.id(), lesson));
  }

  @ParameterizedTest
  @MethodSource("lessons")
  void asksAMarkedQuestionInBothLanguages(Lesson lesson) {
    assertThat(lesson.exercise()).isNotInstanceOf(Exercise.Unmarked.class);
    assertThat(lesson.keywords().byLanguage()).containsOnlyKeys("", "vi");
    lesson.stops().forEach(stop -> assertWhole(stop.caption(), LONGEST_CAPTION));
    if (lesson.exercise() instanceof Exercise.Choosing choosing) {
      assertThat(choosing.choices()).hasSizeBetween(3, 4);
      assertThat(choosing.choices()).filteredOn(Exercise.Choice::isRight).hasSize(1);
      assertThat(choosing.choices()).map(Exercise.Choice::words).doesNotHaveDuplicates();
      for (Exercise.Choice choice : choosing.choices()) {
        assertWhole(choice.words(), LONGEST_CHOICE);
        if (!choice.isRight() || !choice.reason().isEmpty()) {
          assertWhole(choice.reason(), LONGEST_REASON);
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource("lessons")
  void itsRunHoldsItsStopsAndItsQuiz(Lesson lesson) {
    Trace trace = LessonRun.of(lesson).trace();
    assertThat(lesson.stops())
        .hasSizeBetween(lesson.exercise() instanceof Exercise.Fixing ? 2 : 3, MOST_STOPS);
    List<LectureStop.Placed> placed = LectureStop.placeAll(lesson.stops(), trace);
    assertThat(placed)
        .map(at -> at.stop().cue())
        .containsExactlyElementsOf(lesson.stops().stream().map(LectureStop::cue).toList());
    List<Zone> zones = new StageReader(trace, detailOf(lesson), NARRATOR).zones();
    for (LectureStop stop : lesson.stops()) {
      if (stop.look() instanceof Look.AtLane at && !lesson.opensSimple()) {
        assertThat(zones).contains(Zone.of(at.lane()));
      } else if (ZONES_THAT_MAY_BE_ABSENT.containsKey(stop.look())) {
        assertThat(zones).contains(ZONES_THAT_MAY_BE_ABSENT.get(stop.look()));
      }
    }
    if (lesson.exercise() instanceof Exercise.Ordering) {
      assertThat(Quiz.of(trace).map(Quiz::unasked)).contains(0);
    }
  }

  @ParameterizedTest
  @MethodSource("lessons")
  void aFixTaskIsMissedAsGivenAndSolvedByItsChange(Lesson lesson) {
    assertThat(lesson.exercise() instanceof Exercise.Fixing)
        .isEqualTo(lesson.id().startsWith("fix-"));
    if (lesson.exercise() instanceof Exercise.Fixing fixing) {
      GoalCheck given = GoalCheck.of(fixing, LessonRun.of(lesson).searched());
      assertThat(given.lost()).isEmpty();
      assertThat(given.results()).map(GoalCheck.Result::status).contains(GoalCheck.Status.MISSED);
      assertThat(GoalCheck.of(fixing, LessonRun.tried(lesson).searched()))
          .matches(GoalCheck::isSolved);
    }
  }

  private static StageDetail detailOf(Lesson lesson) {
    return lesson.opensSimple() ? StageDetail.SIMPLE : StageDetail.FULL;
  }

  private static void assertWhole(Prose prose, int longest) {
    assertThat(prose.byLanguage())
        .containsOnlyKeys("", "vi")
        .allSatisfy(
            (language, words) -> {
              assertThat(words).isNotBlank().hasSizeLessThanOrEqualTo(longest);
              assertThat(words.chars().filter(c -> c == '`').count()).as(words).isEven();
            });
  }
}
