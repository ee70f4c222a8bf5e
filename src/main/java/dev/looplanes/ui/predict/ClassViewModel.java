package dev.looplanes.ui.predict;

import dev.looplanes.analysis.Moment;
import dev.looplanes.lessons.Question;
import dev.looplanes.narration.Sentence;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Task;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.playback.Explanation;
import dev.looplanes.ui.playback.PlaybackViewModel;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Stops before each callback that has rivals, and asks the room which runs next. */
public final class ClassViewModel {
  /**
   * The question that was put last.
   *
   * @param vote the candidate that was picked, or -1
   */
  record Poll(Question question, boolean isAnswered, int vote) {}

  private final PlaybackViewModel playback;
  private final Words words;
  private final BooleanProperty open = new SimpleBooleanProperty();
  private final ObjectProperty<@Nullable Poll> poll = new SimpleObjectProperty<>();
  private final NavigableMap<Integer, Question> questions = new TreeMap<>();
  private final BooleanProperty anyQuestions = new SimpleBooleanProperty();
  private int vote = -1;

  public ClassViewModel(PlaybackViewModel playback, Words words) {
    this.playback = playback;
    this.words = words;
    open.subscribe((before, now) -> findQuestions());
    words.onSwitch(this::follow);
    playback
        .moment()
        .subscribe(
            (before, now) -> {
              if (before == null || now == null || !now.isOfSameTrace(before)) {
                findQuestions();
              } else {
                follow();
              }
            });
  }

  public BooleanProperty openProperty() {
    return open;
  }

  /** Absent before the first question. */
  ObservableValue<@Nullable Poll> poll() {
    return poll;
  }

  ObservableValue<Boolean> anyQuestions() {
    return anyQuestions;
  }

  String nameOf(Task candidate) {
    Moment now = playback.moment().get();
    return now == null ? "" : words.narrator().names(now.trace()).of(candidate);
  }

  /** Answers the open question, and goes to where the next callback starts. */
  void vote(int candidate) {
    Poll now = poll.get();
    if (open.get()
        && now != null
        && !now.isAnswered
        && candidate < now.question.candidates().size()) {
      vote = candidate;
      playback.goTo(now.question.answerStep());
    }
  }

  private void findQuestions() {
    Moment now = playback.moment().get();
    questions.clear();
    if (open.get() && now != null) {
      Question.allIn(now.trace()).forEach(question -> questions.put(question.step(), question));
    }
    playback.stopAt(questions.navigableKeySet());
    anyQuestions.set(!questions.isEmpty());
    playback.say(null);
    follow();
  }

  private void follow() {
    Moment now = playback.moment().get();
    Map.Entry<Integer, Question> last = now == null ? null : questions.floorEntry(now.index());
    if (now == null || last == null) {
      poll.set(null);
      return;
    }
    Question question = last.getValue();
    vote = now.index() == question.step() ? -1 : vote;
    poll.set(new Poll(question, now.index() >= question.answerStep(), vote));
    if (now.index() == question.step()) {
      // The step's own reason would name the lane that is next.
      Sentence prompt = Sentence.plain(words.get("class.prompt", question.candidates().size()));
      playback.say(
          new Explanation(
              words.get("class.lead"), words.get("class.note"), prompt, Lane.MAIN, null, ""));
    }
  }
}
