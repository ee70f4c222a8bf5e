package dev.looplanes.narration;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.analysis.why.KnownOrders;
import dev.looplanes.analysis.why.Topic;
import dev.looplanes.analysis.why.WhyQuestion;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.simulation.Runs;
import dev.looplanes.simulation.Settings;
import dev.looplanes.simulation.Simulation;
import dev.looplanes.simulation.search.Outcomes;
import dev.looplanes.trace.CallbackRun;
import dev.looplanes.trace.Environment;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Trace;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WhyNarratorTest {
  private static final String SLEEP = "const sleep = ms => new Promise(r => setTimeout(r, ms));\n";
  private static final String SPIN =
      "function spin(ms) { const end = Date.now() + ms; while (Date.now() < end); }\n";

  private final Narrator narrator = new Narrator(Locale.ENGLISH);

  private static Trace sample(String name) throws IOException {
    try (InputStream file =
        requireNonNull(WhyNarratorTest.class.getResourceAsStream("/why/" + name))) {
      return Runs.run(new String(file.readAllBytes(), StandardCharsets.UTF_8));
    }
  }

  private static int line(Trace trace, String start) {
    return IntStream.range(0, trace.outputs().size())
        .filter(index -> trace.outputs().get(index).text().startsWith(start))
        .findFirst()
        .orElseThrow();
  }

  private Topic promise(Trace trace, String name) {
    Names names = narrator.names(trace);
    return new Topic.OfPromise(
        names.promises().all().stream()
            .filter(one -> names.of(one).equals(name))
            .findFirst()
            .orElseThrow()
            .id());
  }

  private Topic callback(Trace trace, String name) {
    return new Topic.OfCallback(
        trace.journal().callbacks().stream()
            .map(CallbackRun::task)
            .filter(task -> task.label().equals(name))
            .findFirst()
            .orElseThrow()
            .id());
  }

  private static int first(Trace trace, Class<? extends Event> type) {
    return IntStream.range(0, trace.steps().size())
        .filter(step -> type.isInstance(trace.steps().get(step).event()))
        .findFirst()
        .orElseThrow();
  }

  private List<String> answer(Trace trace, Topic topic, int step, WhyQuestion question) {
    return textsOf(narrator.about(trace, topic, step).answer(question, null));
  }

  private List<String> aboutLine(Trace trace, String start, WhyQuestion question) {
    return answer(trace, Topic.OfLine.of(trace, line(trace, start)), 0, question);
  }

  private static List<String> textsOf(WhyAnswer answer) {
    return answer.lines().stream().map(line -> line.sentence().text()).toList();
  }

  @Test
  void aPausedFunctionIsFollowedDownToItsTimer() {
    Trace trace =
        Runs.run(
            SLEEP
                + "async function load(name, ms) { await sleep(ms); }\nasync function main() { await Promise.all([load('a', 10), load('b', 50)]); }\nmain();");
    int step =
        narrator
            .names(trace)
            .promises()
            .of(((Topic.OfPromise) promise(trace, "load('a', 10)")).id())
            .orElseThrow()
            .settledAt();

    assertThat(answer(trace, promise(trace, "main()"), step, WhyQuestion.WAITING))
        .containsExactly(
            "main() is paused on line 3, where it awaits Promise.all.",
            "Promise.all still needs load('b', 50).",
            "load('b', 50) is paused on line 2, where it awaits sleep(50).",
            "sleep(50) waits for the 50 ms timer on line 1, which is due in 40 ms.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      const p = new Promise(() => {}) | Nothing settles p in this run: it comes from line 1, and neither .*
      const p = new Promise(ok => setTimeout(ok, 50)); setTimeout(process.exit, 5) | The run ends before p is settled.*
      let go; const p = new Promise(ok => go = ok); const q = p.then(() => {}); go(q) | .*This is a ring: p waits for itself.*
      const p = new Promise(ok => setTimeout(function a() { setTimeout(function b() { ok(); }, 9); }, 20)) | p is pending until b settles it. b is not scheduled yet: a has to lead to it. a waits for the 20 ms timer .*
      const p = new Promise(ok => { for (let i = 0; i < 5; i++) require('crypto').pbkdf2('', '', 1e5, 64, 'sha512', function a() { if (i === 4) ok(); }); }) | .*crypto.pbkdf2 on line 1 needs the pool, whose threads are all busy.*
      """)
  void aPendingPromiseEndsInWhatWillSettleItOrThatNothingDoes(String program, String answer) {
    Trace trace = Runs.run(program);

    assertThat(
            String.join(
                " ",
                answer(
                    trace,
                    promise(trace, "p"),
                    first(trace, Event.Finished.class),
                    WhyQuestion.WAITING)))
        .matches(answer);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      node | a(); b() | Both come from the main script
      node | setTimeout(b); a() | The main script leads to b
      node | queueMicrotask(a); queueMicrotask(b) | First in, first out: a joins the microtasks lane before b
      node | Promise.resolve().then(() => Promise.resolve()).then(b); Promise.resolve().then().then(a) | It takes 2 microtasks to reach a, and 4 to reach b
      node | queueMicrotask(b); process.nextTick(a) | The nextTick queue is emptied before the microtasks
      node | queueMicrotask(() => { process.nextTick(b); queueMicrotask(a); }) | Once microtasks are running
      node | process.nextTick(b); queueMicrotask(a); export {} | An ES module's body is itself a microtask
      node | process.nextTick(() => setImmediate(b)); queueMicrotask(a) | Ticks and microtasks all run before the loop's next callback
      node | require('fs').stat('.', () => { setTimeout(b); setImmediate(a); }) | From where it stands, the loop reaches check before timers
      node | setImmediate(b); let n = 0; (function go() { if (++n < 7000) process.nextTick(go); else a(); })() | Ticks and microtasks all run before the loop's next callback
      node | setTimeout(b, 20); setTimeout(a, 10) | a is due at 10 ms, which is 10 ms before b
      node | setTimeout(a, 10); setTimeout(b, 10) | Timers of one delay run in the order in which they are set
      node | queueMicrotask(() => setImmediate(b)); process.nextTick(() => setImmediate(a)) | The nextTick queue is emptied before the microtasks
      node | setTimeout(b, 50); setImmediate(a) | b still waits for the 50 ms timer
      node | require('crypto').pbkdf2('', '', 1e5, 64, 'sha512', b); require('fs').stat('.', a) | The I/O for a is done at
      node | process.on('exit', b); setTimeout(a) | exit is emitted only when the process is about to end
      node | process.on('unhandledRejection', b); Promise.reject(); queueMicrotask(a) | only once no tick or microtask is left
      node10 | setImmediate(() => process.nextTick(b)); setImmediate(a) | Node 10 runs a whole batch of the check lane
      browser | setTimeout(b); queueMicrotask(a) | The microtasks all run before the page's next callback
      browser | setTimeout(b); scheduler.postTask(a, { priority: 'user-blocking' }) | a has a higher priority than b
      browser | requestAnimationFrame(b); setTimeout(a) | b runs only as part of a frame
      browser | requestIdleCallback(b); setTimeout(a) | b runs only when the page is idle
      browser | addEventListener('load', () => queueMicrotask(a)); addEventListener('load', b) | All of an event's listeners run within one task
      browser | setTimeout(b, 1); setTimeout(() => { const end = Date.now() + 9; while (Date.now() < end); setTimeout(a); }) | A due timer joins the queue only between tasks
      """)
  void theRuleThatDecidesTwoLinesIsNamed(String runtime, String program, String rule) {
    Trace trace =
        Runs.run(
            "function a() { console.log('a'); } function b() { console.log('b'); } " + program,
            Settings.DEFAULT.withRuntime(Environment.withId(runtime).orElseThrow()));

    assertThat(Runs.stdout(trace)).isEqualTo("a\nb\n");
    assertThat(aboutLine(trace, "b", WhyQuestion.ORDER).get(0)).contains(rule);
  }

  private List<String> afterTheSearch(String program, String one, String other) {
    Outcomes outcomes = new Simulation().outcomes(new Source("main.js", program), Settings.DEFAULT);
    KnownOrders known =
        new KnownOrders(
            outcomes.all().stream().map(Outcomes.Outcome::console).toList(), outcomes.verdict());
    Trace trace = Runs.run(program);
    return textsOf(
        narrator
            .about(trace, new Topic.OfLine(line(trace, one), line(trace, other)), 0)
            .answer(WhyQuestion.ORDER, known));
  }

  @Test
  void twoLinesThatCanSwapAreARaceAndNoRuleIsGiven() {
    String program =
        "setTimeout(() => console.log('timer', performance.now())); setImmediate(() => console.log('immediate')); console.log('sync');";

    assertThat(
            afterTheSearch(
                "setTimeout(() => console.log('timer', performance.now())); setImmediate(() => console.log('immediate'));",
                "timer",
                "immediate"))
        .satisfies(lines -> assertThat(lines.get(0)).startsWith("This is a race"))
        .satisfies(lines -> assertThat(lines.get(1)).startsWith("In this run"))
        .noneMatch(line -> line.contains("loop reaches"));
    assertThat(afterTheSearch(program, "sync", "immediate").get(1))
        .startsWith("Every possible order");
    assertThat(aboutLine(Runs.run(program), "timer", WhyQuestion.ORDER).get(1))
        .contains("may still be a race");
  }

  @Test
  void aChainGoesThroughIntervalsTripsAndMessagesBackToTheScript() {
    Trace trace =
        Runs.run(
            """
        const { Worker } = require('worker_threads');
        let n = 0;
        const timer = setInterval(function beat() {
          if (++n === 17) { clearInterval(timer); require('fs').readFile(__filename, read); }
        }, 10);
        function read() {
          new Worker("require('worker_threads').parentPort.postMessage(1)", { eval: true })
            .on('message', () => console.log('end'));
        }
        """);

    assertThat(aboutLine(trace, "end", WhyQuestion.CAUSES))
        .containsExactly(
            "The main script runs first.",
            "The main script sets a 10 ms timer on line 3, for beat.",
            "When beat has run, its interval is set again.",
            "This repeats 14 more times.",
            "When beat has run, its interval is set again.",
            "beat starts fs.readFile on line 4. After 4 trips to the pool, its result goes to read.",
            "read listens to Worker, and a message from another thread sets off Worker 'message'.",
            "That prints end.");
  }

  @Test
  void whatTheJournalLacksIsSaidToBeMissing() {
    Trace trace =
        Runs.run(
            "let n = 0;\n(function again() {\n if (++n < 7000) return process.nextTick(again);\n console.log('end');\n})();");

    assertThat(aboutLine(trace, "end", WhyQuestion.CAUSES).get(0))
        .isEqualTo("What leads to again is not recorded.");
    assertThat(aboutLine(trace, "end", WhyQuestion.TIME))
        .anyMatch(line -> line.startsWith("Not recorded"));
  }

  @Test
  void aWaitIsSplitIntoSleepingAndBeingBlocked() {
    Trace trace =
        Runs.run(
            SPIN
                + "setTimeout(function late() {}, 100);\nsetTimeout(function hog() { spin(300); }, 50);");
    WhyAnswer answer =
        narrator.about(trace, callback(trace, "late"), 0).answer(WhyQuestion.TIME, null);

    assertThat(answer.lines().subList(0, 3))
        .map(line -> line.margin() + " " + line.sentence().text())
        .containsExactly(
            "351 ms From when late is asked for until it runs.",
            "251 ms Blocked by spin(300) in hog.",
            "99 ms Sleeping: waiting for the 100 ms timer on line 2.");
  }

  @Test
  void theRequestThatBlocksIsTheOneThatIsBlamed() throws IOException {
    Trace trace = sample("server-blame.js");

    for (String victim : List.of("heartbeat", "sleep(20)", "GET /health")) {
      assertThat(narrator.about(trace, callback(trace, victim), 0).inShort().text())
          .endsWith("behind renderReport() in GET /report.");
    }
    assertThat(aboutLine(trace, "/user", WhyQuestion.TIME).get(1))
        .isEqualTo("Blocked by renderReport() in GET /report.");
    assertThat(Runs.events(trace, Event.Started.class))
        .noneMatch(started -> started.task().label().equals("res.end('ok')"));
  }

  @Test
  void requestsOfOneHandlerAreBlamedEachForItsOwnTime() {
    Trace trace =
        Runs.run(
            SPIN
                + """
        const server = require('http').createServer((req, res) => { spin(req.url === '/a' ? 60 : 70); res.end(); });
        server.listen(0, async () => {
          setTimeout(function late() {}, 40);
          await Promise.all(['/a', '/b'].map(path => fetch(`http://localhost:${server.address().port}${path}`)));
          server.close();
        });
        """);

    assertThat(answer(trace, promise(trace, "Promise.all"), 0, WhyQuestion.TIME))
        .anyMatch(line -> line.endsWith("GET /b."))
        .anyMatch(line -> line.endsWith("GET /a."));
  }

  @Test
  void aLineAfterAFoldIsNotPutBehindWhatRanEarlyInThatFold() throws IOException {
    Trace trace = sample("plimit.js");

    for (int user = 1; user <= 12; user++) {
      assertThat(narrator.about(trace, Topic.OfLine.of(trace, user - 1), 0).inShort().text())
          .isEqualTo(
              "sleep(%d) settles its promise, which queues log('loaded', %d). It waits 0.2 µs, with no callback ahead of it.",
              10 * user, user);
    }
  }

  @Test
  void noAnswerNamesAFunctionOfTheRuntimes() throws IOException {
    Trace trace = sample("stream-names.js");
    List<Sentence> said = new ArrayList<>();
    IntStream.range(0, trace.steps().size())
        .forEach(step -> said.add(narrator.reason(trace, step)));
    for (int index = 0; index < trace.outputs().size(); index++) {
      WhyNarrator why = narrator.about(trace, Topic.OfLine.of(trace, index), 0);
      said.add(why.inShort());
      why.inquiry()
          .questions()
          .forEach(
              question ->
                  why.answer(question, null).lines().forEach(line -> said.add(line.sentence())));
    }

    assertThat(
            said.stream()
                .flatMap(sentence -> sentence.fragments().stream())
                .filter(Sentence.Fragment::code)
                .flatMap(code -> Pattern.compile("[A-Za-z]\\w+").matcher(code.text()).results())
                .map(MatchResult::group)
                .distinct())
        .contains("transform", "setTimeout")
        .allMatch(word -> word.equals("undefined") || trace.source().text().contains(word));
  }

  @Test
  void aLineThatTheRuntimePrintsHasItsCausesToo() {
    Trace trace = Runs.run("setTimeout(function later() { process.emitWarning('careful'); }, 5);");

    assertThat(aboutLine(trace, "(node", WhyQuestion.CAUSES))
        .contains("later leads to a callback of the runtime's own, in the nextTick lane.");
  }

  @Test
  void aSettledPromiseSaysHowAndByWhat() {
    Trace trace =
        Runs.run(
            "const p = new Promise((ok, fail) => setTimeout(function late() { fail('no'); }, 20)); p.catch(() => {});");

    assertThat(
            narrator.about(trace, promise(trace, "p"), trace.steps().size() - 1).inShort().text())
        .isEqualTo("p is rejected with 'no' at 20 ms, by late.");
  }
}
