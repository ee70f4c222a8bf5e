package dev.looplanes.analysis.time;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.lessons.Course;
import dev.looplanes.lessons.Lesson;
import dev.looplanes.lessons.LessonRun;
import dev.looplanes.simulation.Runs;
import dev.looplanes.simulation.Settings;
import dev.looplanes.trace.Environment;
import dev.looplanes.trace.OtherThreads;
import dev.looplanes.trace.StackFrame;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.Trace;
import java.util.*;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class ProfileTest {
  private static final long MS = 1_000_000;
  private static final String SPIN =
      "function spin(ms) {\n  const end = Date.now() + ms;\n  while (Date.now() < end);\n}\n";

  private static ThreadUse.Callback longest(Profile profile) {
    return profile.uses().stream()
        .filter(ThreadUse.Callback.class::isInstance)
        .map(ThreadUse.Callback.class::cast)
        .max(Comparator.comparingLong(ThreadUse::duration))
        .orElseThrow();
  }

  private static Hotspot hotspot(String program) {
    Profile profile = new Profile(Runs.run(program));
    ThreadUse.Callback run = longest(profile);
    return profile.hotspot(run, run.from(), run.to());
  }

  /** The line on which the blamed function begins, or 0 for the callback itself. */
  private static int blamed(@Nullable StackFrame function) {
    return function == null ? 0 : function.span().line();
  }

  private static Wait waitOf(Trace trace, String name) {
    return new Waits(trace)
        .withSteps().stream()
            .filter(wait -> wait.task().label().equals(name))
            .max(Comparator.comparingLong(Wait::delay))
            .orElseThrow();
  }

  private static Optional<Blocker> blockerOf(Trace trace, String name) {
    Wait wait = waitOf(trace, name);
    return Blocker.chiefOf(new Waits(trace).inTheWayOf(wait, 0), wait.delay());
  }

  private static int blamedFor(Trace trace, String name) {
    Wait wait = waitOf(trace, name);
    return blamed(
        new Waits(trace)
            .hotspotOf(blockerOf(trace, name).orElseThrow(), wait.readyAt(), wait.endsAt())
            .orElseThrow()
            .function());
  }

  @Test
  void theInnermostFunctionThatTakesMostOfTheTimeIsBlamed() {
    Hotspot hotspot =
        hotspot(SPIN + "function render() { spin(70); spin(30); }\nsetTimeout(() => render())");

    assertThat(blamed(hotspot.function())).isEqualTo(1);
    assertThat(hotspot.line()).isEqualTo(3);
    assertThat(hotspot.nanos()).isBetween(98 * MS, 101 * MS);
  }

  @Test
  void aHelperThatALoopCallsIsNotBlamedForTheLoop() {
    Hotspot hotspot =
        hotspot(
            """
        const { pbkdf2Sync } = require('crypto');
        function cheap() { for (let i = 0; i < 30; i++) Math.random(); }
        function hashAll() {
          for (let i = 0; i < 40; i++) { cheap(); pbkdf2Sync('a', 'b', 5000, 32, 'sha512'); }
        }
        setTimeout(() => { hashAll(); });
        """);

    assertThat(blamed(hotspot.function())).isEqualTo(3);
  }

  @Test
  void recursionAndOneSlowCallAreBlamedOnTheirFunctions() {
    assertThat(
            blamed(
                hotspot(
                        "\nfunction fib(n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }\nfib(22);")
                    .function()))
        .isEqualTo(2);

    Hotspot regex =
        hotspot(
            "function check(s) {\n  const n = 1;\n  return /^(a+)+$/.test(s);\n}\nsetTimeout(() => { check('a'.repeat(18) + '!'); });");
    assertThat(blamed(regex.function())).isEqualTo(1);
    assertThat(regex.line()).isEqualTo(3);
  }

  @Test
  void aWaitIsBehindWhatRanDuringItAndNotWhatRanBefore() {
    Trace trace =
        Runs.run(
            SPIN
                + """
        function late() { const end = Date.now() + 40; while (Date.now() < end); }
        setTimeout(function job() { spin(200); late(); });
        setTimeout(function early() {}, 20);
        setTimeout(function last() {}, 205);
        """);

    assertThat(waitOf(trace, "early").delay()).isBetween(215 * MS, 225 * MS);
    assertThat(blamedFor(trace, "early")).isEqualTo(1);
    assertThat(blamedFor(trace, "last")).isEqualTo(5);
  }

  @Test
  void noOneCallbackIsBlamedForWhatSeveralShare() {
    Trace trace =
        Runs.run(
            SPIN
                + "process.nextTick(() => spin(30));\n".repeat(3)
                + "setTimeout(function timer() {})");

    assertThat(blockerOf(trace, "timer")).isEmpty();
  }

  @Test
  void aStarvedTimerIsBehindTheFoldedTicks() {
    Trace trace =
        Runs.run(
            """
        const end = Date.now() + 12;
        setTimeout(function timer() {}, 2);
        (function again() { if (Date.now() < end) process.nextTick(again); })();
        """);

    assertThat(blockerOf(trace, "timer").orElseThrow().callbacks())
        .extracting(Task::label)
        .containsExactly("again");
  }

  @Test
  void ioIsReadyWhenItsJobEndsEvenIfTheThreadIsBusy() {
    Trace trace =
        Runs.run(
            SPIN
                + "require('crypto').pbkdf2('a', 'b', 5e4, 32, 'sha512', function hashed() {}); spin(200);");

    assertThat(waitOf(trace, "hashed").readyAt())
        .isEqualTo(trace.otherThreads().poolJobs().get(0).endsAt())
        .isBetween(20 * MS, 80 * MS);
  }

  @Test
  void aCallbackThatAFoldEndsInIsNotCalledLateByItsOwnWork() {
    Trace trace =
        Runs.run(
            SPIN
                + "let n = 0; const t = setInterval(function beat() {\n spin(20);\n if (++n === 14)\n clearInterval(t);\n}, 100);");

    assertThat(new Waits(trace).withSteps().stream().filter(wait -> wait.task().timing() != null))
        .map(Wait::delay)
        .isNotEmpty()
        .allMatch(delay -> delay < 3 * MS);
  }

  @Test
  void aFoldedIntervalIsMostlyAsleep() {
    Profile profile =
        new Profile(
            Runs.run(
                "const t = setInterval(() => {}, 10); setTimeout(() => clearInterval(t), 1000)"));

    assertThat(profile.uses())
        .filteredOn(ThreadUse.Repeats.class::isInstance)
        .map(ThreadUse.Repeats.class::cast)
        .isNotEmpty()
        .allMatch(fold -> fold.busy() < fold.duration() / 50);
  }

  @Test
  void aFrameCallbackIsReadyOnlyOnceItsFrameIsDue() {
    Trace trace =
        Runs.run(
            SPIN + "requestAnimationFrame(function draw() {}); spin(100);",
            Settings.DEFAULT.withRuntime(Environment.BROWSER));

    assertThat(waitOf(trace, "draw").readyAt()).isBetween(16 * MS, 17 * MS);
  }

  @Test
  void aWorkerIsBusyOnlyUntilItIsTerminated() {
    Trace trace =
        Runs.run(
            SPIN
                + """
        const { Worker, isMainThread } = require('worker_threads');
        if (isMainThread) {
          const worker = new Worker(__filename);
          setTimeout(() => worker.terminate(), 200);
          setTimeout(() => {}, 900);
        } else setTimeout(() => spin(500), 50);
        """);
    List<WorkerPeriod> periods =
        WorkerPeriod.allIn(trace, new Profile(trace).end()).getOrDefault(1, List.of());

    assertThat(periods)
        .extracting(WorkerPeriod::activity)
        .containsExactly(
            OtherThreads.Activity.STARTING,
            OtherThreads.Activity.BUSY,
            OtherThreads.Activity.ASLEEP,
            OtherThreads.Activity.BUSY);
    assertThat(periods.get(3).to()).isBetween(200 * MS, 215 * MS);
  }

  @Test
  void inEveryLessonTheThreadDoesOneThingAtATimeAndNeverSleepsOnAReadyCallback() {
    for (Lesson lesson : Course.bundled().lessons()) {
      Trace trace = LessonRun.of(lesson).trace();
      Profile profile = new Profile(trace);
      List<Wait> waits = new Waits(trace).withSteps();
      long free = 0;
      for (ThreadUse use : profile.uses()) {
        assertThat(use.from()).as(lesson.id()).isBetween(free, use.to());
        free = use.to();
        if (use instanceof ThreadUse.Sleep) {
          // Poll's timeout is in whole milliseconds.
          assertThat(waits)
              .as(lesson.id())
              .allMatch(wait -> use.overlap(wait.readyAt(), wait.endsAt()) <= MS);
        }
      }
      assertThat(free).as(lesson.id()).isLessThanOrEqualTo(profile.end());
    }
  }
}
