package dev.looplanes.narration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.lessons.Course;
import dev.looplanes.lessons.Lesson;
import dev.looplanes.lessons.LessonRun;
import dev.looplanes.simulation.Runs;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.State;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.Variable;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamesTest {
  private static final String SLEEP =
      "const sleep = (ms) => new Promise((r) => setTimeout(r, ms));";

  private final Narrator narrator = new Narrator(Locale.ENGLISH);

  /** Of the callbacks after the main script, in the order in which they run. */
  private List<String> callbacks(Trace trace) {
    return Runs.events(trace, Event.Started.class).stream()
        .skip(1)
        .map(started -> narrator.names(trace).of(started.task()))
        .toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " ==> ",
      quoteCharacter = '"',
      textBlock =
          """
      setTimeout(function late() {}) ==> late
      setTimeout(() => { let a; console.log('x'); }) ==> log('x')
      function job(n) {} setTimeout(job, 1, 'a'); setTimeout(job.bind(null, 2)) ==> job('a') | job(2)
      for (let i = 0; i < 2; i++) setTimeout(() => console.log(i)) ==> log(0) | log(1)
      for (var i = 0; i < 2; i++) setTimeout(() => console.log(i)) ==> log(i) | log(i)
      let n = 1; setTimeout(() => console.log(n)); n++ ==> log(n)
      const who = 'An'; setTimeout(() => console.log(`hi ${who}`, 'to ' + who)) ==> log('hi An', 'to An')
      Promise.resolve(3).then(console.log) ==> log(3)
      sleep(50) ==> sleep(50)
      function get(id) { return new Promise((ok) => setTimeout(() => ok(id), 4)) } get(7) ==> get(7)
      new Promise((r) => setTimeout(r, 3)) ==> setTimeout(r, 3)
      require('timers/promises').setTimeout(5) ==> setTimeout(5)
      const t = require('timers/promises'); async function f(n) { await t.setTimeout(5) } f(1) ==> f(1): setTimeout(5) | rest of f(1)
      async function f() { console.log('a'); await 0; console.log('b') } f() ==> f(): log('b')
      (async () => { console.log('a'); await 0; console.log('b'); await 0 })() ==> log('b') | after await 0
      async function f(n) { await 0; console.log('all done') } f('a'); f('b') ==> rest of f('a') | rest of f('b')
      async function f() { await 0; if (f) console.log('a') } f() ==> rest of f()
      async function f() { try { await Promise.reject(); console.log('no') } catch {} } f() ==> rest of f()
      Promise.all(['a']) ==> Promise.all takes 'a'
      setTimeout(() => console.log('this is a rather long line')) ==> log('this is a…')
      for (const n of ['one', 'two']) setTimeout(() => console.log(`the line that is called ${n}`)) ==> log('the line…called one') | log('the line…called two')
      """)
  void aCallbackGoesByWhatALearnerWouldCallIt(String program, String names) {
    assertThat(String.join(" | ", callbacks(Runs.run(SLEEP + program)))).isEqualTo(names);
  }

  @Test
  void aCallKeepsItsArgumentsOnTheStackAndWhileParked() {
    Trace trace =
        Runs.run(
            SLEEP + "async function load(name, ms) { name = ''; await sleep(ms); } load('b', 50);");
    Names names = narrator.names(trace);
    State setting =
        trace.steps().stream()
            .filter(step -> step.event() instanceof Event.Queued)
            .findFirst()
            .orElseThrow()
            .state();

    assertThat(setting.stack().first())
        .extracting(frame -> names.of(frame))
        .containsExactly(
            "setTimeout(r, 50)",
            "executor",
            "new Promise(…)",
            "sleep(50)",
            "load('b', 50)",
            "main.js");
    assertThat(Runs.events(trace, Event.Parked.class))
        .extracting(parked -> names.of(parked.function()))
        .containsExactly("load('b', 50)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " ==> ",
      quoteCharacter = '"',
      textBlock =
          """
      fs.stat('.', f) ==> stat
      fs.stat('.', f); fs.stat('..', f) ==> stat '.' | stat '..'
      fs.stat('.', f); fs.stat('.', f) ==> stat (1) | stat (2)
      """)
  void poolJobsCanBeToldApart(String calls, String names) {
    Trace trace = Runs.run("const fs = require('fs'); function f() {}" + calls);

    assertThat(
            trace.otherThreads().poolJobs().stream()
                .map(narrator.names(trace)::of)
                .collect(Collectors.joining(" | ")))
        .isEqualTo(names);
  }

  @Test
  void noNameComesFromTheRuntimesOwnCode() {
    Trace trace =
        Runs.run(
            "new (require('stream').Writable)({ write(x, _, cb) { setTimeout(cb, 50); } }).write('a');");

    assertThat(callbacks(trace)).containsExactly("setTimeout(cb, 50)");
  }

  @Test
  void aPrivateNameIsNoVariable() {
    Trace trace =
        Runs.run(
            "class C { #n = 1; inc() { const by = 2; this.#n += by; console.log(this.#n); } } new C().inc();");

    assertThat(
            trace.steps().stream()
                .flatMap(step -> step.state().variables().stream())
                .map(Variable::name)
                .distinct())
        .containsExactly("by", "this");
  }

  @Test
  void theLessonsNamesAreShortAndCuttingMakesNoTwoAlike() {
    for (Lesson lesson : Course.bundled().lessons()) {
      Trace trace = LessonRun.of(lesson).trace();
      Names names = narrator.names(trace);
      Map<String, Set<String>> labels =
          Runs.events(trace, Event.Started.class).stream()
              .map(Event.Started::task)
              .filter(task -> !task.kind().isEntry())
              .collect(
                  Collectors.groupingBy(
                      names::of, Collectors.mapping(Task::label, Collectors.toSet())));

      assertThat(labels)
          .as(lesson.id())
          .allSatisfy(
              (name, whole) -> {
                assertThat(name).hasSizeLessThanOrEqualTo(28);
                assertThat(name.contains("…") ? whole.size() : 1).isEqualTo(1);
              });
    }
  }
}
