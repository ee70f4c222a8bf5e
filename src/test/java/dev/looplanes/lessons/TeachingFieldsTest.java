package dev.looplanes.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.js.syntax.Source;
import dev.looplanes.simulation.SearchedProgram;
import dev.looplanes.simulation.Simulation;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Trace;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TeachingFieldsTest {
  private static final Locale VIETNAMESE = Locale.forLanguageTag("vi");
  private static final String PROGRAM =
      """
      setTimeout(() => console.log('late'), 10);
      for (const n of [1, 2]) queueMicrotask(() => console.log('micro', n));
      require('fs').stat('.', () => {});
      """;

  private static Lesson lesson(String program, String fields) {
    return Lesson.of(
        "id",
        new Source(
            "main.js", program + "\n/* lesson\ntitle: T\n" + fields.replace("¶", "\n") + "\n*/"));
  }

  private static Trace run(Lesson lesson) {
    return new Simulation().run(lesson.program(), lesson.needs().settings());
  }

  @Test
  void proseKeepsParagraphsAndLists() {
    Lesson lesson =
        lesson("", "explanation: One\n  two.\n\n  Three:\n  - a\n    b\n  2. c\n\nquestion: Q");

    assertThat(lesson.explanation().in(Locale.ENGLISH))
        .isEqualTo("One two.\n\nThree:\n• a b\n2. c");
  }

  @Test
  void eachChoiceHasItsOwnTranslationAndReason() {
    Lesson lesson =
        lesson(
            "", "wrong: a¶wrong.vi: á¶because: no¶because.vi: không¶wrong: b¶right: c¶right.vi: ç");

    assertThat(((Exercise.Choosing) lesson.exercise()).choices())
        .map(
            choice ->
                choice.words().in(VIETNAMESE) + choice.reason().in(VIETNAMESE) + choice.isRight())
        .containsExactly("ákhôngfalse", "bfalse", "çtrue");
    assertThat(lesson.questionToPrint(VIETNAMESE)).isEqualTo("\n1. á\n2. b\n3. ç");
    assertThat(lesson.answerToPrint(Locale.ENGLISH)).isEqualTo("3. c");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      ask: guess | BAD_EXERCISE
      wrong: a¶wrong: b | BAD_CHOICES
      goal: is fast | BAD_GOAL
      stop: step 4 | BAD_STOP
      stop: enters hall | BAD_STOP
      stop: queues console.log | STOP_NOT_IN_PROGRAM
      stop: end¶look: moon | UNKNOWN_LOOK
      caption: Hello | STRAY_FIELD
      view: tiny | UNKNOWN_VIEW
      """)
  void aMistakeIsNamedAndTheProgramStillRuns(String fields, Mistake.Kind kind) {
    Lesson lesson = lesson(PROGRAM, fields);

    assertThat(lesson.mistakes()).map(Mistake::kind).containsExactly(kind);
    assertThat(lesson.mistakes()).noneMatch(Mistake::castsDoubtOnTheRun);
    assertThat(lesson.exercise()).isEqualTo(new Exercise.Unmarked());
  }

  @Test
  void anOrdinaryCommentAboutAGoalIsNoLesson() {
    assertThat(
            Lesson.of("id", new Source("main.js", "f();\n// Lesson 3\n// goal: learn promises\n"))
                .isPlain())
        .isTrue();
  }

  @Test
  void askingForTheOrderIsEnoughToMakeALesson() {
    assertThat(Lesson.of("id", new Source("main.js", "f();\n/* lesson\nask: order\n*/")).exercise())
        .isEqualTo(new Exercise.Ordering());
  }

  @Test
  void stopsFollowTheCodeThroughAnEdit() {
    String stops =
        "stop: prints late¶stop: 2nd starts queueMicrotask(¶look: microtask¶stop: prints never";
    for (String program : List.of(PROGRAM, "console.log('new');\n\n" + PROGRAM)) {
      Lesson lesson = lesson(program, stops);
      Trace trace = run(lesson);
      List<LectureStop.Placed> placed = LectureStop.placeAll(lesson.stops(), trace);

      assertThat(placed)
          .map(one -> one.stop().look())
          .containsExactly(new Look.AtLane(Lane.MICROTASK), Look.Area.NOWHERE);
      assertThat(((Event.Started) trace.steps().get(placed.get(0).step()).event()).number())
          .isEqualTo(3);
      assertThat(((Event.Printed) trace.steps().get(placed.get(1).step()).event()).output().plain())
          .isEqualTo("late");
    }
  }

  @Test
  void theCueThatNamesAStepLeadsBackToIt() {
    Trace trace = run(lesson(PROGRAM, ""));
    int named = 0;
    for (int step = 0; step < trace.steps().size(); step++) {
      Cue cue = Cue.naming(trace, step).orElse(null);
      if (cue != null) {
        named++;
        assertThat(Cue.parse(cue.text()).orElseThrow().stepIn(trace)).hasValue(step);
      }
    }
    assertThat(named).isGreaterThanOrEqualTo(trace.steps().size() - 2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      prints a, b | log('a'); setImmediate(log, 'b') | MET
      prints a, b | setImmediate(log, 'a'); setTimeout(log, 0, 'b') | MISSED
      prints a, b | log('a') | MISSED
      prints a, b | log('a'); log('b'); throw 1 | MISSED
      prints a | log('a'); new Proxy({}, {}) | UNKNOWN
      prints¶  a, b¶  c | log('a, b'); log('c') | MET
      no timer is over 10 ms late | setTimeout(log, 5); block(8) | MET
      no timer is over 10 ms late | setTimeout(log, 5); block(30) | MISSED
      the process exits | setTimeout(log, 5) | MET
      the process exits | require('net').createServer().listen(1) | MISSED
      ends within 50 ms | setTimeout(log, 60) | MISSED
      ends within 1 s | setTimeout(log, 60) | MET
      no findings | (async () => { await new Promise(() => {}) })() | MISSED
      /a answers within 20 ms¶request: GET /a | serve((res) => res.end()) | MET
      /a answers within 20 ms¶request: GET /a | serve((res) => { block(30); res.end() }) | MISSED
      /a answers within 20 ms¶request: GET /a | serve((res) => res.writeHead(500).end()) | MISSED
      """)
  void aGoalMustHoldInEveryOrder(String goal, String program, GoalCheck.Status status) {
    String helpers =
        """
        const log = console.log;
        const block = (ms) => { const end = Date.now() + ms; while (Date.now() < end); };
        const serve = (f) => require('http').createServer((req, res) => f(res)).listen(3000);
        """;

    assertThat(check(lesson(helpers + program, "goal: " + goal)).results())
        .map(GoalCheck.Result::status)
        .containsExactly(status);
  }

  @Test
  void codeThatMustStayDoesNotCountInAComment() {
    String fields = "goal: the process exits¶keep: f('a');";

    assertThat(check(lesson("const f = String; f( \"a\" )", fields)).isSolved()).isTrue();
    assertThat(check(lesson("// f('a');", fields)).lost()).containsExactly("f('a');");
  }

  @Test
  void anEllipsisInCodeThatMustStayIsAnyCode() {
    String fields = "goal: the process exits¶keep: if (1) { … String(2) … }";

    assertThat(check(lesson("if (1) { 5; String(2); 6 }", fields)).lost()).isEmpty();
    assertThat(check(lesson("String(2); if (1) {}", fields)).lost()).hasSize(1);
  }

  private static GoalCheck check(Lesson lesson) {
    return GoalCheck.of(
        (Exercise.Fixing) lesson.exercise(),
        SearchedProgram.explore(new Simulation(), lesson.program(), lesson.needs().settings()));
  }
}
