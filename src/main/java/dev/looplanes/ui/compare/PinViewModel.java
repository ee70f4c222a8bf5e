package dev.looplanes.ui.compare;

import dev.looplanes.analysis.edit.ProgramDiff;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.simulation.Settings;
import dev.looplanes.simulation.Simulator;
import dev.looplanes.ui.common.BackgroundJob;
import dev.looplanes.ui.run.RunStatus;
import dev.looplanes.ui.run.RunViewModel;
import java.util.List;
import java.util.concurrent.Executor;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The run that is pinned, and what has been changed in its files since. */
public final class PinViewModel implements AutoCloseable {
  /** A program as it was. Its folder remembers the files that it read. */
  static final class Pin {
    private final RunViewModel.Subject subject;
    private final int order;
    private volatile @Nullable List<Source> files;

    private Pin(RunViewModel.Subject subject, int order, @Nullable List<Source> files) {
      this.subject = subject;
      this.order = order;
      this.files = files;
    }

    Source source() {
      return subject.source();
    }

    /** From 0. */
    int order() {
      return order;
    }

    /** What comes from outside the program, such as a request, is the same on both sides. */
    Settings beside(Settings now) {
      Settings then = subject.settings();
      return now.withFolder(then.folder())
          .withRuntime(then.runtime())
          .withModuleSystem(then.moduleSystem())
          .withArguments(then.arguments())
          .withMaxOps(Math.max(now.maxOps(), then.maxOps()));
    }

    /** Blocks for a run, if it was pinned before its own had ended. */
    private List<Source> files(Simulator simulator) {
      List<Source> known = files;
      if (known == null) {
        known = simulator.run(subject.source(), subject.settings()).files();
        files = Thread.currentThread().isInterrupted() ? null : known;
      }
      return known;
    }
  }

  private final RunViewModel run;
  private final Simulator simulator;
  private final BackgroundJob diffing;
  private final ReadOnlyObjectWrapper<@Nullable Pin> pinned = new ReadOnlyObjectWrapper<>();
  private final ReadOnlyObjectWrapper<@Nullable ProgramDiff> diff = new ReadOnlyObjectWrapper<>();

  PinViewModel(RunViewModel run, Simulator simulator, Executor uiThread) {
    this.run = run;
    this.simulator = simulator;
    this.diffing = new BackgroundJob("diff", uiThread);
    pinned.subscribe(
        pin -> {
          diffing.cancel();
          diff.set(null);
        });
    run.status().subscribe(status -> findChanges());
  }

  ObservableValue<@Nullable Pin> pinned() {
    return pinned;
  }

  /** From the pinned files to those of the latest run. Absent unless there are both. */
  public ObservableValue<@Nullable ProgramDiff> diff() {
    return diff;
  }

  void pin(int order) {
    pinned.set(new Pin(run.subject().get(), order, filesThatRan()));
  }

  void unpin() {
    pinned.set(null);
  }

  private @Nullable List<Source> filesThatRan() {
    return run.status().get() instanceof RunStatus.Done done ? done.last().trace().files() : null;
  }

  private void findChanges() {
    Pin pin = pinned.get();
    List<Source> now = filesThatRan();
    if (pin != null && now != null) {
      diffing.compute(() -> ProgramDiff.of(pin.files(simulator), now), diff::set);
    }
  }

  @Override
  public void close() {
    diffing.close();
  }
}
