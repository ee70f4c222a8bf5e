package dev.looplanes.ui.editor;

import dev.looplanes.analysis.Moment;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.PoolJob;
import dev.looplanes.trace.StackFrame;
import dev.looplanes.trace.State;
import dev.looplanes.trace.Step;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.Variable;
import dev.looplanes.ui.playback.Explanation;
import dev.looplanes.ui.run.Problem;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a run draws on the text of one file.
 *
 * @param running the code that the current step concerns
 * @param lane the one whose colour the running code takes
 * @param waiting by line, the lanes of the waiting callbacks that were made there
 * @param values those that the running line uses
 */
public record Marks(
    @Nullable Span running,
    Lane lane,
    Map<Integer, List<Lane>> waiting,
    @Nullable Span error,
    List<Variable> values) {
  public static final Marks NONE = new Marks(null, Lane.MAIN, Map.of(), null, List.of());

  static Marks ofError(Trace trace, String file) {
    return new Marks(null, Lane.MAIN, Map.of(), errorIn(trace, file), List.of());
  }

  private static @Nullable Span errorIn(Trace trace, String file) {
    return within(file, trace.ending().filter(Problem::isFault).map(Ending::span).orElse(null));
  }

  private static @Nullable Span within(String file, @Nullable Span code) {
    return code != null && code.file().equals(file) ? code : null;
  }

  static Marks at(Moment moment, String file) {
    State state = moment.state();
    Map<Integer, Set<Lane>> waiting = new HashMap<>();
    BiConsumer<@Nullable Span, Lane> note =
        (code, lane) -> {
          if (code != null && code.file().equals(file)) {
            waiting.computeIfAbsent(code.line(), line -> EnumSet.noneOf(Lane.class)).add(lane);
          }
        };
    state
        .backlog()
        .lanes()
        .forEach(
            (lane, tasks) ->
                tasks.first().stream()
                    .filter(task -> !task.kind().isEntry())
                    .forEach(
                        task ->
                            note.accept(
                                task.origin() == null ? task.code() : task.origin(), lane)));
    for (PoolJob job : state.backlog().poolJobs().first()) {
      note.accept(job.origin(), Lane.POLL);
    }
    state.parked().first().forEach(parked -> note.accept(parked.await(), Lane.MICROTASK));
    Span running = within(file, moment.step().span());
    return new Marks(
        running,
        running == null ? Lane.MAIN : moment.lane(),
        waiting.entrySet().stream()
            .collect(Collectors.toMap(Map.Entry::getKey, line -> List.copyOf(line.getValue()))),
        errorIn(moment.trace(), file),
        running == null ? List.of() : valuesAt(moment.step()));
  }

  /** Those of the frame that stands at the step's line, which may have just left the stack. */
  private static List<Variable> valuesAt(Step step) {
    Span marked = step.span();
    Event.Parked pause = step.pause();
    // Without a statement of its own, a return is marked at the call.
    StackFrame left =
        step.event() instanceof Event.Returned exit && !step.statements().isEmpty()
            ? exit.frame()
            : pause == null ? null : pause.frame();
    return Stream.concat(Stream.ofNullable(left), step.state().stack().first().stream())
        .filter(
            frame ->
                marked != null
                    && frame.at().line() == marked.line()
                    && frame.at().file().equals(marked.file()))
        .map(StackFrame::values)
        .filter(values -> !values.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  /** With the code that is being explained marked in place of the step's. */
  Marks pointingAt(@Nullable Explanation aside, String file) {
    return aside == null || aside.code() == null
        ? this
        : new Marks(
            within(file, aside.code()),
            aside.lane(),
            waiting,
            error,
            within(file, aside.code()) != null && runsOn(aside.code().line()) ? values : List.of());
  }

  Marks withoutError() {
    return new Marks(running, lane, waiting, null, values);
  }

  boolean runsOn(int line) {
    return running != null && running.line() == line;
  }

  boolean failsOn(int line) {
    return error != null && error.line() == line;
  }
}
