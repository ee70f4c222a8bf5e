package dev.looplanes.simulation;

import static dev.looplanes.simulation.Servers.REPORTS;
import static dev.looplanes.simulation.Servers.call;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.looplanes.analysis.findings.Finding;
import dev.looplanes.analysis.time.RequestGroup;
import dev.looplanes.analysis.why.Topic;
import dev.looplanes.analysis.why.WhyQuestion;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.lessons.Lesson;
import dev.looplanes.lessons.Mistake;
import dev.looplanes.narration.FindingSentences;
import dev.looplanes.narration.Narrator;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Exchange;
import dev.looplanes.trace.Exchange.Activity;
import dev.looplanes.trace.Exchange.Period;
import dev.looplanes.trace.Exchange.Result;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.Verdict;
import dev.looplanes.trace.traffic.BadTraffic;
import dev.looplanes.trace.traffic.OutsideRequest;
import dev.looplanes.trace.traffic.Traffic;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The orders are what Node 24 printed, called on loopback by a client in another process. */
class OutsideRequestsTest {
  private static final Narrator NARRATOR = new Narrator(Locale.ENGLISH);

  private static long millis(long nanos) {
    return Math.round(nanos / 1e6);
  }

  @Test
  void afterABlockTimersComeFirstAndEachPollAcceptsOneConnection() {
    Trace trace =
        call(
            """
            const http = require('http');
            function renderReport() { const end = Date.now() + 300; while (Date.now() < end); }
            const server = http.createServer((req, res) => {
              console.log('request', req.url);
              setImmediate(() => console.log('immediate', req.url));
              if (req.url === '/report') { setTimeout(() => console.log('timer'), 100); renderReport(); }
              res.on('finish', () => console.log('finish', req.url));
              res.on('close', () => console.log('res close', req.url));
              res.end('ok');
            });
            server.on('connection', (s) => { console.log('connection'); setImmediate(() => console.log('immediate conn')); s.on('end',()=>console.log('end')); s.on('close', () => console.log('close')); });
            server.listen(3000, '127.0.0.1');
            """,
            "GET /report at 50 ms",
            "GET /a at 130 ms",
            "GET /b at 180 ms");

    assertThat(Runs.stdout(trace).replace('\n', ','))
        .isEqualTo(
            "connection,immediate conn,request /report,finish /report,res close /report,"
                + "immediate /report,close,timer,connection,immediate conn,connection,request /a,"
                + "finish /a,res close /a,immediate conn,immediate /a,close,request /b,finish /b,"
                + "res close /b,immediate /b,close,");
  }

  @Test
  void aConnectionTakesItsTurnAmongTheProgramsOwnSocketsByWhenItCame() {
    Trace trace =
        call(
            """
            const net = require('net'), http = require('http');
            const web = http.createServer((req, res) => res.end()).listen(3000);
            web.on('connection', () => console.log('outside'));
            net.createServer((s) => s.on('data', (d) => console.log(String(d)))).listen(3001, () => {
              const a = net.connect(3001), b = net.connect(3001);
              setTimeout(() => {
                a.write('early');
                const end = Date.now() + 600; while (Date.now() < end);
                b.write('late');
              }, 200);
              setTimeout(() => process.exit(), 1200);
            });
            """,
            "GET / at 500 ms");

    assertThat(Runs.stdout(trace).lines()).containsExactly("early", "outside", "late");
  }

  @Test
  void aBodyAndAnAnswerInPiecesComeInNodesOrder() {
    Trace trace =
        call(
            """
            const http = require('http');
            const server = http.createServer(async (req, res) => {
              console.log('request', req.method, req.url);
              process.nextTick(() => console.log('tick'));
              setImmediate(() => console.log('immediate', req.url));
              req.on('close', () => console.log('req close', req.url));
              res.on('finish', () => console.log('finish', req.url));
              if (req.method === 'POST') {
                req.on('data', (d) => console.log('data', String(d))).on('end', () => { console.log('end'); res.end('saved'); });
              } else {
                res.write('a');
                await new Promise((r) => setTimeout(r, 200));
                res.end('b');
                setImmediate(() => console.log('after'));
              }
            });
            server.on('connection', (s) => s.on('end', () => console.log('socket end')).on('close', () => console.log('socket close')));
            server.listen(3000, '127.0.0.1');
            """,
            "GET /slow at 50 ms",
            "POST /p at 130 ms body hello");

    assertThat(Runs.stdout(trace).replace('\n', ','))
        .isEqualTo(
            "request GET /slow,tick,immediate /slow,request POST /p,tick,data hello,end,finish /p,"
                + "req close /p,immediate /p,socket close,finish /slow,req close /slow,after,"
                + "socket close,");
    assertThat(trace.exchanges())
        .extracting(Exchange::body, one -> millis(one.latency()))
        .containsExactly(tuple("ab", 205L), tuple("saved", 0L));
  }

  @Test
  void aRequestArrivesOnTimeDuringABlockAndTheFindingNamesIt() {
    Trace trace = call(REPORTS, "GET /report at 50 ms", "GET /user at 70 ms");

    assertThat(trace.ending()).contains(new Ending.Served());
    assertThat(trace.exchanges().get(1).periods())
        .filteredOn(period -> millis(period.duration()) > 1)
        .extracting(Period::activity, period -> millis(period.to()) / 10)
        .containsExactly(tuple(Activity.WAITING, 35L), tuple(Activity.IO, 47L));
    assertThat(new FindingSentences(NARRATOR, trace).message(Finding.allIn(trace).get(0)).text())
        .contains("The request GET /user, sent at 70 ms, waited 280 ms");
  }

  @Test
  void theAnswerOnTimeNamesTheRequestThatWasKeptWaiting() {
    Trace trace =
        call(
            REPORTS + "server.on('request', (req) => console.log(req.url));",
            "GET /report at 50 ms",
            "GET /health at 70 ms");

    assertThat(
            NARRATOR
                .about(trace, Topic.OfLine.of(trace, 1), trace.outputs().get(1).step())
                .answer(WhyQuestion.TIME, null)
                .lines())
        .map(line -> line.sentence().text())
        .anyMatch(text -> text.contains("request GET /health is kept waiting by renderReport()"));
  }

  @Test
  void aLongSeriesIsMeasuredWithinFoldsAndAHeartbeatDoesNotProlongIt() {
    Trace trace =
        call(
            REPORTS + "setInterval(() => {}, 70);",
            "GET /health every 2 ms for 1 s from 100 ms",
            "GET /report at 901 ms");

    RequestGroup health = RequestGroup.allOf(trace.exchanges()).get(0);
    assertThat(trace.ending()).contains(new Ending.Served());
    assertThat(health.answered()).hasSize(500);
    assertThat(millis(health.median().orElseThrow())).isZero();
    assertThat(millis(health.worst().orElseThrow().latency())).isBetween(299L, 301L);
  }

  @ParameterizedTest
  @CsvSource({
    "GET / at 0 ms, REFUSED, 0, was refused",
    "GET :81/, REFUSED, 0, was refused",
    "GET /drop, DROPPED, 0, the connection was closed",
    "GET /crash, CRASHED, 1, the process crashed",
    "GET /hang, UNANSWERED, 3, still had no answer",
    "GET /close every 1 s for 2 s, NOT_SENT, 0, was not sent",
    "HEAD /, ANSWERED, 0, The request is answered"
  })
  void theEndingSaysWhatBecameOfARequest(String request, Result result, int status, String words) {
    Trace trace = call(REPORTS, request);

    assertThat(trace.exchanges()).last().extracting(Exchange::result).isEqualTo(result);
    assertThat(trace.ending().orElseThrow().status()).isEqualTo(status);
    assertThat(NARRATOR.ending(trace).text()).contains(words);
  }

  @Test
  void aRunThatIsCutShortBeforeItListensRefusesNobody() {
    assertThat(call("require('net').connect(80, 'a.example');" + REPORTS, "GET /").exchanges())
        .extracting(Exchange::result)
        .containsExactly(Result.NOT_SENT);
  }

  @Test
  void eachPortHasItsOwnCallersAndAnEchoIsNoAnswer() {
    Trace trace =
        call(
            REPORTS + "require('net').createServer((socket) => socket.pipe(socket)).listen(7);",
            "GET / at 40 ms",
            "GET :7/ at 50 ms");

    assertThat(trace.exchanges())
        .extracting(Exchange::result)
        .containsExactly(Result.ANSWERED, Result.GARBLED);
    assertThat(trace.ending()).contains(new Ending.Served());
  }

  @Test
  void theSearchPromisesNothingOfOtherTimes() {
    assertThat(
            new Simulation()
                .outcomes(new Source("main.js", REPORTS), Servers.sending("GET /"))
                .verdict()
                .gap())
        .isEqualTo(Verdict.Gap.REQUEST_TIMES);
  }

  @ParameterizedTest
  @CsvSource({
    "/health, METHOD",
    "GET health, PATH",
    "GET :70000/, PATH",
    "GET http://example.com/, PATH",
    "GET / soon, TIMING",
    "GET / every 1 ms, TIMING",
    "GET / at 50, TIME",
    "GET / at 3601 s, TIME",
    "GET / every 0 ms for 1 s, TIME",
    "GET / every 1 ms for 1.001 s, TOO_MANY"
  })
  void aRequestThatCannotBeReadSaysWhy(String text, BadTraffic.Kind kind) {
    assertThatThrownBy(() -> Traffic.NONE.plusRequest(text))
        .isInstanceOfSatisfying(BadTraffic.class, bad -> assertThat(bad.kind()).isEqualTo(kind));
  }

  @Test
  void aLessonMayHaveSeveralRequestsAndReplies() {
    Lesson lesson =
        Lesson.of(
            "a",
            new Source(
                "a.js",
                """
                1;
                /* lesson
                request: GET /a
                request: GET /b every 10 ms for 1 s
                request: GET /c every 1 ms for 1 s
                reply: * fails
                reply: * status 99
                */
                """));

    assertThat(lesson.needs().traffic().requests())
        .extracting(OutsideRequest::count)
        .containsExactly(1, 100);
    assertThat(lesson.needs().traffic().replyTexts()).containsExactly("* fails");
    assertThat(lesson.mistakes())
        .extracting(Mistake::kind)
        .containsExactly(Mistake.Kind.TOO_MANY_REQUESTS, Mistake.Kind.BAD_REPLY);
  }
}
