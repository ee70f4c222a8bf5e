package dev.looplanes.lessons;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.Backlog;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.PoolJob;
import dev.looplanes.trace.Step;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.TaskKind;
import dev.looplanes.trace.Trace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * "Which runs next?", for a moment at which several of the program's callbacks wait.
 *
 * @param step the end of the callback before, where the lanes do not yet give the answer away
 * @param candidates in the order of the source
 */
public record Question(int step, int answerStep, List<Task> candidates, Task answer) {
  private static final int MOST_CANDIDATES = 6;

  /** How far ahead to look for the callback of a job that is still on the pool. */
  private static final int MOST_STEPS_AHEAD = 2000;

  /** In the order of their steps. */
  public static List<Question> allIn(Trace trace) {
    List<Step> steps = trace.steps();
    List<Question> questions = new ArrayList<>();
    int lastEnd = -1;
    for (int index = 0; index < steps.size(); index++) {
      Event event = steps.get(index).event();
      if (event instanceof Event.Finished) {
        lastEnd = index;
      } else if (event instanceof Event.Folded) {
        lastEnd = -1;
      } else if (event instanceof Event.Started started && started.number() > 0) {
        if (lastEnd >= 0 && started.task().isProgramCode()) {
          List<Task> candidates = candidates(steps, lastEnd, started.task());
          if (candidates.size() > 1) {
            questions.add(new Question(lastEnd, index, candidates, started.task()));
          }
        }
        lastEnd = -1;
      }
    }
    return questions;
  }

  private static List<Task> candidates(List<Step> steps, int step, Task answer) {
    Backlog backlog = steps.get(step).state().backlog();
    List<Task> waiting =
        backlog.lanes().values().stream().flatMap(lane -> lane.first().stream()).toList();
    Stream<@Nullable Span> underWay =
        Stream.concat(
            backlog.poolJobs().first().stream().map(PoolJob::origin),
            waiting.stream().filter(task -> task.kind() == TaskKind.IO_TRIP).map(Task::origin));
    Stream<Task> others =
        Stream.concat(
            waiting.stream(),
            underWay.distinct().flatMap(origin -> callbackFrom(origin, steps, step).stream()));
    // Two that look alike cannot be told apart by a class, so one stands for both.
    Set<List<Object>> looks = new HashSet<>();
    return Stream.concat(Stream.of(answer), others)
        .filter(
            task ->
                task.isProgramCode()
                    && looks.add(List.of(task.label(), task.trigger().name(), task.line())))
        .limit(MOST_CANDIDATES)
        .sorted(Comparator.comparingInt(Task::line).thenComparing(Task::label))
        .toList();
  }

  private static Optional<Task> callbackFrom(@Nullable Span origin, List<Step> steps, int from) {
    return steps.subList(from, Math.min(steps.size(), from + MOST_STEPS_AHEAD)).stream()
        .flatMap(
            step ->
                step.event() instanceof Event.Started started
                    ? Stream.of(started.task())
                    : Stream.empty())
        .filter(task -> task.isProgramCode() && Objects.equals(task.origin(), origin))
        .findFirst();
  }
}
