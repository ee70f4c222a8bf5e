package dev.looplanes.ui.run;

import static java.util.Objects.requireNonNull;

import dev.looplanes.analysis.Moment;
import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.simulation.Arguments;
import dev.looplanes.simulation.Progress;
import dev.looplanes.simulation.Settings;
import dev.looplanes.simulation.Signal;
import dev.looplanes.simulation.Simulator;
import dev.looplanes.simulation.search.Order;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Environment;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.Unfolding;
import dev.looplanes.trace.traffic.Traffic;
import dev.looplanes.ui.common.BackgroundJob;
import dev.looplanes.ui.common.FaultReporter;
import dev.looplanes.ui.files.Document;
import dev.looplanes.ui.playback.PlaybackViewModel;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Runs the document again whenever it or a setting changes, and hands the trace to playback. */
public final class RunViewModel implements AutoCloseable {
  private static final Duration TYPING_PAUSE = Duration.ofMillis(300);
  private static final int BUDGET_GROWTH = 4;

  /** The signals that the user can send. */
  public static final List<String> SIGNALS = List.of("SIGTERM", "SIGINT");

  /** A program and its settings, whichever of its orders is played. */
  public record Subject(Source source, Settings settings) {}

  private final Document document;
  private final PlaybackViewModel playback;
  private final Simulator simulator;
  private final BackgroundJob running;
  private final BackgroundJob unfolding;

  private final StringProperty click = new SimpleStringProperty("");
  private final BooleanProperty showInternals = new SimpleBooleanProperty();
  private final ReadOnlyObjectWrapper<RunStatus> status =
      new ReadOnlyObjectWrapper<>(new RunStatus.Waiting());
  private final ObservableValue<ModuleSystem> moduleSystem;
  private final ReadOnlyObjectWrapper<List<Signal>> signals =
      new ReadOnlyObjectWrapper<>(List.of());
  private final ReadOnlyObjectWrapper<Traffic> traffic = new ReadOnlyObjectWrapper<>(Traffic.NONE);
  private Runnable onRequest = () -> {};
  private final ReadOnlyObjectWrapper<Subject> subject = new ReadOnlyObjectWrapper<>();
  private Order order = Order.LIKELIEST;
  private List<Unfolding> unfoldings = List.of();

  /** With the order and the opened folds: of the latest run, and of the one that playback holds. */
  private @Nullable Subject started;

  private @Nullable Subject shown;

  private long budget = Settings.EDITING_MAX_OPS;
  private RunStatus.Working progress = RunStatus.Working.UNREPORTED;

  /** Whether what playback holds is the latest run, or one that the latest carries on. */
  private boolean showsThisRun;

  private @Nullable TypedLine typing;
  private final BooleanProperty endingWithheld = new SimpleBooleanProperty();
  private BooleanSupplier mayShowTheOutput = () -> true;

  public RunViewModel(
      Document document, PlaybackViewModel playback, Simulator simulator, Executor uiThread) {
    this.document = document;
    this.playback = playback;
    this.simulator = simulator;
    this.running = new BackgroundJob("run", uiThread, this::failed);
    this.unfolding = new BackgroundJob("unfold", uiThread);
    running
        .state()
        .subscribe(
            state -> {
              // The timer can fire between a run's last news and the end of its job.
              if (state == BackgroundJob.State.SLOW && status.get() instanceof RunStatus.Waiting) {
                report(progress);
              }
            });
    this.moduleSystem =
        Bindings.createObjectBinding(
            this::findModuleSystem,
            document.moduleSystemProperty(),
            document.runtimeProperty(),
            playback.moment());
    document.onChange(this::changed);
    document.argumentsProperty().subscribe((before, line) -> edited());
    document.hiddenSecondsProperty().subscribe((before, seconds) -> edited());
    click.subscribe((before, selector) -> edited());
    document
        .runtimeProperty()
        .subscribe(
            (before, runtime) -> {
              forgetExperiments();
              start(Duration.ZERO, false);
            });
    document.moduleSystemProperty().subscribe((before, system) -> start(Duration.ZERO, false));
    showInternals.subscribe((before, shown) -> start(Duration.ZERO, false));
    document.onLoad(
        () -> {
          playback.toStart();
          click.set(document.lessonSettings().click());
          traffic.set(document.lessonSettings().traffic());
          forgetExperiments();
          start(Duration.ZERO, false);
        });
  }

  /** Runs after another program has been opened, when it is the subject. */
  public void onLoad(Runnable listener) {
    document.onLoad(listener);
  }

  public StringProperty argumentsProperty() {
    return document.argumentsProperty();
  }

  /** The selector of what the user clicks on in a page, or empty. */
  public StringProperty clickProperty() {
    return click;
  }

  public IntegerProperty hiddenSecondsProperty() {
    return document.hiddenSecondsProperty();
  }

  public BooleanProperty showInternalsProperty() {
    return showInternals;
  }

  public ReadOnlyObjectProperty<RunStatus> status() {
    return status.getReadOnlyProperty();
  }

  /** The user's choice, or else what the last run decided. */
  public ObservableValue<ModuleSystem> moduleSystem() {
    return moduleSystem;
  }

  public ObjectProperty<Environment> runtimeProperty() {
    return document.runtimeProperty();
  }

  public void choose(ModuleSystem system) {
    document.moduleSystemProperty().set(system);
  }

  public void switchModuleSystem() {
    if (document.runtimeProperty().get().hasEsModules()) {
      choose(otherModuleSystem());
    }
  }

  ModuleSystem otherModuleSystem() {
    return moduleSystem.getValue() == ModuleSystem.COMMONJS
        ? ModuleSystem.ES_MODULE
        : ModuleSystem.COMMONJS;
  }

  private ModuleSystem findModuleSystem() {
    if (!document.runtimeProperty().get().hasEsModules()) {
      return ModuleSystem.COMMONJS;
    }
    ModuleSystem chosen = document.moduleSystemProperty().get();
    Moment now = playback.moment().get();
    return chosen != null
        ? chosen
        : now != null ? now.trace().moduleSystem() : ModuleSystem.COMMONJS;
  }

  public ReadOnlyObjectProperty<Subject> subject() {
    return subject.getReadOnlyProperty();
  }

  /** Runs again in another of the program's orders, until the subject changes. */
  public void play(Order picked) {
    order = picked;
    playback.pause();
    start(Duration.ZERO, false);
  }

  /** What gives the very steps that playback holds. Absent before the first run. */
  public @Nullable Subject shown() {
    return shown;
  }

  public List<Unfolding> unfoldings() {
    return unfoldings;
  }

  /** The run that opens a fold, so that the window can show its progress and stop it. */
  public BackgroundJob unfolding() {
    return unfolding;
  }

  /** A run that has not come to its end would not stop at the same place again. */
  public boolean canUnfold() {
    return status.get() instanceof RunStatus.Done done
        && !(done.ending() instanceof Ending.Cancelled);
  }

  /**
   * Runs again with just these folds opened. The present steps stay in view meanwhile.
   *
   * @param landing picks the step to show
   */
  public void unfold(List<Unfolding> wanted, ToIntFunction<Trace> landing, Runnable then) {
    Subject before = requireNonNull(shown);
    Subject after = new Subject(before.source, before.settings.withUnfoldings(wanted));
    playback.pause();
    unfolding.compute(
        () -> simulator.run(after.source, after.settings),
        trace -> {
          unfoldings = after.settings.unfoldings();
          shown = after;
          playback.replace(trace, landing.applyAsInt(trace));
          reportTheEndOf(trace);
          then.run();
        });
  }

  /** Runs again with a larger budget. */
  public void keepGoing() {
    budget =
        Math.max(
            Settings.DEFAULT_MAX_OPS,
            Math.min(budget, Long.MAX_VALUE / BUDGET_GROWTH) * BUDGET_GROWTH);
    runAgain();
  }

  void runAgain() {
    start(Duration.ZERO, true);
  }

  public void cancel() {
    if (status.get() instanceof RunStatus.Working) {
      running.interrupt();
      status.set(new RunStatus.Cancelled());
    }
  }

  public ReadOnlyObjectProperty<List<Signal>> signals() {
    return signals.getReadOnlyProperty();
  }

  /** Runs again with the signal arriving at the cursor's time. */
  public void send(String signal) {
    Moment now = playback.moment().get();
    if (now != null) {
      send(signal, now);
    }
  }

  void send(String signal, Moment when) {
    Signal sent = new Signal(signal, when.state().at());
    signals.set(Stream.concat(signals.get().stream(), Stream.of(sent)).toList());
    runAgain();
  }

  public void withdrawSignals() {
    signals.set(List.of());
    runAgain();
  }

  /** Unlike signals, it outlasts an edit: the point is to mend a server under the same load. */
  public ReadOnlyObjectProperty<Traffic> traffic() {
    return traffic.getReadOnlyProperty();
  }

  public void setTraffic(Traffic next) {
    Traffic before = traffic.get();
    if (next.equals(before)) {
      return;
    }
    traffic.set(next);
    playback.pause();
    start(Duration.ZERO, false);
    if (next.requests().size() > before.requests().size()) {
      onRequest.run();
    }
  }

  /** Runs when the user has sent a request. */
  public void onRequest(Runnable listener) {
    onRequest = listener;
  }

  public ObservableValue<@Nullable Moment> cursor() {
    return playback.moment();
  }

  private void forgetExperiments() {
    unfoldings = List.of();
    budget = Settings.EDITING_MAX_OPS;
    signals.set(document.lessonSettings().signals());
  }

  /** While it says no, as when a lesson asks what will be printed, an edit gives nothing away. */
  public void showOutputAfterEdits(BooleanSupplier when) {
    mayShowTheOutput = when;
  }

  /** Set while how the run ends would answer a question. */
  public BooleanProperty endingWithheldProperty() {
    return endingWithheld;
  }

  /** A program that cannot run is no answer, and a run that the user stopped is no secret. */
  public boolean mayTellTheEndOf(Trace trace) {
    return !endingWithheld.get()
        || trace
            .ending()
            .filter(
                ending ->
                    ending instanceof Ending.InvalidSyntax
                        || ending instanceof Ending.Unsupported
                        || ending instanceof Ending.Cancelled)
            .isPresent();
  }

  /** Absent once the user has left the editor. */
  public void typingAt(@Nullable TypedLine line) {
    typing = line;
    if (status.get() instanceof RunStatus.HalfTyped held
        && !isHalfTyped(held.run().last().trace())) {
      finished(held.run().last().trace());
    } else if (status.get() instanceof RunStatus.Working working) {
      report(working);
    }
  }

  public boolean isTyping() {
    return typing != null;
  }

  private boolean isHalfTyped(Trace trace) {
    return typing != null && typing.explains(trace, document);
  }

  private void changed(Document.Change change) {
    if (change == Document.Change.EDIT && mayShowTheOutput.getAsBoolean()) {
      playback.showTheNextRunAtItsEnd();
    }
    edited();
  }

  private void edited() {
    playback.pause();
    forgetExperiments();
    start(TYPING_PAUSE, false);
  }

  private void start(Duration pause, boolean continued) {
    Settings settings =
        Settings.DEFAULT
            .withModuleSystem(document.moduleSystemProperty().get())
            .withRuntime(document.runtimeProperty().get())
            .withFolder(document.folder())
            .withMaxOps(budget)
            .withSignals(signals.get())
            .withTraffic(traffic.get())
            .withClick(click.get())
            .withHiddenSeconds(document.hiddenSecondsProperty().get())
            .withArguments(Arguments.split(document.argumentsProperty().get()))
            .withShowInternals(
                showInternals.get() && document.runtimeProperty().get() != Environment.BROWSER);
    Subject next = new Subject(document.source(), settings);
    if (!next.equals(subject.get())) {
      unfoldings = continued ? unfoldings : List.of();
      order = Order.LIKELIEST;
      subject.set(next);
    }
    showsThisRun &= continued;
    progress = RunStatus.Working.UNREPORTED;
    status.set(new RunStatus.Waiting());
    Settings ordered = settings.withOrder(order).withUnfoldings(unfoldings);
    started = new Subject(next.source, ordered);
    unfolding.cancel();
    running.startAfter(pause, uiThread -> simulate(next.source, ordered, uiThread));
  }

  private void simulate(Source source, Settings settings, Executor uiThread) {
    // Reports that come faster than the window can draw them replace one another.
    AtomicReference<@Nullable Progress> unread = new AtomicReference<>();
    Consumer<Progress> listener =
        latest -> {
          if (unread.getAndSet(latest) == null) {
            uiThread.execute(() -> progressed(requireNonNull(unread.getAndSet(null))));
          }
        };
    Trace trace = simulator.run(source, settings, listener);
    uiThread.execute(() -> finished(trace));
  }

  private void progressed(Progress latest) {
    document.ran(latest.soFar(), false);
    show(latest.soFar());
    progress = new RunStatus.Working((double) latest.ops() / budget, latest.at());
    if (status.get() instanceof RunStatus.Working) {
      report(progress);
    }
  }

  private void finished(Trace trace) {
    document.ran(trace, trace.ending().filter(Problem::isFault).isEmpty());
    if (showsThisRun || !isHalfTyped(trace)) {
      show(trace);
      reportTheEndOf(trace);
      return;
    }
    Moment earlier = playback.moment().get();
    if (earlier != null && TypedLine.isOfSyntax(earlier.trace())) {
      playback.clear();
    }
    status.set(new RunStatus.HalfTyped(endOf(trace)));
  }

  private void reportTheEndOf(Trace trace) {
    report(endOf(trace));
  }

  private static RunStatus.Done endOf(Trace trace) {
    return new RunStatus.Done(new Moment(trace, trace.steps().size() - 1));
  }

  private void failed(Throwable fault) {
    report(new RunStatus.Broken(FaultReporter.describe(fault)));
  }

  private void show(Trace trace) {
    shown = trace.steps().isEmpty() ? shown : started;
    playback.show(trace, showsThisRun);
    showsThisRun |= !trace.steps().isEmpty();
  }

  /** Whether playback holds no run, or that of an earlier text. */
  public boolean showsAnEarlierRun() {
    return !showsThisRun;
  }

  /** An earlier run stays in view only for the moment that a quick one takes, or a line does. */
  private void report(RunStatus news) {
    if (!showsThisRun && !(isTyping() && news instanceof RunStatus.Working)) {
      playback.clear();
    }
    status.set(news);
  }

  @Override
  public void close() {
    running.close();
    unfolding.close();
  }
}
