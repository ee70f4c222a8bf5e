package dev.looplanes.ui.ask;

import dev.looplanes.analysis.Moment;
import dev.looplanes.analysis.promise.PromiseHistory;
import dev.looplanes.analysis.time.Wait;
import dev.looplanes.analysis.why.Topic;
import dev.looplanes.analysis.why.WhyQuestion;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.narration.Sentence;
import dev.looplanes.narration.WhyNarrator;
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
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Puts the answer to what the user has pointed at where the step's reason is. */
public final class AskViewModel {
  private final PlaybackViewModel playback;
  private final WhyViewModel why;
  private final Words words;

  public AskViewModel(PlaybackViewModel playback, WhyViewModel why, Words words) {
    this.playback = playback;
    this.why = why;
    this.words = words;
    words.onSwitch(playback::reword);
  }

  /** The key of what is being explained, or empty. */
  public ObservableValue<String> subject() {
    return playback.aside().map(Explanation::subject).orElse("");
  }

  /** False if the trace does not have that callback. */
  public boolean aboutTask(long id, String subject) {
    return about(new Topic.OfCallback(id), "ask.callback", subject);
  }

  /**
   * Says how the promise was settled, or opens the chain of what it still waits for. False if the
   * journal does not have it.
   */
  public boolean aboutPromise(int id, String subject) {
    Topic topic = new Topic.OfPromise(id);
    boolean isKnown = about(topic, "ask.promise", subject);
    if (isKnown
        && narratorOf(topic).orElseThrow().inquiry().questions().contains(WhyQuestion.WAITING)) {
      why.ask(topic, WhyQuestion.WAITING);
    }
    return isKnown;
  }

  /** About the callback that made that write to the console. */
  public void aboutLine(int index) {
    now().ifPresent(now -> about(Topic.OfLine.of(now.trace(), index), "ask.callback", ""));
  }

  /** Opens the answer to why the earlier of two writes comes first. */
  public void aboutOrderOf(Topic.OfLine pair) {
    why.pointAt(pair);
    why.ask(pair, WhyQuestion.ORDER);
  }

  /** The two writes whose order is being explained, if any are. */
  public ObservableValue<Topic.@Nullable OfLine> comparedLines() {
    return why.page()
        .map(page -> page.question() == WhyQuestion.ORDER ? (Topic.OfLine) page.topic() : null);
  }

  private Optional<WhyNarrator> narratorOf(Topic topic) {
    return now().map(now -> words.narrator().about(now.trace(), topic, now.index()));
  }

  private boolean about(Topic topic, String lead, String subject) {
    WhyNarrator narrator = narratorOf(topic).orElse(null);
    if (narrator == null || narrator.inquiry().questions().isEmpty()) {
      return false;
    }
    PromiseHistory promise = narrator.inquiry().promise().orElse(null);
    Task task = promise != null ? null : narrator.inquiry().callback().map(Wait::task).orElse(null);
    Span code = promise != null ? promise.made().code() : task == null ? null : codeOf(task);
    Lane lane = promise != null ? Lane.MICROTASK : task == null ? Lane.MAIN : task.lane();
    playback.pause();
    playback.say(
        new Explanation(
            words.get(lead),
            words.get("ask.dismiss"),
            narrator.inShort(),
            lane,
            code,
            subject,
            new Explanation.More(words.get("ask.why"), () -> why.ask(topic, null))));
    why.pointAt(topic);
    return true;
  }

  private static @Nullable Span codeOf(Task task) {
    Span code = task.origin() != null ? task.origin() : task.code();
    return task.isProgramCode() || task.line() > 1 ? code : null;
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
  public void runTo(String file, int line) {
    now()
        .ifPresent(
            now -> {
              List<Step> steps = now.trace().steps();
              IntStream.rangeClosed(1, steps.size())
                  .map(ahead -> (now.index() + ahead) % steps.size())
                  .filter(index -> runsLine(steps.get(index), file, line))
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

  private static boolean runsLine(Step step, String file, int line) {
    Event event = step.event();
    Span entered =
        event instanceof Event.Called called
            ? called.frame().span()
            : event instanceof Event.Started started && started.task().isProgramCode()
                ? step.span()
                : null;
    return Stream.concat(Stream.ofNullable(entered), step.statements().stream())
        .anyMatch(code -> code.line() == line && code.file().equals(file));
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
