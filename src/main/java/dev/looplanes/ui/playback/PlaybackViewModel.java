package dev.looplanes.ui.playback;

import static java.util.Objects.requireNonNull;

import dev.looplanes.analysis.Moment;
import dev.looplanes.analysis.StepUnit;
import dev.looplanes.scene.stage.Pace;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Step;
import dev.looplanes.trace.Trace;
import java.util.Collections;
import java.util.List;
import java.util.NavigableSet;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** The cursor, and the ways to move it. Everything else in the window follows its moment. */
public final class PlaybackViewModel {
  static final List<Double> SPEEDS = List.of(0.25, 0.5, 1.0, 2.0, 4.0, 8.0);

  // About 170 words a minute, after a moment to find what is pointed at.
  private static final double MILLIS_TO_LOOK = 1500;
  private static final double MILLIS_A_CHARACTER = 60;

  private final ReadOnlyObjectWrapper<@Nullable Moment> moment = new ReadOnlyObjectWrapper<>();
  private final ReadOnlyBooleanWrapper playing = new ReadOnlyBooleanWrapper();
  private final ObjectProperty<Double> speed = new SimpleObjectProperty<>(1.0);
  private final ObjectProperty<StepUnit> stride = new SimpleObjectProperty<>(StepUnit.STEP);

  private final ObjectProperty<@Nullable Explanation> aside = new SimpleObjectProperty<>();
  private NavigableSet<Integer> stops = Collections.emptyNavigableSet();

  private Predicate<Event> isShown = event -> true;
  private Consumer<Moment> onPlayed = reached -> {};
  private Commentary commentary = Commentary.NONE;

  /** Someone who went to the end is looking at the result, and wants the next run's too. */
  private boolean staysAtEnd;

  /** Absent until the first run, or a slow one, has a step. */
  public ReadOnlyObjectProperty<@Nullable Moment> moment() {
    return moment.getReadOnlyProperty();
  }

  /** Of the step shown, or 0 while there is none. */
  public int index() {
    Moment now = moment.get();
    return now == null ? 0 : now.index();
  }

  public ObservableValue<@Nullable Explanation> aside() {
    return aside;
  }

  public void say(@Nullable Explanation said) {
    aside.set(said);
  }

  /** After a change of language, a caption is said again and any other explanation ends. */
  public void reword() {
    if (!commentary.sayAgain()) {
      aside.set(null);
    }
  }

  /** Neither play nor a move forward passes one of these steps without stopping at it. */
  public void stopAt(NavigableSet<Integer> steps) {
    stops = steps;
  }

  /** Play and the moves pass over the other steps. */
  public void showOnly(Predicate<Event> events) {
    isShown = events;
  }

  /** Is told of each step that play comes to, and may pause there. */
  public void onPlayed(Consumer<Moment> listener) {
    onPlayed = listener;
  }

  public void playWith(Commentary spoken) {
    commentary = spoken;
  }

  public ReadOnlyBooleanProperty playing() {
    return playing.getReadOnlyProperty();
  }

  public ObjectProperty<Double> speedProperty() {
    return speed;
  }

  /** That of the back and forward buttons. */
  public ObjectProperty<StepUnit> strideProperty() {
    return stride;
  }

  /**
   * Takes a new trace.
   *
   * @param continued whether it carries on the last one, so that the cursor keeps its meaning
   */
  public void show(Trace trace, boolean continued) {
    int last = trace.steps().size() - 1;
    if (last < 0) {
      return;
    }
    Moment now = moment.get();
    int kept = continued && now != null ? Math.min(now.index(), last) : 0;
    moveTo(new Moment(trace, staysAtEnd && trace.ending().isPresent() ? last : kept));
  }

  /** Until the cursor is moved. */
  public void showTheNextRunAtItsEnd() {
    staysAtEnd = true;
  }

  /** Takes the same run with other steps, at the one of this index. */
  public void replace(Trace trace, int index) {
    pause();
    place(trace, index);
  }

  /** Shows no run at all, until the next has a step. */
  public void clear() {
    aside.set(null);
    moment.set(null);
  }

  private void moveTo(Moment next) {
    if (!next.equals(moment.get())) {
      aside.set(null);
      moment.set(next);
    }
  }

  public void goTo(int index) {
    pause();
    place(index);
  }

  public void toStart() {
    staysAtEnd = false;
    goTo(0);
  }

  public void toEnd() {
    goTo(Integer.MAX_VALUE);
  }

  public void forward(StepUnit by) {
    move(by, 1);
  }

  public void back(StepUnit by) {
    move(by, -1);
  }

  public void pause() {
    playing.set(false);
  }

  /** At the end, play starts again. */
  public void togglePlay() {
    if (!playing.get() && isAtEnd()) {
      place(0);
    }
    playing.set(!playing.get() && !isAtEnd());
  }

  /** Moves to the next speed up (1) or down (-1). */
  public void changeSpeed(int direction) {
    int next = SPEEDS.indexOf(speed.get()) + direction;
    speed.set(SPEEDS.get(Math.max(0, Math.min(next, SPEEDS.size() - 1))));
  }

  /** How long play rests here: on a caption, long enough to read it. */
  public Duration rest() {
    Explanation said = aside.get();
    return said == null
        ? dwell()
        : Duration.millis(
            (MILLIS_TO_LOOK + MILLIS_A_CHARACTER * said.sentence().text().length()) / speed.get());
  }

  /** How long the current step itself takes to play. */
  public Duration dwell() {
    Moment now = moment.get();
    return now == null
        ? Duration.seconds(1)
        : Duration.millis(Pace.of(now.step().event()).toMillis() / speed.get());
  }

  /** One beat of play. At the edge of a run that is still going, it waits for more. */
  public void advance() {
    Moment now = moment.get();
    if (now != null) {
      boolean moves = !commentary.hasMoreAt(now.index());
      if (moves) {
        int shown = shownFrom(now, now.index() + 1, 1);
        place(
            IntStream.range(now.index() + 1, shown)
                .filter(commentary::hasMoreAt)
                .findFirst()
                .orElse(shown));
      }
      Moment reached = requireNonNull(moment.get());
      commentary.sayNextAt(reached.index());
      boolean isBreakpoint = moves && stops.contains(reached.index());
      playing.set(!isBreakpoint && (!isAtEnd() || commentary.hasMoreAt(reached.index())));
      if (moves) {
        onPlayed.accept(reached);
      }
    }
  }

  private void move(StepUnit by, int direction) {
    Moment now = moment.get();
    if (now != null) {
      goTowards(shownFrom(now, by.next(now.trace().steps(), now.index(), direction), direction));
    }
  }

  /** False if it had to stop short; see {@link #stopAt}. */
  public boolean goTowards(int index) {
    Moment now = moment.get();
    Integer stop = now == null ? null : stops.higher(now.index());
    goTo(stop == null ? index : Math.min(index, stop));
    return stop == null || index <= stop;
  }

  private int shownFrom(Moment now, int wanted, int direction) {
    List<Step> steps = now.trace().steps();
    int index = wanted;
    while (index > 0
        && index < steps.size() - 1
        && !stops.contains(index)
        && !isShown.test(steps.get(index).event())) {
      index += direction;
    }
    return index;
  }

  private void place(int index) {
    Moment now = moment.get();
    if (now != null) {
      place(now.trace(), index);
    }
  }

  private void place(Trace trace, int index) {
    int placed = Math.max(0, Math.min(index, trace.steps().size() - 1));
    moveTo(new Moment(trace, placed));
    staysAtEnd = placed > 0 && isAtEnd();
  }

  public boolean isAtEnd() {
    Moment now = moment.get();
    return now != null && now.step().event() instanceof Event.Ended;
  }
}
