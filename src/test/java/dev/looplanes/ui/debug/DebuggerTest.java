package dev.looplanes.ui.debug;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.analysis.Moment;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.simulation.Runs;
import dev.looplanes.simulation.Simulation;
import dev.looplanes.simulation.Simulator;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Output;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.Variable;
import dev.looplanes.ui.common.RecordedNotices;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.editor.EditorViewModel;
import dev.looplanes.ui.files.Document;
import dev.looplanes.ui.files.Draft;
import dev.looplanes.ui.files.DraftFile;
import dev.looplanes.ui.files.RunSetup;
import dev.looplanes.ui.playback.PlaybackViewModel;
import dev.looplanes.ui.races.RacesViewModel;
import dev.looplanes.ui.run.RunStatus;
import dev.looplanes.ui.run.RunViewModel;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DebuggerTest {
  private static final String JOBS =
      """
      const sleep = ms => new Promise(r => setTimeout(r, ms));
      async function work(i) { await sleep(100); console.log('job', i); }
      function next(i) { if (i < 20) work(i).then(function after() { next(i + 1); }); }
      next(0);
      """;

  private final BlockingQueue<Runnable> uiThread = new LinkedBlockingQueue<>();
  private final Document document = new Document();
  private final PlaybackViewModel playback = new PlaybackViewModel();
  private final Simulator simulator = new Simulation();
  private final Words words = new Words(Locale.ENGLISH);
  private final RecordedNotices notices = new RecordedNotices();
  private final RunViewModel run = new RunViewModel(document, playback, simulator, uiThread::add);
  private final EditorViewModel editor =
      new EditorViewModel(document, run, playback, playback.moment());
  private final Debugger debugger =
      new Debugger(editor, run, playback, simulator, uiThread::add, notices, words);

  @AfterEach
  void close() {
    debugger.close();
    run.close();
  }

  private void await(BooleanSupplier done) {
    try {
      while (!done.getAsBoolean()) {
        requireNonNull(uiThread.poll(1, TimeUnit.MINUTES), "no news").run();
      }
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  private void load(String text) {
    document.load(new Draft(text, "", null, false, RunSetup.PLAIN));
    await(() -> run.status().get() instanceof RunStatus.Done);
  }

  private Moment after(Runnable action) {
    action.run();
    await(() -> !run.unfolding().isBusy());
    return now();
  }

  private Moment now() {
    return playback.moment().get();
  }

  private static String describe(Moment moment) {
    return moment.line() + ": " + Variable.inALine(moment.state().variables());
  }

  private int firstFold() {
    return now().trace().steps().stream()
        .map(step -> step.event() instanceof Event.Folded)
        .toList()
        .indexOf(true);
  }

  private Moment play() {
    playback.togglePlay();
    while (playback.playing().get()) {
      playback.advance();
    }
    return after(() -> {});
  }

  @Test
  void playStopsAtEachOfTwentyJobsThoughSomeAreFolded() {
    load(JOBS.replace("console", "\nconsole"));
    debugger.breakpoints.toggle(3);

    for (int job = 0; job < 20; job++) {
      assertThat(describe(play())).isEqualTo("3: i = " + job);
      assertThat(playback.aside().getValue().lead()).isEqualTo("Breakpoint");
    }
    assertThat(play().event()).isInstanceOf(Event.Ended.class);
  }

  @Test
  void everyHitWithinAMillionRoundsIsFoundBothWays() {
    String program =
        """
        for (let i = 1; i <= 1e6; i++) {
          if (i % 200000 === 0) {
            debugger;
          }
        }
        """;
    List<String> hits = IntStream.rangeClosed(1, 5).mapToObj(n -> "3: i = " + n * 200_000).toList();

    load(program);
    assertThat(Stream.generate(() -> describe(after(debugger.breakpoints::next))).limit(5))
        .containsExactlyElementsOf(hits);
    assertThat(after(debugger.breakpoints::next).line()).isEqualTo(3);
    assertThat(notices.told).containsExactly("No breakpoint is reached after this step.");

    load(program);
    assertThat(now().trace().openedFolds()).isEmpty();
    playback.toEnd();
    for (int hit = 4; hit >= 0; hit--) {
      assertThat(describe(after(debugger.breakpoints::previous))).isEqualTo(hits.get(hit));
    }
  }

  @Test
  void aSecondPressWhileAFoldIsOpeningPassesNoHit() {
    load("for (let i = 0; i < 99; i++)\n  if (i % 20 === 0) debugger;");
    after(debugger.breakpoints::next);
    after(debugger.breakpoints::next);
    debugger.breakpoints.next();
    assertThat(now().event()).isInstanceOf(Event.Folded.class);

    assertThat(describe(after(debugger.breakpoints::next))).isEqualTo("2: i = 40");
  }

  @Test
  void aBreakpointBelongsToItsFileAndTheEditorFollowsItThere() {
    document.load(
        new Draft(
            "const f = require('./a');\nconsole.log(1);\nf();",
            "",
            null,
            "",
            false,
            RunSetup.PLAIN,
            null,
            false,
            List.of(new DraftFile("a.js", "module.exports = () => {\n  console.log(2);\n};", ""))));
    await(() -> run.status().get() instanceof RunStatus.Done);
    document.shownProperty().set(document.files().get(1));
    debugger.breakpoints.toggle(2);
    document.shownProperty().set(document.entry());
    assertThat(editor.breakpoints().lines().get()).isEmpty();

    Span hit = after(debugger.breakpoints::next).step().span();

    assertThat(hit.file() + ":" + hit.line()).isEqualTo("a.js:2");
    assertThat(document.shownProperty().get().name().get()).isEqualTo("a.js");
  }

  @ParameterizedTest
  @CsvSource({"1, 2", "2, 2", "3, 5", "4, 5", "6, 5", "7, 5"})
  void aBreakpointMovesToItsStatement(int clicked, int line) {
    load("function f() {\n  return 1;\n}\n// go\nPromise.resolve()\n  .then(f)\n  .then(f);");
    debugger.breakpoints.toggle(clicked);

    assertThat(editor.breakpoints().lines().get()).containsExactly(line);
  }

  @Test
  void aFoldOpensWhereItIsFoldsBackAndIsForgottenOnAnEdit() {
    load(JOBS);
    Trace plain = now().trace();
    int fold = firstFold();
    playback.goTo(fold);

    assertThat(after(debugger.folds::open).index()).isEqualTo(fold);
    assertThat(now().event()).isInstanceOf(Event.Started.class);
    assertThat(Runs.events(now().trace(), Event.Printed.class)).hasSize(20);

    playback.goTo(fold + 5);
    assertThat(after(debugger.folds::close).index()).isEqualTo(fold);
    assertThat(now().trace().steps()).isEqualTo(plain.steps());

    after(debugger.folds::open);
    document.textProperty().set(JOBS + " ");
    await(() -> run.status().get() instanceof RunStatus.Done);
    assertThat(now().trace().steps()).hasSameSizeAs(plain.steps());
  }

  @Test
  void openingAFoldDoesNotRestartTheSearchForOrders() {
    Semaphore searches = new Semaphore(0);
    Semaphore mayEnd = new Semaphore(0);
    Simulator slow =
        Runs.simulator(
            simulator::run,
            (source, settings) -> {
              searches.release();
              mayEnd.acquireUninterruptibly();
              return simulator.outcomes(source, settings);
            });
    try (RacesViewModel races = new RacesViewModel(run, playback, slow, uiThread::add, words)) {
      load(
          "for (let i = 0; i < 50; i++) Math.abs(i); setTimeout(console.log, 0, 't'); setImmediate(console.log, 'i')");
      searches.acquireUninterruptibly();
      playback.goTo(firstFold());
      after(debugger.folds::open);
      mayEnd.release(2);
      await(() -> !races.searching().isBusy());

      assertThat(searches.availablePermits()).isZero();
      races.branch();
      assertThat(races.isAtAFork().getValue()).isTrue();
      assertThat(now().index()).isGreaterThan(now().trace().openedFolds().get(0).last());
    }
  }

  private List<String> rowsAt(int step) {
    return rowsAfter(() -> playback.goTo(step));
  }

  private List<String> rowsAfter(Runnable action) {
    VariablesViewModel.Showing before = debugger.variables.showing().getValue();
    action.run();
    await(
        () ->
            debugger.variables.showing().getValue() instanceof VariablesViewModel.Calls calls
                && !calls.equals(before));
    return calls().rows().stream()
        .map(row -> String.join(".", row.path()) + "=" + row.slot().value())
        .toList();
  }

  private VariablesViewModel.Calls calls() {
    return (VariablesViewModel.Calls) debugger.variables.showing().getValue();
  }

  @Test
  void theChosenCallAndWhatIsExpandedStayWhileStepping() {
    load(
        "async function f(o) { await null; o.n++; console.log() } const o = {n: 1}; f(o); [2].forEach(x => console.log())");
    debugger.variables.onAsked(() -> debugger.variables.wantedProperty().set(true));
    List<Output> prints = now().trace().outputs();
    playback.goTo(prints.get(0).step());

    assertThat(rowsAfter(() -> debugger.variables.openOnFrame(2))).containsExactly("x=2");
    assertThat(
            rowsAfter(
                () ->
                    debugger.variables.openOnPaused(
                        Runs.events(now().trace(), Event.Parked.class).get(0).function().id())))
        .containsExactly("o={n: 1}");
    assertThat(rowsAfter(() -> debugger.variables.toggle(calls().rows().get(0))))
        .containsExactly("o={n: 1}", "o.n=1");
    assertThat(rowsAt(prints.get(0).step() + 1)).containsExactly("o={n: 1}", "o.n=1");
    assertThat(rowsAt(prints.get(1).step())).containsExactly("o={n: 2}", "o.n=2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"return own", "throw own", "await own"})
  void aBreakpointOnALineThatLeavesTheStackShowsThatCall(String statement) {
    String kind = statement.startsWith("await") ? "async " : "";
    load(kind + "function f() {\n const own = 7;\n " + statement + ";\n}\nconst other = 1; f();");
    debugger.breakpoints.toggle(3);
    debugger.variables.wantedProperty().set(true);

    assertThat(rowsAfter(debugger.breakpoints::next)).containsExactly("own=7");
  }

  private List<String> search(String query) {
    debugger.search.wantedProperty().set(true);
    debugger.search.queryProperty().set("");
    debugger.search.queryProperty().set(query);
    await(() -> debugger.search.hits().getValue().total() > 0);
    return debugger.search.hits().getValue().first().stream().map(SearchHit::text).toList();
  }

  @Test
  void aSearchIgnoresCaseAndAccentsAndGoesIntoFolds() {
    load(JOBS.replace("'job'", "'Việc đã xong'"));

    assertThat(search("VIEC da 17")).contains("Việc đã xong 17");
    debugger.search.goTo(debugger.search.hits().getValue().total() - 1);
    await(() -> !run.unfolding().isBusy());
    assertThat(((Event.Printed) now().event()).output().display()).isEqualTo("Việc đã xong 17");

    assertThat(search("after")).hasSize(20);
    Moment start = after(() -> debugger.search.goTo(15));
    assertThat(((Event.Started) start.event()).task().label()).isEqualTo("after");
    assertThat(start.state().outputs()).isEqualTo(16);
  }
}
