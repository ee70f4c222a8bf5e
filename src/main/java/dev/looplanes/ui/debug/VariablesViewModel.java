package dev.looplanes.ui.debug;

import dev.looplanes.analysis.Moment;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.simulation.Simulator;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.snapshot.Activation;
import dev.looplanes.trace.snapshot.Expansion;
import dev.looplanes.trace.snapshot.Snapshot;
import dev.looplanes.ui.common.BackgroundJob;
import dev.looplanes.ui.playback.PlaybackViewModel;
import dev.looplanes.ui.run.RunViewModel;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The variables of any call at the cursor, found by running again while they are in view. */
public final class VariablesViewModel implements AutoCloseable {
  /** What there is to show. */
  sealed interface Showing {}

  /** The first look is still to come, or this one is slow. */
  record Looking() implements Showing {}

  /** There is no run, or it cannot be brought to this step again. */
  record Unavailable() implements Showing {}

  /**
   * The calls at a step.
   *
   * @param calls those on the stack, the top one first, and then the paused
   * @param leftOut how many more there are
   * @param chosen absent only if there are none
   */
  record Calls(Moment moment, List<Activation> calls, int leftOut, @Nullable Activation chosen)
      implements Showing {
    List<VariableRow> rows() {
      return chosen == null ? List.of() : VariableRow.allOf(chosen.variables());
    }
  }

  private final RunViewModel run;
  private final PlaybackViewModel playback;
  private final Simulator simulator;
  private final BackgroundJob looking;
  private final BooleanProperty wanted = new SimpleBooleanProperty();
  private final ObjectProperty<Showing> showing = new SimpleObjectProperty<>(new Looking());
  private Runnable onAsked = () -> {};
  private Expansion expansion = Expansion.NONE;

  /** The user's choice, for as long as that call is there. Otherwise the step's own shows. */
  private Activation.@Nullable Place place;

  private @Nullable Span function;

  public VariablesViewModel(
      RunViewModel run, PlaybackViewModel playback, Simulator simulator, Executor uiThread) {
    this.run = run;
    this.playback = playback;
    this.simulator = simulator;
    this.looking = new BackgroundJob("variables", uiThread);
    looking
        .state()
        .subscribe(
            state -> {
              if (state.needsAttention()) {
                showing.set(state == BackgroundJob.State.SLOW ? new Looking() : new Unavailable());
              }
            });
    playback.moment().subscribe((before, now) -> look());
    wanted.subscribe((before, now) -> look());
    run.onLoad(() -> expansion = Expansion.NONE);
  }

  /** Opens the panel on the frame of this depth, from 0 at the bottom, built-ins counted. */
  public void openOnFrame(int depth) {
    openOn(new Activation.OnStack(depth));
  }

  /** Opens the panel on the paused function of this {@link ParkedFunction#id}. */
  public void openOnPaused(long id) {
    openOn(new Activation.Paused(id));
  }

  private void openOn(Activation.Place call) {
    onAsked.run();
    place = call;
    function = null;
    look();
  }

  /** Runs when something other than the panel's key wants it opened. */
  void onAsked(Runnable listener) {
    onAsked = listener;
  }

  public boolean isOpen() {
    return wanted.get();
  }

  /** Whether the panel is in view. */
  BooleanProperty wantedProperty() {
    return wanted;
  }

  ObservableValue<Showing> showing() {
    return showing;
  }

  void choose(Activation call) {
    place = call.place();
    function = call.frame().span();
    if (showing.get() instanceof Calls now) {
      showing.set(new Calls(now.moment, now.calls, now.leftOut, call));
    }
  }

  /** Expands or collapses it, or lists more. */
  void toggle(VariableRow row) {
    expansion = row.isExpanded() ? expansion.collapsed(row.path()) : expansion.widened(row.path());
    look();
  }

  void listMoreCalls() {
    expansion = expansion.withMoreCalls();
    look();
  }

  private void look() {
    Moment now = playback.moment().get();
    RunViewModel.Subject subject = run.shown();
    if (!wanted.get() || now == null || subject == null || wasMadeByCancelling(now)) {
      looking.cancel();
      showing.set(wanted.get() ? new Unavailable() : new Looking());
      return;
    }
    Expansion asFar = expansion;
    looking.compute(
        () -> simulator.inspect(subject.source(), subject.settings(), now.state(), asFar),
        found ->
            showing.set(
                found
                    .<Showing>map(snapshot -> callsOf(now, snapshot))
                    .orElseGet(Unavailable::new)));
  }

  /** Another run would not be cut off at the same place. */
  private static boolean wasMadeByCancelling(Moment now) {
    return now.trace().ending().orElse(null) instanceof Ending.Cancelled
        && (now.event() instanceof Event.Ended
            || (now.event() instanceof Event.Folded && now.next().event() instanceof Event.Ended));
  }

  private Calls callsOf(Moment now, Snapshot snapshot) {
    List<Activation> calls = new ArrayList<>(snapshot.stack().first());
    calls.addAll(snapshot.paused().first());
    int leftOut = snapshot.stack().total() + snapshot.paused().total() - calls.size();
    // A statement that shares its step with its call's end is still the one that is marked.
    if (snapshot.left() != null && !now.step().statements().isEmpty()) {
      calls.add(0, snapshot.left());
    }
    Activation chosen = calls.stream().filter(this::isChosen).findFirst().orElse(null);
    place = chosen == null ? null : place;
    function = chosen == null ? null : chosen.frame().span();
    return new Calls(
        now, List.copyOf(calls), leftOut, chosen != null ? chosen : concernedAt(now, calls));
  }

  /** The function that is pausing, or else the first. */
  private static @Nullable Activation concernedAt(Moment now, List<Activation> calls) {
    Event.Parked pause = now.step().pause();
    return calls.stream()
        .filter(
            call ->
                pause != null && call.place().equals(new Activation.Paused(pause.function().id())))
        .findFirst()
        .orElse(calls.isEmpty() ? null : calls.get(0));
  }

  private boolean isChosen(Activation call) {
    return call.place().equals(place) && (function == null || function.equals(call.frame().span()));
  }

  @Override
  public void close() {
    looking.close();
  }
}
