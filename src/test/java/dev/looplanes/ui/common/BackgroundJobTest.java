package dev.looplanes.ui.common;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.ui.common.BackgroundJob.State;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class BackgroundJobTest {
  private final BlockingQueue<Runnable> uiThread = new LinkedBlockingQueue<>();
  private final BackgroundJob job = new BackgroundJob("test", uiThread::add);
  private final List<Integer> results = new ArrayList<>();

  @AfterEach
  void close() {
    job.close();
  }

  private void await(State state) throws InterruptedException {
    while (job.state().get() != state) {
      requireNonNull(uiThread.poll(1, TimeUnit.MINUTES), "no news of the job").run();
    }
  }

  @Test
  void silentWorkTurnsSlowAndIsHeardOfOnlyWhenRetriedAfterAStop() throws InterruptedException {
    Semaphore gate = new Semaphore(0);
    job.compute(
        () -> {
          gate.acquireUninterruptibly();
          return 1;
        },
        results::add);
    await(State.SLOW);

    job.stop();
    assertThat(job.state().get()).isEqualTo(State.STOPPED);
    gate.release(2);
    job.retry();
    await(State.IDLE);

    assertThat(results).containsExactly(1);
  }

  @Test
  void aFaultReachesTheUserByItsFirstCause() throws InterruptedException {
    RecordedNotices notices = new RecordedNotices();
    Thread thread = Thread.currentThread();
    Thread.UncaughtExceptionHandler before = thread.getUncaughtExceptionHandler();
    thread.setUncaughtExceptionHandler(
        new FaultReporter(Runnable::run, notices, new Words(Locale.ENGLISH)));
    try {
      job.start(
          report -> {
            throw new IllegalStateException(new OutOfMemoryError("Java heap space"));
          });
      await(State.STOPPED);
    } finally {
      thread.setUncaughtExceptionHandler(before);
    }

    assertThat(notices.warnings)
        .singleElement()
        .asString()
        .startsWith("Looplanes itself failed")
        .endsWith("OutOfMemoryError: Java heap space");
  }
}
