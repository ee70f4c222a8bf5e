package dev.looplanes.ui.debug;

import static java.util.Objects.requireNonNull;

import dev.looplanes.analysis.Moment;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.OpenedFold;
import dev.looplanes.trace.Step;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.Unfolding;
import dev.looplanes.ui.common.Notices;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.playback.PlaybackViewModel;
import dev.looplanes.ui.run.RunViewModel;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Opens folds, and folds them back. */
public final class FoldsViewModel {
  private final RunViewModel run;
  private final PlaybackViewModel playback;
  private final Notices notices;
  private final Words words;
  private final ObservableValue<Boolean> canOpen;
  private final ObservableValue<Boolean> canClose;

  public FoldsViewModel(
      RunViewModel run, PlaybackViewModel playback, Notices notices, Words words) {
    this.run = run;
    this.playback = playback;
    this.notices = notices;
    this.words = words;
    canOpen = playback.moment().map(now -> openingAt(now) != null).orElse(false);
    canClose = playback.moment().map(now -> openedAround(now).isPresent()).orElse(false);
  }

  ObservableValue<Boolean> canOpen() {
    return canOpen;
  }

  ObservableValue<Boolean> canClose() {
    return canClose;
  }

  private static @Nullable Unfolding openingAt(Moment now) {
    return now.event() instanceof Event.Folded fold ? fold.opening() : null;
  }

  private static Optional<OpenedFold> openedAround(Moment now) {
    return now.trace().openedFolds().stream().filter(fold -> fold.holds(now.index())).findFirst();
  }

  /** The fold at the cursor, which lands on its first step. */
  void open() {
    Moment now = playback.moment().get();
    Unfolding opening = now == null ? null : openingAt(now);
    if (now != null && opening != null) {
      add(List.of(opening), trace -> now.index(), () -> {});
    }
  }

  /**
   * Opens whatever folds hold these points, and goes to the last of them.
   *
   * @param isWanted picks the step to land on among those from there on
   */
  public void openAt(
      List<? extends Unfolding.Start> points, Predicate<Step> isWanted, Runnable then) {
    Moment now = requireNonNull(playback.moment().get());
    add(
        points.stream().map(Unfolding::new).toList(),
        trace -> landing(trace, points, isWanted).orElse(now.index()),
        then);
  }

  private static OptionalInt landing(
      Trace trace, List<? extends Unfolding.Start> points, Predicate<Step> isWanted) {
    return trace.openedFolds().stream()
        .flatMap(fold -> points.stream().map(fold.starts()::get))
        .filter(Objects::nonNull)
        .mapToInt(
            start ->
                IntStream.range(start, trace.steps().size())
                    .filter(index -> isWanted.test(trace.steps().get(index)))
                    .findFirst()
                    .orElse(start))
        .max();
  }

  private void add(List<Unfolding> more, ToIntFunction<Trace> landing, Runnable then) {
    unfold(Stream.concat(run.unfoldings().stream(), more.stream()).toList(), landing, then);
  }

  /** All that has been opened of the fold around the cursor. */
  void close() {
    Optional.ofNullable(playback.moment().get())
        .flatMap(FoldsViewModel::openedAround)
        .ifPresent(
            fold ->
                unfold(
                    run.unfoldings().stream()
                        .filter(one -> !fold.starts().containsKey(one.from()))
                        .toList(),
                    trace -> fold.first(),
                    () -> {}));
  }

  private void unfold(List<Unfolding> wanted, ToIntFunction<Trace> landing, Runnable then) {
    if (run.canUnfold()) {
      run.unfold(wanted, landing, then);
    } else {
      notices.tell(words.get("debug.fold.notEnded"));
    }
  }
}
