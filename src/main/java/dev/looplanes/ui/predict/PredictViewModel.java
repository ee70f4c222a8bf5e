package dev.looplanes.ui.predict;

import dev.looplanes.lessons.Quiz;
import dev.looplanes.narration.Sentence;
import dev.looplanes.simulation.search.Outcomes;
import dev.looplanes.trace.Output;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.Verdict;
import dev.looplanes.ui.common.Notices;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.playback.PlaybackViewModel;
import dev.looplanes.ui.races.RacesViewModel;
import dev.looplanes.ui.run.RunStatus;
import dev.looplanes.ui.run.RunViewModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Deals a program's output as cards, and marks their order against every possible one. */
public final class PredictViewModel {
  private final RunViewModel run;
  private final RacesViewModel races;
  private final PlaybackViewModel playback;
  private final Notices notices;
  private final Words words;
  private final Random random = new Random();
  private final BooleanProperty open = new SimpleBooleanProperty();
  private final ObjectProperty<Round> round = new SimpleObjectProperty<>(new Round.Waiting());
  private final ObservableValue<Boolean> hidesTheRun =
      round.map(now -> !(now instanceof Round.Marked));
  private final List<Runnable> rightListeners = new ArrayList<>();

  /** A guess that has been handed in, while the order to hold it against is not there yet. */
  private Round.@Nullable Guessing handedIn;

  /** The run that was playing when the guess turned out to follow another order. */
  private @Nullable Trace replaced;

  public PredictViewModel(
      RunViewModel run,
      RacesViewModel races,
      PlaybackViewModel playback,
      Notices notices,
      Words words) {
    this.run = run;
    this.races = races;
    this.playback = playback;
    this.notices = notices;
    this.words = words;
    // As change listeners, these come after those of the races, which must move the cursor first.
    open.subscribe((before, now) -> startOver());
    run.subject().subscribe((before, now) -> forget());
    run.status().subscribe((before, now) -> proceed());
    races.found().subscribe((before, now) -> proceed());
  }

  public BooleanProperty openProperty() {
    return open;
  }

  /** Whether, while this is open, all that would give the answer away must be out of sight. */
  public ObservableValue<Boolean> hidesTheRun() {
    return hidesTheRun;
  }

  public void onRight(Runnable listener) {
    rightListeners.add(listener);
  }

  ObservableValue<Round> round() {
    return round;
  }

  private void forget() {
    replaced = null;
    handedIn = null;
    round.set(new Round.Waiting());
  }

  private void startOver() {
    forget();
    proceed();
  }

  @SuppressWarnings("ReferenceEquality") // Comparing two traces would walk all their steps.
  private void proceed() {
    if (!open.get() || !(run.status().get() instanceof RunStatus.Done done)) {
      return;
    }
    Round.Guessing guess = handedIn;
    if (done.last().trace() == replaced) {
      return;
    }
    if (guess != null) {
      mark(guess, done.last().trace());
    } else if (round.get() instanceof Round.Waiting) {
      deal(done.last().trace());
    }
  }

  private void deal(Trace trace) {
    playback.toStart();
    Optional<Quiz> quiz = Quiz.of(trace);
    if (quiz.isPresent()) {
      round.set(new Round.Guessing(quiz.get(), quiz.get().shuffled(random), 0));
    } else {
      notices.tell(words.get("predict.nothingToAsk"));
      open.set(false);
    }
  }

  void select(int place) {
    if (round.get() instanceof Round.Guessing now && place >= 0 && place < now.cards().size()) {
      round.set(new Round.Guessing(now.quiz(), now.cards(), place));
    }
  }

  /** The cards in between close up. */
  void moveSelectedTo(int place) {
    if (round.get() instanceof Round.Guessing now && place >= 0 && place < now.cards().size()) {
      List<String> cards = new ArrayList<>(now.cards());
      cards.add(place, cards.remove(now.selected()));
      round.set(new Round.Guessing(now.quiz(), List.copyOf(cards), place));
    }
  }

  void check() {
    if (round.get() instanceof Round.Guessing guess) {
      handedIn = guess;
      round.set(new Round.Waiting());
      proceed();
    }
  }

  void tryAgain() {
    if (round.get() instanceof Round.Marked marked && !marked.mark().isRight()) {
      playback.toStart();
      round.set(new Round.Guessing(marked.quiz(), marked.cards(), marked.mark().agreeing()));
    }
  }

  private void mark(Round.Guessing guess, Trace trace) {
    RacesViewModel.Found found = races.found().get();
    if (found == null && RacesViewModel.hasOrders(trace)) {
      return;
    }
    List<String> orders =
        found == null
            ? List.of(trace.textOn(Output.Channel.STDOUT))
            : found.outcomes().all().stream().map(Outcomes.Outcome::stdout).toList();
    int playing = found == null ? 0 : found.shown();
    Quiz.Mark mark = guess.quiz().mark(guess.cards(), orders, playing);
    if (mark.order() != playing) {
      // Marking goes on when that order has run.
      replaced = trace;
      races.pick(mark.order());
      return;
    }
    handedIn = null;
    Verdict verdict = found == null ? Verdict.UNKNOWN : found.verdict();
    round.set(mark.isRight() ? right(guess, mark, verdict) : wrong(guess, mark, verdict, trace));
  }

  private Round right(Round.Guessing guess, Quiz.Mark mark, Verdict verdict) {
    playback.toEnd();
    rightListeners.forEach(Runnable::run);
    String remark =
        verdict.isRace()
            ? "predict.right.race"
            : verdict.complete() ? "predict.right.fixed" : "predict.right.unknown";
    return new Round.Marked(
        guess.quiz(),
        guess.cards(),
        mark,
        false,
        () -> words.get("predict.right"),
        () -> Sentence.plain(words.get(remark, words.narrator().verdict(verdict))));
  }

  private Round wrong(Round.Guessing guess, Quiz.Mark mark, Verdict verdict, Trace trace) {
    Optional<Quiz.Departure> departure = guess.quiz().departure(guess.cards(), trace);
    boolean isRuledOut = Quiz.isRuledOut(departure, trace, verdict);
    playback.goTo(departure.map(Quiz.Departure::step).orElse(Integer.MAX_VALUE));
    return new Round.Marked(
        guess.quiz(),
        guess.cards(),
        mark,
        isRuledOut,
        () -> words.get(isRuledOut ? "predict.wrong" : "predict.unseen", mark.agreeing() + 1),
        () ->
            !isRuledOut
                ? Sentence.plain(words.get("predict.unseen.why", words.narrator().grounds(verdict)))
                : departure
                    .map(
                        at ->
                            words.narrator().tooEarly(trace, at.step(), at.guessed(), at.printed()))
                    .orElseGet(() -> Sentence.plain(words.get("predict.neverPrinted"))));
  }
}
