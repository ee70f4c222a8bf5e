package dev.looplanes.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.analysis.findings.Finding;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.lessons.Lesson;
import dev.looplanes.lessons.Mistake;
import dev.looplanes.narration.Narrator;
import dev.looplanes.trace.Environment;
import dev.looplanes.trace.Note;
import dev.looplanes.trace.Trace;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What the recorded cases cannot hold of a hidden tab: its races, its sentences and its limits. */
class HiddenTabTest {
  private static Settings hiddenFor(int seconds) {
    return Settings.DEFAULT.withRuntime(Environment.BROWSER).withHiddenSeconds(seconds);
  }

  private static List<String> sentences(Trace trace) {
    Narrator narrator = new Narrator(Locale.ENGLISH);
    return IntStream.range(0, trace.steps().size())
        .mapToObj(step -> narrator.reason(trace, step).text())
        .toList();
  }

  @Test
  void aThrottledTimerIsBlamedOnTheTabAndNotOnTheThread() {
    Trace trace = Runs.run("setTimeout(function late() {}, 600)", hiddenFor(3));

    assertThat(sentences(trace))
        .anyMatch(text -> text.matches("late is due, but the tab is hidden.* 500 ms more\\."))
        .noneMatch(text -> text.contains("busy"));
    assertThat(Finding.allIn(trace)).isEmpty();
  }

  @Test
  void theFrameThatWaitedForTheUserIsNotALateOne() {
    Trace trace = Runs.run("setTimeout(() => document.body.append('a'), 600)", hiddenFor(3));

    assertThat(sentences(trace))
        .anyMatch(text -> text.contains("only now does the user see"))
        .noneMatch(text -> text.contains("dropped"));
    assertThat(Finding.allIn(trace)).isEmpty();
  }

  @Test
  void theBeatOfTheWakeUpsIsARace() {
    String program =
        """
        setTimeout(() => console.log('timer'), 900);
        document.onvisibilitychange = () => console.log(document.visibilityState);
        """;

    assertThat(new Simulation().outcomes(new Source("main.js", program), hiddenFor(1)).all())
        .map(outcome -> outcome.stdout().strip().replace('\n', ' '))
        .containsExactly("hidden timer visible", "hidden visible timer");
  }

  @Test
  void aScriptThatOutlastsTheAbsenceHearsOfBothSwitches() {
    String program =
        """
        setTimeout(() => console.log('timer'), 600);
        document.onvisibilitychange = () => console.log(document.visibilityState);
        setTimeout(() => { const end = Date.now() + 2000; while (Date.now() < end); });
        """;

    assertThat(Runs.stdout(Runs.run(program, hiddenFor(1)))).isEqualTo("hidden\nvisible\ntimer\n");
  }

  @Test
  void aLongAbsenceGetsANote() {
    assertThat(Runs.run("", hiddenFor(10)).notes()).isEmpty();
    assertThat(Runs.run("", hiddenFor(11)).notes())
        .map(Note::kind)
        .containsExactly(Note.Kind.LONG_HIDDEN);
  }

  @Test
  void aLessonGivesWholeSeconds() {
    Lesson lesson = Lesson.of("a", new Source("a.js", "/* lesson\nhide: 3 s\ntry-hide: soon\n*/"));

    assertThat(lesson.needs().settings().hiddenSeconds()).isEqualTo(3);
    assertThat(lesson.mistakes()).map(Mistake::kind).containsExactly(Mistake.Kind.BAD_HIDE);
  }
}
