package dev.looplanes.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.js.syntax.Source;
import dev.looplanes.lessons.Course;
import dev.looplanes.lessons.Lesson;
import dev.looplanes.misconceptions.Misconception;
import dev.looplanes.scene.timeline.Mark;
import dev.looplanes.ui.common.Command;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class QuestionFlowTest extends WindowRig {
  /** What would tell that it is a race, and that it crashes. */
  private List<String> giveaways() {
    Workspace workspace = window.workspace();
    List<String> seen = new ArrayList<>();
    Stream.of("#verdict", "#findings", "#run-bar", ".varies")
        .filter(part -> !shown(part).isEmpty())
        .forEach(seen::add);
    if (shown(".timeline-hint").isEmpty()) {
      seen.add("timeline");
    }
    if (!workspace.races.mark().getValue().equals(Mark.NONE)) {
      seen.add("fork");
    }
    if (workspace.editor.marksOf(workspace.document.entry()).getValue().error() != null) {
      seen.add("underline");
    }
    return seen;
  }

  @Test
  void nothingGivesAChoiceAwayUntilItIsMade() {
    Workspace workspace = window.workspace();
    ask(FixedLessons.named("choice"));
    await(() -> assertThat(workspace.races.found().get()).isNotNull());
    onUi(
        () ->
            workspace.playback.goTo(
                workspace.playback.moment().get().trace().outputs().get(1).step()));
    await(() -> assertThat(texts(".printed")).hasSize(2));
    await(() -> assertThat(giveaways()).isEmpty());

    strike(Command.TO_START);
    await(() -> assertThat(shown(".choice")).hasSize(3));
    press(KeyCode.DIGIT1);
    await(() -> assertThat(text(".choice-reason")).isEqualTo("Not if the script is quick."));
    await(() -> assertThat(giveaways()).isEmpty());
    click("#choice-3");
    await(() -> assertThat(text(".lesson-card .sentence")).isEqualTo("It is a race."));
    await(() -> assertThat(shown("#lesson-solved .solved")).hasSize(1));
    onUi(
        () ->
            workspace.playback.goTo(
                workspace.playback.moment().get().trace().outputs().get(1).step()));
    await(
        () ->
            assertThat(giveaways())
                .contains("#verdict", "#run-bar", ".varies", "timeline", "fork", "underline"));

    ask(FixedLessons.named("choice"));
    onUi(() -> editor().insertText(0, ")"));
    strike(Command.LEAVE_EDITOR);
    await(() -> assertThat(giveaways()).containsExactly("#run-bar", "underline"));

    ask(FixedLessons.named("settled-twice"));
    await(() -> assertThat(workspace.races.found().get()).isNotNull());
    await(() -> assertThat(giveaways()).isEmpty());
    strike(Command.TO_END);
    await(() -> assertThat(giveaways()).contains("#findings"));
  }

  @Test
  void aTaskThatIsFixedLeadsOnToTheNextLesson() {
    Lesson task = Course.bundled().lesson("fix-first-steps");
    ask(task);
    await(() -> assertThat(text("#page-experiment")).isEqualTo("Hint"));

    paste(task.experiment().program().text() + "\n// in my own words");

    await(() -> assertThat(text(".goals-heading")).startsWith("Fixed!"));
    await(() -> assertThat(text(".onward .button")).isEqualTo("Next lesson"));
  }

  @Test
  void anOrderIsAnsweredBesideTheRunAndItsMisconceptionIsNamed() {
    List<List<Misconception>> diagnoses = new ArrayList<>();
    onUi(
        () -> window.workspace().predict.onDiagnosed((guess, matching) -> diagnoses.add(matching)));
    ask(FixedLessons.named("order"));
    await(
        () ->
            assertThat(Stream.of("#cards", "#code", "#timeline", "#play"))
                .allMatch(part -> shown(part).size() == 1));
    arrange("script", "timeout", "then");
    await(
        () ->
            assertThat(text("#mark .sentence"))
                .startsWith("That is what would print if")
                .contains("You put timeout here"));
    await(
        () ->
            assertThat(diagnoses)
                .singleElement()
                .matches(matching -> matching.contains(Misconception.ONE_QUEUE)));
    await(() -> assertThat(shown("#guess-lesson")).hasSize(1));

    press(KeyCode.ENTER);
    arrange("then", "timeout", "script");
    await(() -> assertThat(diagnoses).hasSize(2).last().matches(List::isEmpty));
    await(() -> assertThat(text("#mark .sentence")).startsWith("You put then here"));
    await(() -> assertThat(shown("#guess-lesson")).isEmpty());

    click("#guess-done");
    strike(Command.TO_START);
    await(
        () ->
            assertThat(texts(".guess-card .printed")).containsExactly("then", "timeout", "script"));
    strike(Command.LEAVE_EDITOR);
    arrange("script", "then", "timeout");
    await(() -> assertThat(shown("#lesson-solved .solved")).hasSize(1));

    // The mark is of this lesson only, and the next one has cards of its own.
    ask(
        Lesson.of(
            "practice:1",
            new Source(
                "1.js",
                "console.log('x');\nconsole.log('y');\n/* lesson\ntitle: Next\nask: order\n*/")));
    await(() -> assertThat(texts(".answer-slot .guess-card .printed")).containsExactly("y", "x"));
  }
}
