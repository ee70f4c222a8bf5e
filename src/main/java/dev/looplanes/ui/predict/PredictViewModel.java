package dev.looplanes.ui.predict;

import dev.looplanes.lessons.Quiz;
import dev.looplanes.misconceptions.Diagnosis;
import dev.looplanes.misconceptions.Misconception;
import dev.looplanes.misconceptions.WrongModels;
import dev.looplanes.narration.Sentence;
import dev.looplanes.simulation.Simulator;
import dev.looplanes.simulation.search.Outcomes;
import dev.looplanes.trace.Output;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.Verdict;
import dev.looplanes.ui.common.BackgroundJob;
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
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Deals a program's output as cards, and marks their order against every possible one. */
public final class PredictViewModel implements AutoCloseable {
  private final RunViewModel run;
  private final RacesViewModel races;
  private final PlaybackViewModel playback;
  private final Simulator simulator;
  private final BackgroundJob diagnosing;
  private final Notices notices;
  private final Words words;
  private final Random random = new Random();
  private final BooleanProperty open = new SimpleBooleanProperty();
  private final ObjectProperty<Round> round = new SimpleObjectProperty<>(new Round.Waiting());

  /** A lesson has the cards beside its run, without this being open. */
  private final BooleanProperty inALesson = new SimpleBooleanProperty();

  /** Such cards open it to show their mark, and for no longer. */
  private final BooleanProperty openForAMark = new SimpleBooleanProperty();

  private final ObservableValue<Boolean> hidesTheRun =
      Bindings.createBooleanBinding(
          () -> !(round.get() instanceof Round.Marked) && !openForAMark.get(), round, openForAMark);
  private final List<Consumer<MarkedGuess>> checkListeners = new ArrayList<>();
  private final List<BiConsumer<MarkedGuess, List<Misconception>>> diagnosisListeners =
      new ArrayList<>();

  /** A guess that has been handed in, while the order to hold it against is not there yet. */
  private Round.@Nullable Guessing handedIn;

  /** The run that was playing when the guess turned out to follow another order. */
  private @Nullable Trace replaced;

  public PredictViewModel(
      RunViewModel run,
      RacesViewModel races,
      PlaybackViewModel playback,
      Simulator simulator,
      Executor uiThread,
      Notices notices,
      Words words) {
    this.run = run;
    this.races = races;
    this.playback = playback;
    this.simulator = simulator;
    this.diagnosing = new BackgroundJob("diagnosis", uiThread);
    this.notices = notices;
    this.words = words;
    // As change listeners, these come after those of the races, which must move the cursor first.
    open.subscribe((before, now) -> switched(now));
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

  /** Is told of each guess as it is marked, before the cursor moves. */
  public void onChecked(Consumer<MarkedGuess> listener) {
    checkListeners.add(listener);
  }

  /**
   * Is told of each guess with the wrong models that print it, the most basic first. For a guess
   * that is ruled out that is a moment after its mark. Any other has none.
   */
  public void onDiagnosed(BiConsumer<MarkedGuess, List<Misconception>> listener) {
    diagnosisListeners.add(listener);
  }

  /** Whether there are cards for a lesson. That ends when the mark of a right guess is put away. */
  public ObservableValue<Boolean> isDealtInALesson() {
    return inALesson;
  }

  public void dealInALesson(boolean wanted) {
    if (wanted || inALesson.get()) {
      forget();
      inALesson.set(wanted);
      proceed();
    }
  }

  private void switched(boolean isOpen) {
    if (isOpen && openForAMark.get()) {
      return;
    }
    boolean wasForAMark = openForAMark.get();
    openForAMark.set(false);
    if (inALesson.get() && round.get() instanceof Round.Marked marked) {
      if (marked.mark().isRight()) {
        dealInALesson(false);
      } else {
        round.set(marked.again());
      }
    } else if (!wasForAMark && !(inALesson.get() && round.get() instanceof Round.Guessing)) {
      startOver();
    }
  }

  ObservableValue<Round> round() {
    return round;
  }

  private void forget() {
    replaced = null;
    handedIn = null;
    round.set(new Round.Waiting());
    closeAfterAMark();
  }

  private void closeAfterAMark() {
    if (openForAMark.get()) {
      open.set(false);
    }
  }

  private void startOver() {
    forget();
    proceed();
  }

  @SuppressWarnings("ReferenceEquality") // Comparing two traces would walk all their steps.
  private void proceed() {
    if (!(open.get() || inALesson.get()) || !(run.status().get() instanceof RunStatus.Done done)) {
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
    Optional<Quiz> quiz = Quiz.of(trace);
    if (quiz.isPresent()) {
      round.set(new Round.Guessing(quiz.get(), quiz.get().shuffled(random), 0));
    } else if (open.get()) {
      notices.tell(words.get("predict.nothingToAsk"));
      open.set(false);
    } else {
      round.set(new Round.NothingToAsk());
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
      round.set(marked.again());
      closeAfterAMark();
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
    Optional<Quiz.Departure> departure = guess.quiz().departure(guess.cards(), trace);
    boolean isRuledOut = !mark.isRight() && Quiz.isRuledOut(departure, trace, verdict);
    MarkedGuess marked = new MarkedGuess(trace.source(), guess.cards(), mark.isRight(), isRuledOut);
    checkListeners.forEach(listener -> listener.accept(marked));
    Round.Marked shown =
        mark.isRight()
            ? right(guess, mark, verdict)
            : wrong(guess, mark, verdict, departure, trace);
    round.set(shown);
    if (!open.get()) {
      openForAMark.set(true);
      open.set(true);
    }
    diagnose(marked, shown, trace);
  }

  private void diagnose(MarkedGuess guess, Round.Marked shown, Trace trace) {
    Consumer<List<Misconception>> tell =
        matching -> {
          if (!matching.isEmpty() && round.get().equals(shown)) {
            round.set(shown.explainedBy(matching));
          }
          diagnosisListeners.forEach(listener -> listener.accept(guess, matching));
        };
    if (guess.isRuledOut()) {
      RunViewModel.Subject subject = run.subject().get();
      diagnosing.compute(
          () ->
              Diagnosis.of(
                  guess.cards(),
                  WrongModels.outputsOf(simulator, subject.source(), subject.settings(), trace)),
          tell);
    } else {
      tell.accept(List.of());
    }
  }

  @Override
  public void close() {
    diagnosing.close();
  }

  private Round.Marked right(Round.Guessing guess, Quiz.Mark mark, Verdict verdict) {
    playback.toEnd();
    String remark =
        verdict.isRace()
            ? "predict.right.race"
            : verdict.complete() ? "predict.right.fixed" : "predict.right.unknown";
    return new Round.Marked(
        guess.quiz(),
        guess.cards(),
        mark,
        false,
        List.of(),
        () -> words.get("predict.right"),
        () -> Sentence.plain(words.get(remark, words.narrator().verdict(verdict))));
  }

  private Round.Marked wrong(
      Round.Guessing guess,
      Quiz.Mark mark,
      Verdict verdict,
      Optional<Quiz.Departure> departure,
      Trace trace) {
    boolean isRuledOut = Quiz.isRuledOut(departure, trace, verdict);
    playback.goTo(departure.map(Quiz.Departure::step).orElse(Integer.MAX_VALUE));
    return new Round.Marked(
        guess.quiz(),
        guess.cards(),
        mark,
        isRuledOut,
        List.of(),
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
