package dev.looplanes.ui.compare;

import dev.looplanes.analysis.Comparison;
import dev.looplanes.analysis.edit.Edit;
import dev.looplanes.export.Picture;
import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.narration.Contrast;
import dev.looplanes.narration.Sentence;
import dev.looplanes.scene.timeline.Axis;
import dev.looplanes.simulation.SearchedProgram;
import dev.looplanes.simulation.Settings;
import dev.looplanes.simulation.Simulator;
import dev.looplanes.trace.Environment;
import dev.looplanes.trace.Verdict;
import dev.looplanes.ui.common.BackgroundJob;
import dev.looplanes.ui.common.Notices;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.files.Exportable;
import dev.looplanes.ui.races.RacesViewModel;
import dev.looplanes.ui.run.RunStatus;
import dev.looplanes.ui.run.RunViewModel;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/**
 * Runs the program under two settings, or as it was pinned and as it is, off the UI thread, again
 * after every edit.
 */
public final class CompareViewModel implements Exportable, AutoCloseable {
  /** A comparison and the words for it. */
  record Result(Comparison comparison, String lead, Sentence sentence) {
    int orders() {
      Verdict verdict = comparison.first().verdict();
      return verdict == null ? 1 : verdict.orders();
    }
  }

  final SideChoice first = new SideChoice(ModuleSystem.COMMONJS);
  final SideChoice second = new SideChoice(ModuleSystem.ES_MODULE);

  public final PinViewModel pin;
  private final RunViewModel run;
  private final RacesViewModel races;
  private final Simulator simulator;
  private final Words words;
  private final BackgroundJob comparing;
  private final BooleanProperty open = new SimpleBooleanProperty();
  private final ObjectProperty<CompareBy> axis =
      new SimpleObjectProperty<>(CompareBy.MODULE_SYSTEMS);
  private final ObjectProperty<Axis> timelineAxis = new SimpleObjectProperty<>(Axis.ORDER);
  private final ReadOnlyObjectWrapper<@Nullable Result> result = new ReadOnlyObjectWrapper<>();

  /** The result is of an earlier program or choice. It stays only if the next comes quickly. */
  private boolean isOutdated;

  /** The program for which the axis was picked, by the user or for them. */
  private RunViewModel.@Nullable Subject decidedFor;

  /** Whether the program has yet to be tried, to find what to compare. */
  private boolean isUndecided;

  /** So that the pinned program is not searched again after each edit. */
  private volatile @Nullable SearchedProgram searchedBefore;

  public CompareViewModel(
      RunViewModel run,
      RacesViewModel races,
      Simulator simulator,
      Executor uiThread,
      Notices notices,
      Words words) {
    this.run = run;
    this.races = races;
    this.simulator = simulator;
    this.words = words;
    this.pin = new PinViewModel(run, simulator, uiThread);
    this.comparing =
        new BackgroundJob(
            "compare", uiThread, fault -> notices.warn(() -> words.get("run.broken", fault)));
    open.subscribe(
        (before, now) -> {
          result.set(null);
          if (now) {
            startFromWhatIsPlaying();
          }
          update();
        });
    Stream.<ObservableValue<?>>of(axis, first.runtime, first.order, second.runtime, second.order)
        .forEach(choice -> choice.subscribe((before, now) -> update()));
    run.onLoad(
        () -> {
          forgetThePin();
          if (open.get()) {
            result.set(null);
            startFromWhatIsPlaying();
          }
        });
    result
        .map(now -> now.comparison().edit())
        .map(edit -> !edit.times().isEmpty())
        .orElse(false)
        .subscribe(isAboutTime -> timelineAxis.set(isAboutTime ? Axis.TIME : timelineAxis.get()));
    words.onSwitch(
        () -> {
          result.set(null);
          update();
        });
    // The window's own run has already waited for a pause in typing.
    run.status()
        .subscribe(
            status -> {
              if (status instanceof RunStatus.Done) {
                update();
              } else {
                comparing.cancel();
                isOutdated = true;
                if (!(status instanceof RunStatus.Waiting
                    || status instanceof RunStatus.HalfTyped)) {
                  result.set(null);
                }
              }
            });
    comparing
        .state()
        .subscribe(
            state -> {
              if (isOutdated && state.needsAttention()) {
                result.set(null);
              }
            });
  }

  /** The work on both sides, so that the window can show its progress and stop it. */
  public BackgroundJob comparing() {
    return comparing;
  }

  /** That of both timelines. It turns to scale when that is where an edit's difference shows. */
  public ObjectProperty<Axis> timelineAxisProperty() {
    return timelineAxis;
  }

  public BooleanProperty openProperty() {
    return open;
  }

  public void toggle() {
    open.set(!open.get());
  }

  /** Pins the run as it is now, in the place of any other, and stays where it is. */
  public void pinQuietly() {
    pin.pin(playingOrder());
    update();
  }

  /** Opens on the pinned run against the present one. If none is pinned, it pins this. */
  public void showBeforeAndAfter() {
    if (pin.pinned().getValue() == null) {
      pin.pin(playingOrder());
    }
    compareBy(CompareBy.EDIT);
    open.set(true);
  }

  public void togglePin() {
    if (pin.pinned().getValue() == null) {
      showBeforeAndAfter();
    } else {
      unpin();
    }
  }

  /** Leaves the comparison too, if it is of the pinned run. */
  public void unpin() {
    if (axis.get() == CompareBy.EDIT) {
      open.set(false);
    }
    forgetThePin();
  }

  private void forgetThePin() {
    if (axis.get() == CompareBy.EDIT) {
      decidedFor = null;
      isUndecided = true;
      take(Suggestion.usual(run.runtimeProperty().get()));
    }
    pin.unpin();
    searchedBefore = null;
  }

  public ObservableValue<Boolean> isPinned() {
    return pin.pinned().map(any -> true).orElse(false);
  }

  private int playingOrder() {
    RacesViewModel.Found found = races.found().get();
    return found == null ? 0 : found.shown();
  }

  /** Whether it is open on this axis, so that the toolbar's setting for it has no effect. */
  public ObservableValue<Boolean> isComparing(CompareBy wanted) {
    return open.and(axis.isEqualTo(wanted));
  }

  ObservableValue<CompareBy> axis() {
    return axis;
  }

  /** Absent while closed, and until both sides have run. */
  ReadOnlyObjectProperty<@Nullable Result> result() {
    return result.getReadOnlyProperty();
  }

  @Override
  public Optional<Supplier<Material>> material() {
    Supplier<Comparison> work = job();
    return Optional.of(() -> new Material(Picture.of(work.get()), null));
  }

  /** The user's own choice. */
  void compareBy(CompareBy chosen) {
    if (chosen == CompareBy.EDIT && pin.pinned().getValue() == null) {
      pin.pin(playingOrder());
    }
    isUndecided = false;
    decidedFor = run.subject().get();
    axis.set(chosen);
    update();
  }

  private void startFromWhatIsPlaying() {
    Environment runtime = run.runtimeProperty().get();
    isUndecided = !run.subject().get().equals(decidedFor);
    first.runtime.set(runtime);
    int playing = playingOrder();
    first.order.set(playing);
    second.order.set(playing == 0 ? 1 : 0);
    if (pin.pinned().getValue() != null) {
      isUndecided = false;
      axis.set(CompareBy.EDIT);
    } else if (isUndecided) {
      take(Suggestion.usual(runtime));
    }
  }

  private void take(Suggestion suggestion) {
    second.runtime.set(suggestion.otherRuntime());
    axis.set(suggestion.axis());
  }

  private void decide() {
    RunViewModel.Subject subject = run.subject().get();
    RacesViewModel.Found found = races.found().get();
    SearchedProgram known = found == null ? null : found.exhibit();
    comparing.compute(
        () -> Suggestion.of(simulator, subject.source(), subject.settings(), known),
        suggestion -> {
          take(suggestion);
          compareBy(suggestion.axis());
        });
  }

  private void update() {
    if (!open.get()) {
      comparing.cancel();
      return;
    }
    if (isUndecided) {
      decide();
      return;
    }
    CompareBy compared = axis.get();
    // The search for each side's orders can take seconds, so the likeliest are shown meanwhile.
    List<Supplier<Comparison>> stages =
        compared == CompareBy.ORDERS ? List.of(job()) : List.of(preview(), job());
    isOutdated = true;
    comparing.start(
        report -> {
          for (Supplier<Comparison> stage : stages) {
            Result described = describe(stage.get(), compared);
            report.execute(
                () -> {
                  isOutdated = false;
                  result.set(described);
                });
          }
        });
  }

  private SideChoice.Variant variantOf(SideChoice side) {
    return side.on(axis.get(), run.subject().get().settings());
  }

  /** Absent unless the comparison is of the pinned run. */
  private PinViewModel.@Nullable Pin comparedPin() {
    return axis.get() == CompareBy.EDIT ? pin.pinned().getValue() : null;
  }

  private Supplier<Comparison> preview() {
    Source source = run.subject().get().source();
    PinViewModel.Pin before = comparedPin();
    if (before != null) {
      Settings now = variantOf(second).settings();
      return () ->
          Comparison.acrossUnsearched(
              simulator.run(before.source(), before.beside(now)), simulator.run(source, now));
    }
    Settings a = variantOf(first).settings();
    Settings b = variantOf(second).settings();
    return () ->
        Comparison.of(
            new Comparison.Side(simulator.run(source, a), null),
            new Comparison.Side(simulator.run(source, b), null),
            false);
  }

  /** Reads the choices now, and runs when it is asked to. */
  private Supplier<Comparison> job() {
    Source source = run.subject().get().source();
    SideChoice.Variant a = variantOf(first);
    SideChoice.Variant b = variantOf(second);
    RacesViewModel.Found found = races.found().get();
    PinViewModel.Pin before = comparedPin();
    if (before != null) {
      int playing = playingOrder();
      return () -> {
        SearchedProgram known = found == null ? null : found.exhibit();
        SearchedProgram was =
            exhibit(
                before.source(),
                before.beside(b.settings()),
                searchedBefore == null ? known : searchedBefore);
        // A search that was interrupted is not the whole search.
        searchedBefore = Thread.currentThread().isInterrupted() ? null : was;
        SearchedProgram is = exhibit(source, b.settings(), known == null ? was : known);
        return was.compareAcrossEdit(
            Math.min(before.order(), was.orders() - 1), is, Math.min(playing, is.orders() - 1));
      };
    }
    return () -> {
      SearchedProgram one = exhibit(source, a.settings(), found == null ? null : found.exhibit());
      SearchedProgram two = exhibit(source, b.settings(), one);
      // An edit may have left fewer orders than were picked from.
      return one.compare(
          Math.min(a.order(), one.orders() - 1), two, Math.min(b.order(), two.orders() - 1));
    };
  }

  private SearchedProgram exhibit(
      Source source, Settings settings, @Nullable SearchedProgram known) {
    return known != null && known.source().equals(source) && known.settings().equals(settings)
        ? known
        : SearchedProgram.explore(simulator, source, settings);
  }

  private Result describe(Comparison comparison, CompareBy compared) {
    Contrast contrast = new Contrast(words.narrator(), comparison);
    Result described = new Result(comparison, contrast.lead(), contrast.sentence());
    Edit edit = comparison.edit();
    if (edit != null) {
      return edit.diff().isUnchanged()
              && !edit.changesTheRun()
              && !edit.isOnlyARace()
              && comparison.sharesSettings()
          ? new Result(
              comparison, words.get("compare.pinned"), Sentence.plain(words.get("compare.editNow")))
          : described;
    }
    if (!comparison.sharesSettings() || comparison.first().order() != comparison.second().order()) {
      return described;
    }
    String why =
        compared == CompareBy.MODULE_SYSTEMS
            ? words.get("compare.noModules", comparison.first().trace().runtime().product())
            : words.get(
                compared == CompareBy.ORDERS && described.orders() == 1
                    ? "compare.oneOrder"
                    : "compare.same");
    return new Result(comparison, words.get("compare.nothing"), Sentence.plain(why));
  }

  @Override
  public void close() {
    comparing.close();
    pin.close();
  }
}
