package dev.looplanes.narration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.lessons.LessonRun;
import dev.looplanes.simulation.Runs;
import dev.looplanes.simulation.Settings;
import dev.looplanes.trace.Environment;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.PoolJob;
import dev.looplanes.trace.State;
import dev.looplanes.trace.Step;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.TaskKind;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.Trigger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Between two steps at most one thing changes place, and the sentence names it. */
class OneMoveTest {
  private static final List<Narrator> NARRATORS =
      List.of(new Narrator(Locale.ENGLISH), new Narrator(Locale.forLanguageTag("vi")));

  /** What something is called where it now is. */
  private record Seen(String place, Function<Names, String> name) {}

  static List<LessonRun> lessons() {
    return LessonRun.all();
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("lessons")
  void inEveryLesson(LessonRun run) {
    check(run.trace());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "const fs = require('fs'); for (const f of [__filename, '.']) fs.promises.stat(f).then(() => console.log(f)); fs.readFile(__filename, () => {});",
        "const c = require('crypto'); for (let i = 0; i < 6; i++) c.pbkdf2('p', 's', 1e3, 8, 'sha1', () => console.log(i)); c.pbkdf2Sync('p', 's', 1e5, 8, 'sha1');",
        "Promise.resolve().then(async () => { await null; await new Promise((r) => setTimeout(r)); });",
        "async function* g() { yield 1; } (async () => { for await (const n of g()) console.log(n); })();"
      })
  void inOtherPrograms(String program) {
    check(Runs.run(program));
  }

  @Test
  void whenASocketIsClosedWithAnEventWaiting() {
    Trace trace =
        Runs.run(
"""
const net = require('net');
const server = net.createServer((socket) => { socket.write('a'); client.destroy(); server.close(); }).listen(80);
const client = net.connect(80, '127.0.0.1');
""");

    assertThat(Runs.events(trace, Event.Cleared.class))
        .extracting(cleared -> cleared.task().lane())
        .contains(Lane.POLL);
    check(trace);
  }

  @Test
  void whenAnIdleCallbackAlsoHasATimeout() {
    check(
        Runs.run(
            "requestIdleCallback(() => console.log('a'), { timeout: 500 });",
            Settings.DEFAULT.withRuntime(Environment.BROWSER)));
  }

  private static void check(Trace trace) {
    List<Step> steps = trace.steps();
    List<String> faults = new ArrayList<>();
    for (int index = 1; index < steps.size(); index++) {
      Step step = steps.get(index);
      assertThat(step.state().at()).isGreaterThanOrEqualTo(steps.get(index - 1).state().at());
      if (movesMany(step.event()) || steps.get(index - 1).event() instanceof Event.Threw) {
        continue;
      }
      Map<String, Seen> before = placesAt(steps.get(index - 1).state());
      Map<String, Seen> after = placesAt(step.state());
      List<Seen> moved = moved(before, after, step.event());
      for (Narrator narrator : NARRATORS) {
        String sentence = narrator.reason(trace, index).text();
        if (moved.size() > 1
            || sentence.length() > Narrator.LONGEST_REASON
            || moved.stream()
                .anyMatch(one -> !mentions(sentence, one.name.apply(narrator.names(trace))))) {
          faults.add(
              index
                  + " "
                  + moved.stream()
                      .map(one -> one.name.apply(narrator.names(trace)) + " " + one.place)
                      .toList()
                  + ": "
                  + sentence);
        }
      }
    }
    assertThat(faults).isEmpty();
  }

  private static boolean mentions(String sentence, String name) {
    return sentence.toLowerCase(Locale.ROOT).contains(name.toLowerCase(Locale.ROOT));
  }

  /** A paint shows every change at once. */
  private static boolean movesMany(Event event) {
    return event instanceof Event.Folded
        || event instanceof Event.Ended
        || event instanceof Event.Painted;
  }

  private static List<Seen> moved(Map<String, Seen> before, Map<String, Seen> after, Event event) {
    List<Seen> come =
        after.entrySet().stream()
            .filter(
                now ->
                    !before.containsKey(now.getKey())
                        || !before.get(now.getKey()).place.equals(now.getValue().place))
            .map(Map.Entry::getValue)
            .toList();
    List<Seen> gone =
        before.entrySet().stream()
            .filter(was -> !after.containsKey(was.getKey()))
            .map(Map.Entry::getValue)
            .toList();
    boolean goesOnAsAnother =
        come.size() == 1
            && gone.size() == 1
            && switch (gone.get(0).place) {
              case "trip" -> true;
              case "stack" -> event instanceof Event.Finished finished && finished.pause() != null;
              default ->
                  event instanceof Event.Queued queued
                      && queued.cause() == Event.Queued.Cause.REFRESH;
            };
    return goesOnAsAnother ? come : Stream.concat(come.stream(), gone.stream()).toList();
  }

  private static Map<String, Seen> placesAt(State state) {
    Map<String, Seen> places = new HashMap<>();
    BiConsumer<String, Seen> once =
        (key, seen) -> assertThat(places.put(key, seen)).as("%s is in two places", key).isNull();
    state
        .backlog()
        .lanes()
        .forEach(
            (lane, tasks) ->
                tasks
                    .first()
                    .forEach(
                        task ->
                            once.accept(
                                keyOf(task), new Seen(lane.name(), names -> names.of(task)))));
    for (PoolJob job : state.backlog().poolJobs().first()) {
      once.accept(
          "task " + job.task(),
          new Seen(job.onThread() ? "thread" : "pool queue", names -> names.of(job)));
    }
    state
        .parked()
        .first()
        .forEach(
            function ->
                once.accept(
                    "call " + function.id(), new Seen("parked", names -> names.of(function))));
    Task running = state.running();
    if (running != null && !places.containsKey(keyOf(running))) {
      places.put(
          keyOf(running),
          new Seen(
              running.kind() == TaskKind.IO_TRIP ? "trip" : "stack", names -> names.of(running)));
    }
    return places;
  }

  private static String keyOf(Task task) {
    return task.trigger() instanceof Trigger.Await await
        ? "call " + await.function().id()
        : "task " + task.id();
  }
}
