package dev.looplanes.export;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.js.syntax.Source;
import dev.looplanes.narration.Narrator;
import dev.looplanes.narration.Phrases;
import dev.looplanes.scene.stage.state.StageDetail;
import dev.looplanes.simulation.SearchedProgram;
import dev.looplanes.simulation.Settings;
import dev.looplanes.simulation.Simulation;
import dev.looplanes.ui.export.Exercises;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorksheetTest {
  private static final Narrator ENGLISH = new Narrator(Locale.ENGLISH);
  private static final String TICK = "process.nextTick(() => console.log('a' + 1));";
  private static final String RACE =
      "setTimeout(() => console.log('T' + 1));\nsetImmediate(() => console.log('I' + 1));";

  private static PrintedExercise exercise(
      String text, LessonWords lesson, Settings settings, Narrator narrator) {
    SearchedProgram program =
        SearchedProgram.explore(new Simulation(), new Source("main.js", text), settings);
    return Exercises.of("Title", lesson, program, program.play(0), narrator);
  }

  private static PrintedExercise exercise(String text) {
    return exercise(text, LessonWords.NONE, Settings.DEFAULT, ENGLISH);
  }

  private static Worksheet sheetOf(PrintedExercise... exercises) {
    return new Worksheet("", List.of(exercises), Paper.A4, StageDetail.FULL, ENGLISH);
  }

  private static List<String> words(Worksheet sheet, int from, int to) {
    return IntStream.range(from, to)
        .mapToObj(sheet::layout)
        .flatMap(page -> Legibility.words(page).stream())
        .toList();
  }

  private static List<String> asked(Worksheet sheet) {
    return words(sheet, 0, sheet.pagesOfExercises());
  }

  private static List<String> key(Worksheet sheet) {
    return words(sheet, sheet.pagesOfExercises(), sheet.count());
  }

  @Test
  void butForItsCodeAnExerciseIsTheSameWhateverTheAnswer() {
    String crash = "setTimeout(() => { console.log(1); console.log(2); throw new Error('x'); });";

    assertThat(asked(sheetOf(exercise(TICK))).stream().map(text -> text.replace(TICK, crash)))
        .isEqualTo(asked(sheetOf(exercise(crash))));
    assertThat(asked(sheetOf(exercise(TICK))))
        .containsSubsequence(
            "nextTick", "microtasks", "timers", "pending", "poll", "check", "close");
  }

  @Test
  void theKeyPutsEachCallbackInItsQueueAndNumbersItAsItRan() {
    PrintedExercise exercise =
        exercise(
            """
            setTimeout(function late() { throw new TypeError('boom'); }, 50);
            queueMicrotask(function micro() { console.log('c'); });
            process.nextTick(function tick() { process.stdout.write('a'); console.log('b'); });
            """,
            LessonWords.marked("Which?", "Because."),
            Settings.DEFAULT.withArguments(List.of("two words")),
            ENGLISH);
    Worksheet sheet = sheetOf(exercise);

    assertThat(key(sheet))
        .containsSubsequence(
            "nextTick",
            "#2",
            "tick",
            "line 3",
            "microtasks",
            "#3",
            "micro",
            "timers",
            "#4",
            "late",
            "pending")
        .containsSequence("1", "ab", "#2", "2", "c", "#3", "3", "(Node’s error report)")
        .contains("TypeError: boom", "Because.");
    assertThat(asked(sheet)).contains("Which?", "\"two words\"").doesNotContain("ab", "Because.");
  }

  @Test
  void theKeyOfARaceHasEveryOrderAndCallsEachRight() {
    List<String> key = key(sheetOf(exercise(RACE)));

    assertThat(key)
        .containsSubsequence("I1", "T1", "Race: 2 possible orders", "Order 2", "T1", "I1");
    assertThat(String.join(" ", key)).contains("any of the possible orders is right");
  }

  @Test
  void onlyWhatTheProgramNeverAskedForIsMarkedAsTheRuntimes() {
    PrintedExercise exercise =
        exercise("new Promise(done => setTimeout(done, 50)).catch(() => {}).then(console.log);");

    assertThat(exercise.callbacks.stream().filter(QueueEntry::isRuntimes).map(QueueEntry::numbers))
        .containsExactly("#3");
    assertThat(exercise.callbacks).hasSize(4);
  }

  @Test
  void theSimpleViewHasTwoQueues() {
    Worksheet sheet =
        new Worksheet("", List.of(exercise(TICK + RACE)), Paper.A4, StageDetail.SIMPLE, ENGLISH);

    assertThat(key(sheet))
        .containsSubsequence("Microtask queue", "#2", "Macrotask queue", "#3", "#4")
        .doesNotContain("nextTick", "poll");
  }

  @Test
  void shortExercisesShareAPageAndNoneIsBroken() {
    PrintedExercise one = exercise(TICK);
    Worksheet sheet = sheetOf(one, one, one);

    assertThat(sheet.pagesOfExercises()).isEqualTo(2);
    assertThat(words(sheet, 0, 1)).contains("1. Title", "2. Title");
    assertThat(asked(sheet)).containsOnlyOnce("Name").noneMatch(text -> text.contains("continued"));
  }

  @ParameterizedTest
  @CsvSource({"A4, en", "LETTER, vi"})
  void aHugeProgramFlowsOnWithinTheMarginsAndSaysWhatIsCut(Paper paper, String language) {
    Narrator narrator = new Narrator(Locale.forLanguageTag(language));
    String text =
        IntStream.range(0, 250)
            .mapToObj(i -> "queueMicrotask(() => console.log('" + "word ".repeat(i % 50) + "'));\n")
            .collect(Collectors.joining());
    PrintedExercise huge =
        exercise(
            text,
            LessonWords.marked("`a`, b ".repeat(60), "c".repeat(900)),
            Settings.DEFAULT,
            narrator);
    Worksheet sheet = new Worksheet("Quiz", List.of(huge), paper, StageDetail.FULL, narrator);

    for (int index = 0; index < sheet.count(); index++) {
      PageLayout page = sheet.layout(index);
      assertThat(Legibility.faults(page.shapes(), page.width() - 44, page.height() - 38)).isEmpty();
    }
    Phrases words = narrator.phrases();
    assertThat(key(sheet))
        .contains(
            words.text("worksheet.continued", "Title"),
            words.text("picture.more-lines", 10),
            words.text("picture.more-lines", 190),
            words.text("worksheet.more-callbacks", 226));
  }
}
