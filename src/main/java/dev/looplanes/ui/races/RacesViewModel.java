package dev.looplanes.ui.races;

import dev.looplanes.analysis.Comparison;
import dev.looplanes.export.Picture;
import dev.looplanes.scene.timeline.Mark;
import dev.looplanes.simulation.SearchedProgram;
import dev.looplanes.simulation.Simulator;
import dev.looplanes.simulation.search.Outcomes;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.Unfolding;
import dev.looplanes.trace.Verdict;
import dev.looplanes.ui.common.BackgroundJob;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.files.Exportable;
import dev.looplanes.ui.files.Exportable.Material;
import dev.looplanes.ui.files.Exportable.ShownProgram;
import dev.looplanes.ui.playback.PlaybackViewModel;
import dev.looplanes.ui.run.RunStatus;
import dev.looplanes.ui.run.RunViewModel;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/**
 * Looks for the program's other orders in the background once it has run, finds where they part
 * from the one that is playing, and plays the one that is picked.
 */
public final class RacesViewModel implements Exportable, AutoCloseable {
  /** What the search found, and which of it is playing, from 0. */
  public record Found(SearchedProgram exhibit, int shown, Set<String> varyingLines) {
    public Outcomes outcomes() {
      return exhibit.outcomes();
    }

    public Verdict verdict() {
      return outcomes().verdict(shown);
    }
  }

  private final RunViewModel run;
  private final PlaybackViewModel playback;
  private final Simulator simulator;
  private final Words words;
  private final BackgroundJob searching;
  private final ReadOnlyObjectWrapper<@Nullable Found> found = new ReadOnlyObjectWrapper<>();
  private final ObjectProperty<List<Fork>> forks = new SimpleObjectProperty<>(List.of());
  private final BooleanProperty withheld = new SimpleBooleanProperty();
  private final ObservableValue<@Nullable Found> told = withheld.flatMap(now -> now ? null : found);
  private final ObservableValue<List<Fork>> toldForks =
      withheld.flatMap(now -> now ? null : forks).orElse(List.of());
  private final ObservableValue<@Nullable Fork> forkHere;

  /** The order that was playing when another was picked. */
  private @Nullable Trace left;

  public RacesViewModel(
      RunViewModel run,
      PlaybackViewModel playback,
      Simulator simulator,
      Executor uiThread,
      Words words) {
    this.run = run;
    this.playback = playback;
    this.simulator = simulator;
    this.words = words;
    words.onSwitch(() -> finishedTrace().ifPresent(this::ran));
    this.searching = new BackgroundJob("races", uiThread);
    this.forkHere = Bindings.createObjectBinding(this::findForkHere, toldForks, playback.moment());
    run.subject().subscribe((before, subject) -> forget());
    run.status()
        .subscribe(
            (before, status) -> {
              forks.set(List.of());
              // From one end to another, only a fold has been opened.
              boolean isSameRun =
                  before instanceof RunStatus.Done && status instanceof RunStatus.Done;
              if (!isSameRun || found.get() != null) {
                searching.cancel();
                finishedTrace().ifPresent(this::ran);
              }
            });
  }

  /** The search, so that the window can show its progress and stop it. */
  public BackgroundJob searching() {
    return searching;
  }

  /** Absent until the search has ended, and for a program that does not run to an end. */
  public ReadOnlyObjectProperty<@Nullable Found> found() {
    return found.getReadOnlyProperty();
  }

  /** While it holds there is no fork, and nothing is {@link #told}. The search goes on. */
  public void withholdWhile(ObservableValue<Boolean> condition) {
    withheld.bind(condition);
  }

  /** What was found, if the learner may see it. */
  public ObservableValue<@Nullable Found> told() {
    return told;
  }

  /** The steps at which the order that is playing parts from the others. */
  public ObservableValue<Mark> mark() {
    return toldForks.map(
        all ->
            all.isEmpty()
                ? Mark.NONE
                : new Mark(all.stream().map(Fork::step).toList(), all.get(0).tag()));
  }

  /** The fork at the cursor, if there is one. */
  ObservableValue<@Nullable Fork> forkHere() {
    return forkHere;
  }

  public ObservableValue<Boolean> isAtAFork() {
    return forkHere.map(fork -> true).orElse(false);
  }

  private @Nullable Fork findForkHere() {
    return toldForks.getValue().stream()
        .filter(fork -> fork.step() == playback.index())
        .findFirst()
        .orElse(null);
  }

  /** At a fork, takes its other branch. Elsewhere, goes to the next fork. */
  public void branch() {
    Fork here = forkHere.getValue();
    if (here == null) {
      toNextFork();
    } else {
      pick(here.other());
    }
  }

  /** After the last comes the first. */
  void toNextFork() {
    toldForks.getValue().stream()
        .filter(fork -> fork.step() > playback.index())
        .findFirst()
        .or(() -> toldForks.getValue().stream().findFirst())
        .ifPresent(fork -> playback.goTo(fork.step()));
  }

  /** Plays an order, from the callback at which it parts from the one that is playing. */
  public void pick(int index) {
    Found now = found.get();
    if (now != null && index != now.shown) {
      left = finishedTrace().orElse(left);
      found.set(new Found(now.exhibit, index, now.varyingLines));
      run.play(now.outcomes().all().get(index).order());
    }
  }

  /** With the verdict, even if the window's own search has not reached one yet. */
  @Override
  public Optional<Supplier<Material>> material() {
    Found known = found.get();
    List<Unfolding> opened = run.unfoldings();
    RunViewModel.Subject subject = run.subject().get();
    return finishedTrace()
        .map(
            trace ->
                () -> {
                  if (!hasOrders(trace)) {
                    Comparison.Side only = new Comparison.Side(trace, null);
                    SearchedProgram unsearched =
                        new SearchedProgram(
                            simulator,
                            subject.source(),
                            subject.settings(),
                            Outcomes.ofRefused(trace));
                    return new Material(
                        Picture.ofRun(only, null), new ShownProgram(unsearched, only));
                  }
                  Found result = known != null ? known : search(subject);
                  Comparison.Side played = new Comparison.Side(trace, result.verdict());
                  SearchedProgram searched = result.exhibit.opening(opened);
                  return new Material(
                      Picture.ofRun(played, searched.firstFork(played).orElse(null)),
                      new ShownProgram(searched, played));
                });
  }

  private Optional<Trace> finishedTrace() {
    return run.status().get() instanceof RunStatus.Done done
        ? Optional.of(done.last().trace())
        : Optional.empty();
  }

  /** A server that waits for ever has done all that it will, so it has. */
  public static boolean hasOrders(Trace trace) {
    Ending ending = trace.ending().orElseThrow();
    return !ending.isUnfinished() && !(ending instanceof Ending.InvalidSyntax);
  }

  private void forget() {
    left = null;
    found.set(null);
  }

  private void ran(Trace trace) {
    if (left != null) {
      Comparison.of(new Comparison.Side(trace, null), new Comparison.Side(left, null), true)
          .markedSteps()
          .forEach(playback::goTo);
      left = null;
    }
    if (!hasOrders(trace)) {
      return;
    }
    Found known = found.get();
    RunViewModel.Subject subject = run.subject().get();
    List<Unfolding> opened = run.unfoldings();
    searching.start(
        report -> {
          Found result = known != null ? known : search(subject);
          report.execute(
              () -> {
                found.set(result);
                if (!opened.equals(run.unfoldings())) {
                  finishedTrace().ifPresent(this::ran);
                }
              });
          List<Fork> all =
              Fork.allOf(
                  new Comparison.Side(trace, result.verdict()),
                  result.exhibit.opening(opened),
                  words.narrator());
          report.execute(() -> forks.set(all));
        });
  }

  private Found search(RunViewModel.Subject subject) {
    SearchedProgram exhibit =
        SearchedProgram.explore(simulator, subject.source(), subject.settings());
    return new Found(exhibit, 0, exhibit.outcomes().varyingLines());
  }

  @Override
  public void close() {
    searching.close();
  }
}
