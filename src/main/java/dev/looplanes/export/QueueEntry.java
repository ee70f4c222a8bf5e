package dev.looplanes.export;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.narration.Names;
import dev.looplanes.narration.Narrator;
import dev.looplanes.narration.Phrases;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Step;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.Trace;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A callback as an answer key lists it, or a page's paint.
 *
 * @param numbers its places among the run's callbacks, as {@code #3}; empty for a paint
 * @param remark its line, and how often it ran if that is often
 * @param isRuntimes whether it is the runtime's own work, which is nowhere in the program's text
 */
record QueueEntry(Lane lane, String numbers, String label, String remark, boolean isRuntimes) {
  /** A callback that runs more often than this is listed once. */
  private static final int MOST_TURNS = 4;

  private record Identity(Lane lane, String label, @Nullable Span place) {}

  /** Each lane's are in the order in which they ran. */
  static List<QueueEntry> allIn(Trace trace, Narrator narrator) {
    Names names = narrator.names(trace);
    Phrases words = narrator.phrases();
    SortedMap<Long, Task> tasks = numbered(trace);
    Map<Identity, List<Long>> turns = new HashMap<>();
    Function<Task, Identity> identity =
        task -> new Identity(task.lane(), names.of(task), task.place());
    tasks.forEach(
        (number, task) ->
            turns.computeIfAbsent(identity.apply(task), same -> new ArrayList<>()).add(number));
    boolean isCounted = trace.journal().callbacks().size() == trace.journal().callbacksInAll();
    List<QueueEntry> entries = new ArrayList<>();
    tasks.forEach(
        (number, task) -> {
          List<Long> all = turns.getOrDefault(identity.apply(task), List.of());
          boolean isOften = all.size() > MOST_TURNS;
          if (isOften && !number.equals(all.get(0))) {
            return;
          }
          boolean isBody = task.kind().isEntry() || task.kind().isModuleBody();
          String line =
              isBody || task.line() == 0
                  ? ""
                  : words.text("worksheet.line", names.lineOf(task.place()));
          String often =
              !isOften
                  ? ""
                  : isCounted
                      ? words.text("worksheet.times", all.size())
                      : words.text("worksheet.often");
          entries.add(
              new QueueEntry(
                  task.lane(),
                  isOften
                      ? "#" + number + " #" + all.get(1) + " #" + all.get(2) + " …"
                      : "#" + number,
                  names.of(task),
                  Phrases.joined(line, often),
                  isRuntimes(task)));
        });
    entries.addAll(paints(trace, words));
    return entries;
  }

  /**
   * In {@code setTimeout(resolve)} the function is the runtime's, but the timer is the program's.
   */
  private static boolean isRuntimes(Task task) {
    boolean isInputOrOutput = List.of(Lane.PENDING, Lane.POLL, Lane.CLOSE).contains(task.lane());
    return task.kind().isPromiseJob() || (isInputOrOutput && task.code() == null);
  }

  /** The journal has those within folds, and the steps have one that never ended. */
  private static SortedMap<Long, Task> numbered(Trace trace) {
    SortedMap<Long, Task> tasks = new TreeMap<>();
    trace.journal().callbacks().forEach(run -> tasks.put(run.number(), run.task()));
    for (Step step : trace.steps()) {
      if (step.event() instanceof Event.Started started) {
        tasks.putIfAbsent(started.number(), started.task());
      }
    }
    return tasks.tailMap(1L);
  }

  private static List<QueueEntry> paints(Trace trace, Phrases words) {
    List<QueueEntry> paints = new ArrayList<>();
    long last = 0;
    for (Step step : trace.steps()) {
      if (step.event() instanceof Event.Started started) {
        last = Math.max(last, started.number());
      } else if (step.event() instanceof Event.Folded fold && !fold.cycle().isEmpty()) {
        last = 0;
      } else if (step.event() instanceof Event.Painted) {
        String after = last == 0 ? "" : words.text("worksheet.after", "#" + last);
        paints.add(new QueueEntry(Lane.RENDERING, "", words.text("chart.paint"), after, false));
      }
    }
    return paints;
  }
}
