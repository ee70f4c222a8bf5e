package dev.looplanes.ui.practice;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.analysis.Moment;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.misconceptions.Misconception;
import dev.looplanes.misconceptions.WrongModels;
import dev.looplanes.practice.Mastery.Standing;
import dev.looplanes.simulation.Settings;
import dev.looplanes.simulation.Simulation;
import dev.looplanes.trace.Output;
import dev.looplanes.trace.Trace;
import dev.looplanes.ui.FixedLessons;
import dev.looplanes.ui.common.RecordedNotices;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.files.Document;
import dev.looplanes.ui.files.DraftStore;
import dev.looplanes.ui.files.FilesViewModel;
import dev.looplanes.ui.files.ScriptedDialogs;
import dev.looplanes.ui.lessons.ResultRow;
import dev.looplanes.ui.predict.MarkedGuess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class PracticeViewModelTest {
  private final BlockingQueue<Runnable> uiThread = new LinkedBlockingQueue<>();
  private final Document document = new Document();
  private Instant now = Instant.parse("2030-06-15T12:00:00Z");
  private FilesViewModel files;
  private PracticeViewModel practice;
  private int endings;

  @TempDir Path state;

  @BeforeEach
  void open() {
    Words words = new Words(Locale.ENGLISH);
    RecordedNotices notices = new RecordedNotices();
    files =
        new FilesViewModel(
            document, new DraftStore(state, null), new ScriptedDialogs(), notices, words);
    practice =
        new PracticeViewModel(
            document, files, new Simulation(), state, () -> now, uiThread::add, notices, words);
    practice.onEnd(() -> endings++);
  }

  @AfterEach
  void close() {
    practice.close();
  }

  private void awaitPuzzle(int number) throws InterruptedException {
    while (!practice.isUnderWay() || practice.sitting().getValue().number() != number) {
      uiThread.take().run();
    }
  }

  private Trace run() {
    return new Simulation()
        .run(new Source("main.js", document.textProperty().get()), Settings.DEFAULT);
  }

  private void answerRightly() {
    Trace trace = run();
    practice.checked(
        new MarkedGuess(
            trace.source(), trace.outputs().stream().map(Output::text).toList(), true, false));
  }

  private PracticeRecord stored() throws IOException {
    practice.close();
    return new PracticeFile(state, aside -> {}).read();
  }

  @Test
  void onlyTheFirstAnswerCountsAndItIsKept() throws InterruptedException, IOException {
    practice.start(false);
    awaitPuzzle(1);
    Trace trace = run();
    List<String> mistaken =
        WrongModels.outputsOf(new Simulation(), trace.source(), Settings.DEFAULT, trace)
            .get(Misconception.ONE_QUEUE);

    practice.checked(new MarkedGuess(trace.source(), mistaken, false, true));
    answerRightly();

    assertThat(practice.rows()).map(ResultRow::result).containsOnlyOnce("Misunderstood, missed 1×");
    assertThat(stored()).isEqualTo(practice.kept().getValue());
    assertThat(stored().mastery().of(Misconception.ONE_QUEUE).standing())
        .isEqualTo(Standing.DIAGNOSED);
    assertThat(stored().mastery().answered()).isOne();
  }

  @Test
  void anAnswerAfterAPeekOrOnAnEditedPuzzleCountsForNothing() throws InterruptedException {
    practice.start(false);
    awaitPuzzle(1);
    practice.played(new Moment(run(), run().steps().size() - 1));
    answerRightly();
    practice.next();
    awaitPuzzle(2);
    document.textProperty().set("console.log(1)");
    answerRightly();

    assertThat(practice.kept().getValue()).isEqualTo(PracticeRecord.NONE);
  }

  @Test
  void aRoundHasTenPuzzlesAndItsClockStopsWhileAnAnswerIsRead()
      throws InterruptedException, IOException {
    practice.start(true);
    for (int number = 1; number <= 10; number++) {
      awaitPuzzle(number);
      now = now.plusSeconds(7);
      if (number != 4) {
        answerRightly();
        now = now.plusSeconds(500);
      }
      practice.next();
    }

    assertThat(endings).isOne();
    assertThat(practice.isUnderWay()).isFalse();
    assertThat(stored().rounds())
        .map(round -> round.right() + " in " + round.time().toSeconds())
        .containsExactly("9 in 70");
  }

  @Test
  void aRoundEndsWhenItsTimeIsUpAndIsDroppedIfLeftEarly() throws InterruptedException {
    practice.start(true);
    awaitPuzzle(1);
    files.open(FixedLessons.named("order"));
    assertThat(practice.isUnderWay()).isFalse();

    practice.start(true);
    awaitPuzzle(1);
    now = now.plus(Duration.ofMinutes(11));
    answerRightly();

    assertThat(endings).isOne();
    assertThat(practice.kept().getValue().rounds())
        .map(round -> round.right() + " in " + round.time().toMinutes())
        .containsExactly("0 in 10");
  }

  @Test
  void aDamagedFileIsSetAside() throws IOException {
    practice.close();
    Files.writeString(
        state.resolve("practice.properties"),
        "version=1\nanswered=1\nright=1\nskill=1\nround.1=3 5 never");

    assertThat(stored()).isEqualTo(PracticeRecord.NONE);
    assertThat(state).isDirectoryContaining("glob:**unreadable-practice-*");
  }
}
