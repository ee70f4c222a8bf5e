package dev.looplanes.ui.requests;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.simulation.Servers;
import dev.looplanes.simulation.Simulation;
import dev.looplanes.trace.Trace;
import dev.looplanes.ui.files.Document;
import dev.looplanes.ui.files.Draft;
import dev.looplanes.ui.files.RunSetup;
import dev.looplanes.ui.playback.PlaybackViewModel;
import dev.looplanes.ui.run.RunStatus;
import dev.looplanes.ui.run.RunViewModel;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class TrafficViewModelTest {
  private final BlockingQueue<Runnable> uiThread = new LinkedBlockingQueue<>();
  private final Document document = new Document();
  private final PlaybackViewModel playback = new PlaybackViewModel();
  private final RunViewModel run =
      new RunViewModel(document, playback, new Simulation(), uiThread::add);
  private final TrafficViewModel traffic = new TrafficViewModel(run);

  @AfterEach
  void close() {
    run.close();
  }

  private Trace finished() throws InterruptedException {
    while (!(run.status().get() instanceof RunStatus.Done)) {
      requireNonNull(uiThread.poll(1, TimeUnit.MINUTES), "no news of the run").run();
    }
    return playback.moment().get().trace();
  }

  private void load(String text) throws InterruptedException {
    document.load(new Draft(text, "", null, false, RunSetup.PLAIN));
    finished();
  }

  @Test
  void requestsOutlastAnEditButNotAnotherProgram() throws InterruptedException {
    load(Servers.REPORTS);
    assertThat(traffic.suggestedRequest()).isEqualTo("GET /report");
    traffic.sendNow("GET /report");
    assertThat(traffic.suggestedRequest()).isEqualTo("GET /user");
    traffic.sendNow("GET /health at 100 ms");
    assertThat(finished().exchanges().get(1).latency()).isGreaterThan(200_000_000);

    document.textProperty().set(Servers.REPORTS.replace("+ 300", "+ 1"));
    assertThat(finished().exchanges().get(1).latency()).isLessThan(1_000_000);

    load("1");
    assertThat(traffic.requests.lines().getValue()).isEmpty();
  }

  @Test
  void nowIsTheCursorsTimeAndAWrongEditChangesNothing() throws InterruptedException {
    load(Servers.REPORTS + "setTimeout(() => {}, 500 - performance.now());");
    playback.goTo(finished().steps().size() - 1);
    traffic.sendSeries("POST /a body at 1");
    String series = traffic.requests.lines().getValue().get(0);
    assertThat(series).matches("POST /a every 10 ms for 1 s from 50\\d ms body at 1");

    traffic.requests.replace(0, "POST a");
    assertThat(traffic.requests.mistake().getValue()).isNotNull();
    assertThat(traffic.requests.lines().getValue()).containsExactly(series);

    traffic.requests.replace(0, "");
    assertThat(traffic.requests.mistake().getValue()).isNull();
    assertThat(finished().exchanges()).isEmpty();
  }
}
