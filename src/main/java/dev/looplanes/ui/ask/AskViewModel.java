package dev.looplanes.ui.ask;

import dev.looplanes.analysis.Moment;
import dev.looplanes.analysis.TaskHistory;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.narration.Sentence;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Step;
import dev.looplanes.trace.Task;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.playback.Explanation;
import dev.looplanes.ui.playback.PlaybackViewModel;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Puts the answer to what the user has pointed at where the step's reason is. */
public final class AskViewModel {
  private final PlaybackViewModel playback;
  private final Words words;

  public AskViewModel(PlaybackViewModel playback, WhyViewModel why, Words words) {
    this.playback = playback;
    this.words = words;
    words.onSwitch(() -> playback.say(null));
  }

  /** The key of what is being explained, or empty. */
  public ObservableValue<String> subject() {
    return playback.aside().map(Explanation::subject).orElse("");
  }

  /** False if the trace does not show that callback. */
  public boolean aboutTask(long id, String subject) {
    Optional<TaskHistory> life = now().flatMap(now -> TaskHistory.of(now.trace(), id));
    life.ifPresent(
        found -> {
          Task task = found.task();
          Span code = task.origin() != null ? task.origin() : task.code();
          say(
              "ask.callback",
              words.narrator().about(now().orElseThrow().trace(), found),
              task.lane(),
              task.isProgramCode() || task.line() > 1 ? code : null,
              subject);
        });
    return life.isPresent();
  }

  /** About the callback that the cursor's step belongs to, if there is one. */
  public void aboutWhatRuns() {
    now()
        .map(
            now ->
                now.step().event() instanceof Event.Finished done
                    ? done.task()
                    : now.state().running())
        .ifPresent(task -> aboutTask(task.id(), ""));
  }

  /** About a row of the lanes, or a chip in it that is no callback. */
  public void aboutRow(Sentence explanation, Lane lane, @Nullable Span code, String subject) {
    say("ask.lane", explanation, lane, code, subject);
  }

  /** Goes to the next step at that line, from the start again if there is none ahead. */
  public void runTo(int line) {
    now()
        .ifPresent(
            now -> {
              List<Step> steps = now.trace().steps();
              IntStream.rangeClosed(1, steps.size())
                  .map(ahead -> (now.index() + ahead) % steps.size())
                  .filter(index -> runsLine(steps.get(index), line))
                  .findFirst()
                  .ifPresentOrElse(
                      playback::goTo,
                      () ->
                          say(
                              "ask.line",
                              Sentence.plain(words.get("ask.neverRuns", line)),
                              Lane.MAIN,
                              null,
                              ""));
            });
  }

  private static boolean runsLine(Step step, int line) {
    Event event = step.event();
    Span entered =
        event instanceof Event.Called called
            ? called.frame().span()
            : event instanceof Event.Started started && started.task().isProgramCode()
                ? step.span()
                : null;
    return (entered != null && entered.line() == line)
        || step.statements().stream().anyMatch(statement -> statement.line() == line);
  }

  private Optional<Moment> now() {
    return Optional.ofNullable(playback.moment().get());
  }

  private void say(String lead, Sentence sentence, Lane lane, @Nullable Span code, String subject) {
    playback.pause();
    playback.say(
        new Explanation(words.get(lead), words.get("ask.dismiss"), sentence, lane, code, subject));
  }
}
