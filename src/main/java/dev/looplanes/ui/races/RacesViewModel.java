package dev.looplanes.ui.races;

import static java.util.Objects.requireNonNull;

import dev.looplanes.simulation.Outcomes;
import dev.looplanes.simulation.Simulator;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Parting;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.Verdict;
import dev.looplanes.ui.common.Threads;
import dev.looplanes.ui.playback.Moment;
import dev.looplanes.ui.playback.PlaybackViewModel;
import dev.looplanes.ui.run.RunStatus;
import dev.looplanes.ui.run.RunViewModel;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/**
 * Looks for the program's other orders in the background once it has run, and plays the one that is
 * picked.
 */
public final class RacesViewModel implements AutoCloseable {
  /** What the search found, and which of it is playing, from 0. */
  public record Found(Outcomes outcomes, int shown, Set<String> varyingLines) {
    public Verdict verdict() {
      return outcomes.verdict(shown);
    }
  }

  private final RunViewModel run;
  private final PlaybackViewModel playback;
  private final Simulator simulator;
  private final Executor uiThread;
  private final ExecutorService worker = Executors.newSingleThreadExecutor(Threads.named("races"));
  private final ReadOnlyObjectWrapper<@Nullable Found> found = new ReadOnlyObjectWrapper<>();
  private @Nullable Future<?> search;
  private long latest;

  /** The order that was playing when another was picked. */
  private @Nullable Trace left;

  public RacesViewModel(
      RunViewModel run, PlaybackViewModel playback, Simulator simulator, Executor uiThread) {
    this.run = run;
    this.playback = playback;
    this.simulator = simulator;
    this.uiThread = uiThread;
    run.subject().subscribe((before, subject) -> forget());
    run.status()
        .subscribe(
            status -> {
              if (status instanceof RunStatus.Done done) {
                ran(done.last().trace());
              }
            });
  }

  /** Absent until the search has ended, and for a program that does not run to an end. */
  public ReadOnlyObjectProperty<@Nullable Found> found() {
    return found.getReadOnlyProperty();
  }

  public Optional<Verdict> verdict() {
    return Optional.ofNullable(found.get()).map(Found::verdict);
  }

  /** Plays an order, from the callback at which it parts from the one that is playing. */
  public void pick(int index) {
    Found now = found.get();
    Moment moment = playback.moment().get();
    if (now != null && moment != null && index != now.shown) {
      left = moment.trace();
      found.set(new Found(now.outcomes, index, now.varyingLines));
      run.play(now.outcomes.all().get(index).order());
    }
  }

  private void forget() {
    latest++;
    left = null;
    found.set(null);
    if (search != null) {
      search.cancel(true);
    }
    search = null;
  }

  private void ran(Trace trace) {
    Ending ending = trace.ending().orElseThrow();
    if (left != null) {
      playback.goTo(Parting.firstDifference(trace, left));
      left = null;
    } else if (search == null
        && !ending.isCutShort()
        && !(ending instanceof Ending.InvalidSyntax)) {
      RunViewModel.Subject subject = requireNonNull(run.subject().get());
      long thisSearch = latest;
      search =
          worker.submit(
              () -> {
                Outcomes outcomes = simulator.outcomes(subject.source(), subject.settings());
                Found result = new Found(outcomes, 0, outcomes.varyingLines());
                uiThread.execute(() -> publish(thisSearch, result));
              });
    }
  }

  private void publish(long fromSearch, Found result) {
    if (fromSearch == latest) {
      found.set(result);
    }
  }

  @Override
  public void close() {
    latest++;
    worker.shutdownNow();
  }
}
