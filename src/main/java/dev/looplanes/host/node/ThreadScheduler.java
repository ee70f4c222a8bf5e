package dev.looplanes.host.node;

import dev.looplanes.host.bridge.LoadedFiles;
import dev.looplanes.js.value.Halt;
import dev.looplanes.js.value.Value;
import dev.looplanes.loop.Clock;
import dev.looplanes.loop.libuv.LibuvLoop;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a run's threads share. Each stands before its poll, and the one whose poll returns first
 * goes next.
 */
final class ThreadScheduler {
  private static final int MOST_WORKERS = 64;

  /** Making a thread takes Looplanes about as long as this many instructions. */
  private static final int WORK_PER_WORKER = 200_000;

  private final Disk disk;
  private final LoadedFiles files;
  private final List<WorkerThread> workers = new ArrayList<>();
  private Runnable onProgress = () -> {};
  private @Nullable WorkerThread running;
  private long workOfEnded;
  private int lastWorkerId;
  private int lastPortRank;

  ThreadScheduler(ProcessSetup setup) {
    this.disk = new Disk(setup);
    this.files = new LoadedFiles(setup.compilation());
  }

  LoadedFiles files() {
    return files;
  }

  Disk disk() {
    return disk;
  }

  int nextPortRank() {
    // The rank before each is for a worker's reports.
    lastPortRank += 2;
    return lastPortRank;
  }

  void onProgress(Runnable listener) {
    onProgress = listener;
  }

  WorkerThread spawn(
      Engine parent, Mailbox parentsBox, ProcessSetup setup, Function<Engine, Value> data) {
    if (workers.size() == MOST_WORKERS) {
      throw new Halt.Unsupported("more than " + MOST_WORKERS + " workers at once");
    }
    parent.realm.meter().spendOverhead(WORK_PER_WORKER);
    WorkerThread worker = new WorkerThread(parent, parentsBox, setup, data, ++lastWorkerId);
    worker.engine().realm.meter().onProgress(onProgress);
    workers.add(worker);
    return worker;
  }

  int lastWorkerId() {
    return lastWorkerId;
  }

  /** Runs the workers for as long as one of them is due before the main loop. */
  void catchUpWith(LibuvLoop main) {
    while (!workers.isEmpty()) {
      WorkerThread next =
          Collections.min(workers, Comparator.comparingLong(WorkerThread::nextTurnAt));
      if (!next.hasEnded()) {
        if (next.nextTurnAt() == Clock.NEVER || next.nextTurnAt() > main.pollReturnsAt()) {
          return;
        }
        running = next;
        next.advance();
        running = null;
      }
      if (next.hasEnded()) {
        workOfEnded += next.engine().realm.meter().spent();
        workers.remove(next);
      }
    }
  }

  /** The worker that was running when the run was stopped, if one was. */
  @Nullable WorkerThread running() {
    return running;
  }

  long workersWork() {
    long work = workOfEnded;
    for (WorkerThread worker : workers) {
      work += worker.engine().realm.meter().spent();
    }
    return work;
  }
}
