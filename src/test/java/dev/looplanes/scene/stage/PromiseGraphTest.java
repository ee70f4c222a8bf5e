package dev.looplanes.scene.stage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.analysis.promise.PromiseHistories;
import dev.looplanes.export.Java2dFonts;
import dev.looplanes.export.Legibility;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.narration.Names;
import dev.looplanes.narration.Narrator;
import dev.looplanes.scene.draw.Palette;
import dev.looplanes.scene.draw.Point;
import dev.looplanes.scene.draw.Rect;
import dev.looplanes.scene.draw.Shape;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.draw.Typesetter;
import dev.looplanes.scene.stage.layout.StageRoom;
import dev.looplanes.scene.stage.layout.StageType;
import dev.looplanes.scene.stage.state.Move;
import dev.looplanes.scene.stage.state.StageDetail;
import dev.looplanes.scene.stage.state.StageReader;
import dev.looplanes.scene.stage.state.Zone;
import dev.looplanes.simulation.Runs;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Trace;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PromiseGraphTest {
  private static final String SLEEP =
      "const sleep = (ms) => new Promise((r) => setTimeout(r, ms));\n";
  private static final Narrator NARRATOR = new Narrator(Locale.ENGLISH);
  private static final Typesetter TYPESETTER = new Typesetter(new Java2dFonts());
  private static final StageRoom ROOM = StageRoom.amongText(1000, 620, 16);

  private static List<StageFrame> frames(Trace trace, StageRoom room) {
    StageScene.Sized stage =
        new StageScene(
                trace,
                StageDetail.FULL,
                StageType.DESK,
                new Sheet(NARRATOR, Palette.LIGHT, TYPESETTER))
            .within(room);
    return IntStream.range(0, trace.steps().size())
        .mapToObj(step -> stage.frameAt(step, true))
        .toList();
  }

  private static List<Element> nodes(StageFrame frame) {
    return frame.elements().stream()
        .filter(
            element ->
                element.subject() instanceof Element.OfChip of && of.zone().equals(Zone.PROMISES))
        .toList();
  }

  /** What the graph says at each step at which that changes. */
  private static List<List<String>> pictures(String program) {
    return pictures(Runs.run(program));
  }

  private static List<List<String>> pictures(Trace trace) {
    List<List<String>> pictures = new ArrayList<>();
    for (StageFrame frame : frames(trace, ROOM)) {
      List<String> said =
          nodes(frame).stream()
              .map(node -> ((Element.OfChip) node.subject()).description())
              .toList();
      if (pictures.isEmpty() || !said.equals(pictures.get(pictures.size() - 1))) {
        pictures.add(said);
      }
    }
    return pictures;
  }

  private static List<String> statesOf(String name, List<List<String>> pictures) {
    return pictures.stream()
        .flatMap(List::stream)
        .filter(said -> said.startsWith(name + " · "))
        .map(said -> said.substring(name.length() + 3))
        .distinct()
        .toList();
  }

  @Test
  void aHandlerIsInThePictureBeforeItIsQueued() {
    List<List<String>> pictures =
        pictures(
            "const a = Promise.resolve(1);\na.then(function f(n) { return n + 1; }).then(function g() {});");

    assertThat(pictures)
        .contains(List.of("a · fulfilled: 1", "then f · queued", "then g · not queued yet"));
    assertThat(statesOf("then f", pictures)).containsExactly("queued", "running", "fulfilled: 2");
    assertThat(pictures.get(pictures.size() - 1)).doesNotContain("a · fulfilled: 1");
  }

  @Test
  void aThenWithTwoHandlersIsNamedAfterBoth() {
    assertThat(
            statesOf(
                "then ok / fail",
                pictures("Promise.reject(1).then(function ok() {}, function fail() {});")))
        .contains("running");
  }

  @Test
  void aPromiseReturnedFromThenLocksTheOuterOne() {
    List<List<String>> pictures =
        pictures(
            SLEEP
                + "Promise.resolve().then(function f() { return sleep(50); }).then(function g() {});");

    assertThat(pictures)
        .anySatisfy(
            picture ->
                assertThat(picture)
                    .contains(
                        "then f · locked to sleep(50)",
                        "sleep(50) · pending",
                        "timer, which will settle sleep(50)",
                        "then g · not queued yet"));
  }

  @Test
  void returnLocksWhereReturnAwaitPauses() {
    List<List<String>> pictures =
        pictures(
            SLEEP
                + """
        async function plain() { return sleep(5); }
        async function awaited() { return await sleep(5); }
        plain(); awaited();
        """);

    assertThat(statesOf("plain()", pictures))
        .containsExactly("running", "locked to sleep(5)", "fulfilled");
    assertThat(statesOf("awaited()", pictures))
        .containsExactly("running", "paused at line 3", "queued", "fulfilled");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      all | has 0 of 3; has 1 of 3; rejected: no
      allSettled | 0 of 3 settled; 1 of 3 settled; 2 of 3 settled; fulfilled: [{…}, {…}, {…
      any | 0 of 3 rejected; fulfilled: 7
      race | wants first of 3; fulfilled: 7
      """)
  void aCombinatorSaysHowFarItHasGot(String method, String states) {
    List<List<String>> pictures =
        pictures(
            SLEEP
                + "const bad = sleep(5).then(() => { throw new Error('no'); });\nPromise."
                + method
                + "([7, bad, sleep(20)]).catch(() => {});");

    assertThat(statesOf("Promise." + method, pictures))
        .map(state -> state.replaceAll("…+$", "…"))
        .containsExactly(states.split("; "));
  }

  @Test
  void aRejectionPassesHandlersAndStandsOutIfNobodyTakesIt() {
    Trace trace =
        Runs.run("Promise.reject(new Error('boom')).then(function f() {}).then(function g() {});");
    List<List<String>> pictures = pictures(trace);

    assertThat(statesOf("then f", pictures)).containsExactly("passes it on", "skipped, rejected");
    assertThat(statesOf("then g", pictures))
        .containsExactly("not queued yet", "passes it on", "unhandled: boom");
    assertThat(nodes(frames(trace, ROOM).get(trace.steps().size() - 2)))
        .anyMatch(node -> ((Element.OfChip) node.subject()).description().contains("unhandled"));
  }

  @Test
  void aRejectionThatIsHandledInTimeIsNeverCalledUnhandled() {
    assertThat(
            statesOf(
                "p",
                pictures("const p = Promise.reject(1);\nqueueMicrotask(() => p.catch(() => {}));")))
        .containsExactly("rejected: 1");
    assertThat(
            statesOf(
                "p",
                pictures(
                    "process.on('unhandledRejection', () => {}); const p = Promise.reject(1);\nsetTimeout(() => p.catch(() => {}));")))
        .containsExactly("unhandled: 1", "rejected: 1");
  }

  @Test
  void aJobTravelsFromThePromiseThatHasSettled() {
    Trace trace =
        Runs.run(SLEEP + "(async function main() { await sleep(5); })().then(function f() {});");
    StageReader reader = new StageReader(trace, StageDetail.FULL, NARRATOR);
    Names names = NARRATOR.names(trace);
    List<StageFrame> frames = frames(trace, ROOM);
    List<String> sources = new ArrayList<>();
    for (StageFrame frame : frames) {
      if (reader.at(frame.step(), true).move() instanceof Move.Release release) {
        Element source =
            nodes(frame).stream()
                .filter(node -> node.id().equals("promise " + release.promise()))
                .findFirst()
                .orElseThrow();
        assertThat(frame.paths().get(release.chip()).at(0).distanceTo(source.place().centre()))
            .isLessThan(0.01);
        sources.add(names.of(names.promises().of(release.promise()).orElseThrow()));
      }
    }

    assertThat(sources).containsExactly("sleep(5)", "main()");
  }

  @Test
  void theRuntimesOwnPromisesAreHiddenAndThoseThatItHandsOverAreNamed() {
    List<List<String>> pictures =
        pictures(
            """
        const fs = require('fs/promises');
        (async function main() { await fs.stat('.'); await (await fetch('https://example.com')).text(); })();
        """);

    assertThat(
            pictures.stream()
                .flatMap(List::stream)
                .map(said -> said.split(" · ", -1)[0])
                .distinct())
        .containsExactlyInAnyOrder(
            "main()",
            "fs.stat('.')",
            "pool job, which will settle fs.stat('.')",
            "fetch('https://examp…')",
            "socket, which will settle fetch('https://examp…')",
            "text()");
  }

  @Test
  void aPromiseThatNothingSettlesIsLeftAtTheEnd() {
    List<List<String>> pictures =
        pictures(
            "const gate = new Promise(() => {});\nasync function job() { await gate; }\njob().then(function f() {});");

    assertThat(pictures.get(pictures.size() - 1))
        .containsExactly("gate · never settles", "job() · paused at line 2", "then f · never runs");
  }

  @Test
  void likeOnesFoldIntoACount() {
    assertThat(
            pictures(
                SLEEP
                    + "async function job(n) { await sleep(n); }\nPromise.all([1, 2, 3, 4, 5, 6].map(job));"))
        .anySatisfy(
            picture ->
                assertThat(picture)
                    .contains("job(…) × 6 · 4 pending · 2 fulfilled", "Promise.all · has 2 of 6"));
  }

  @Test
  void aMillionPromisesLeaveFewFactsAndAreCountedExactly() {
    Trace trace =
        Runs.run(
            """
        async function one() { await null; }
        async function main() { for (let n = 0; n < 100; n++) await Promise.all(Array.from({ length: 10000 }, one)); }
        main();
        """);
    PromiseHistories promises = NARRATOR.names(trace).promises();
    Span code =
        promises.all().stream()
            .filter(promise -> promise.made().label().equals("one()"))
            .findFirst()
            .orElseThrow()
            .made()
            .code();

    assertThat(trace.ending()).containsInstanceOf(Ending.RanDry.class);
    assertThat(promises.countOf(code, trace.steps().size() - 1)).contains(1_000_000);
    assertThat(trace.journal().promises()).hasSizeLessThan(10_000);
    assertThat(trace.journal().callbacks()).hasSizeLessThan(10_000);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "let p = sleep(1); for (let i = 0; i < 3; i++) p = p.then(() => sleep(i)).catch(() => {}).finally(() => {});",
        "const a = sleep(1); const b = a.then(() => 1); const c = a.then(() => 2); Promise.all([a, b, c]).then(() => Promise.race([b, sleep(2)]));",
        "const a = sleep(1).then(() => b); const b = sleep(2).then(() => a); (async () => { await a; })();",
        "async function* g() { for (let i = 0; i < 3; i++) yield sleep(i); } (async () => { for await (const n of g()) await n; })();",
        "class Own extends Promise {} Own.resolve({ then(go) { setImmediate(go); } }).then(() => sleep(1));",
        "async function down(n) { return n === 0 ? sleep(1) : await down(n - 1); } down(6).then(() => down(1));"
      })
  void nothingJumpsOrOverlapsInAnyRoom(String program) {
    Trace trace = Runs.run(SLEEP + program);
    for (StageRoom room : List.of(ROOM, StageRooms.DESK, StageRoom.amongText(420, 260, 13.5))) {
      Map<String, Rect> places = new HashMap<>();
      for (StageFrame frame : frames(trace, room)) {
        List<Element> nodes = nodes(frame);
        for (Element node : nodes) {
          assertThat(places.computeIfAbsent(node.id(), id -> node.place())).isEqualTo(node.place());
          assertThat(nodes).filteredOn(other -> other.place().overlaps(node.place())).hasSize(1);
        }
        List<Shape> seen =
            new StageFrame(
                    0,
                    frame.elements().stream()
                        .filter(element -> !element.id().equals("track"))
                        .toList(),
                    Map.of())
                .shapesAt(new Point(0, 0));
        assertThat(Legibility.faults(seen, room.width(), room.height()))
            .as("step %d in %s", frame.step() + 1, room)
            .isEmpty();
      }
      assertThat(places).isNotEmpty();
    }
  }

  @Test
  void aChainTooLongToShowIsSeenWhereItIsAtWork() {
    Trace trace =
        Runs.run(
            "let p = Promise.resolve();\n"
                + IntStream.range(0, 60)
                    .mapToObj(n -> "p = p.then(function f" + n + "() {});\n")
                    .collect(Collectors.joining()));

    assertThat(statesOf("then f55", pictures(trace))).contains("queued", "running");
  }

  @Test
  void aPromiseStaysLockedWhileAThenableHandsItOn() {
    assertThat(
            statesOf(
                "two()",
                pictures(
                    "async function two() { return { then(go) { go(Promise.reject(3).catch(() => {})); } }; }\ntwo();")))
        .doesNotContain("running")
        .startsWith("locked");
  }
}
