package dev.looplanes.ui.run;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.analysis.Moment;
import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.simulation.Progress;
import dev.looplanes.simulation.Runs;
import dev.looplanes.simulation.Settings;
import dev.looplanes.simulation.Simulation;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Trace;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.files.Document;
import dev.looplanes.ui.files.Draft;
import dev.looplanes.ui.files.RunSetup;
import dev.looplanes.ui.playback.PlaybackViewModel;
import java.util.Locale;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RunViewModelTest {
  private final BlockingQueue<Runnable> uiThread = new LinkedBlockingQueue<>();
  private final BlockingQueue<Settings> started = new LinkedBlockingQueue<>();
  private final Semaphore unstuck = new Semaphore(0);
  private final Document document = new Document();
  private final PlaybackViewModel playback = new PlaybackViewModel();
  private final RunViewModel run =
      new RunViewModel(document, playback, Runs.simulator(this::simulate), uiThread::add);
  private final ProblemViewModel problems =
      new ProblemViewModel(run, document, () -> {}, new Words(Locale.ENGLISH));

  private Trace simulate(Source source, Settings settings, Consumer<Progress> progress) {
    started.add(settings);
    return switch (source.text()) {
      case "break" -> throw new IllegalStateException("a fault");
      case "stuck" -> {
        unstuck.acquireUninterruptibly();
        yield new Simulation().run(source, settings, progress);
      }
      case "endless" ->
          new Simulation()
              .run(
                  new Source("main.js", "let n = 0; for (;;) n = (n + 1) % 7;"),
                  settings.withMaxOps(Settings.UNLIMITED),
                  progress);
      default -> new Simulation().run(source, settings, progress);
    };
  }

  @AfterEach
  void close() {
    run.close();
    unstuck.release();
  }

  private void load(String text) {
    document.load(new Draft(text, "", null, false, RunSetup.PLAIN));
  }

  private void awaitStatus(Class<? extends RunStatus> kind) throws InterruptedException {
    while (!kind.isInstance(run.status().get())) {
      requireNonNull(uiThread.poll(1, TimeUnit.MINUTES), "no news of the run").run();
    }
  }

  @Test
  void anEditInterruptsTheRunBeforeAndNothingMoreIsHeardOfIt() throws InterruptedException {
    load("endless");
    awaitStatus(RunStatus.Working.class);
    document.textProperty().set("console.log(1)");
    awaitStatus(RunStatus.Done.class);
    assertThat(playback.moment().get().trace().source().text()).isEqualTo("console.log(1)");
    assertThat(problems.problem()).isEmpty();
  }

  @Test
  void aRunThatReportsNothingTakesTheEarlierOneDownAndCanBeCancelled() throws InterruptedException {
    load("console.log('earlier')");
    awaitStatus(RunStatus.Done.class);

    load("stuck");
    awaitStatus(RunStatus.Working.class);
    assertThat(playback.moment().get()).isNull();

    problems.problem().orElseThrow().remedies().get(0).action().run();
    assertThat(problems.problem().orElseThrow().remedies())
        .extracting(Problem.Remedy::id)
        .containsExactly("run-again");
  }

  @ParameterizedTest
  @ValueSource(strings = {"console.log(", "setTim", "console.lo()"})
  void aHalfTypedLineKeepsTheLastPictureUntilTheUserLeaves(String line)
      throws InterruptedException {
    load("console.log(1);\n");
    awaitStatus(RunStatus.Done.class);
    Moment good = playback.moment().get();

    document.textProperty().set("console.log(1);\n" + line);
    run.typingAt(new TypedLine(document.entry(), 2));
    awaitStatus(RunStatus.HalfTyped.class);
    assertThat(playback.moment().get()).isEqualTo(good);
    assertThat(problems.problem().orElseThrow().kind()).isEqualTo(Problem.Kind.ERROR);

    run.typingAt(null);
    assertThat(playback.moment().get().trace().source().text()).endsWith(line);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void anEditShowsItsOutputUnlessThatIsTheQuestion(boolean may) throws InterruptedException {
    run.showOutputAfterEdits(() -> may);
    load("console.log(1);\n");
    awaitStatus(RunStatus.Done.class);
    assertThat(playback.isAtEnd()).isFalse();

    document.textProperty().set("console.log(1);\nthrow 1");
    run.typingAt(new TypedLine(document.entry(), 2));
    awaitStatus(RunStatus.Done.class);

    assertThat(playback.isAtEnd()).isEqualTo(may);
  }

  @Test
  void keepGoingRaisesTheBudgetUntilTheNextEdit() throws InterruptedException {
    load("setInterval(() => {}, 10)");
    awaitStatus(RunStatus.Done.class);
    started.clear();
    Problem.Remedy remedy = problems.problem().orElseThrow().remedies().get(0);
    remedy.action().run();
    assertThat(started.take().maxOps()).isEqualTo(Settings.DEFAULT_MAX_OPS);
    document.textProperty().set("1");
    assertThat(started.take().maxOps()).isEqualTo(Settings.EDITING_MAX_OPS);
  }

  @Test
  void aSignalEndsAnEndlessIntervalUntilItIsWithdrawn() throws InterruptedException {
    load("setInterval(() => {}, 10)");
    awaitStatus(RunStatus.Done.class);
    problems.problem().orElseThrow().remedies().get(1).action().run();
    awaitStatus(RunStatus.Done.class);
    assertThat(playback.moment().get().trace().ending())
        .contains(new Ending.Killed(143, "SIGTERM"));
    run.withdrawSignals();
    awaitStatus(RunStatus.Done.class);
    assertThat(problems.problem().orElseThrow().kind()).isEqualTo(Problem.Kind.STOPPED);
  }

  @Test
  void argumentsReachTheProgram() throws InterruptedException {
    load("console.log(process.argv.slice(2).join('|'))");
    run.argumentsProperty().set("a 'b c'");
    awaitStatus(RunStatus.Done.class);
    assertThat(playback.moment().get().trace().outputs().get(0).display()).isEqualTo("a|b c");
  }

  @Test
  void aFaultOfTheSimulatorIsReportedAndTheNextRunWorks() throws InterruptedException {
    load("1");
    awaitStatus(RunStatus.Done.class);
    load("break");
    awaitStatus(RunStatus.Broken.class);
    assertThat(playback.moment().get()).isNull();
    assertThat(problems.problem().orElseThrow().kind()).isEqualTo(Problem.Kind.ERROR);
    load("await 1");
    awaitStatus(RunStatus.Done.class);
    assertThat(run.moduleSystem().getValue()).isEqualTo(ModuleSystem.ES_MODULE);
  }
}
