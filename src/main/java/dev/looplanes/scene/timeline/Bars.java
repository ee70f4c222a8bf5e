package dev.looplanes.scene.timeline;

import dev.looplanes.analysis.time.Profile;
import dev.looplanes.narration.Narrator;
import dev.looplanes.narration.Phrases;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.State;
import dev.looplanes.trace.Step;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.TaskKind;
import dev.looplanes.trace.Trace;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Finds the callbacks, folds and sleeps of a trace. */
public final class Bars {
  /** Longer than the one-off costs of starting up. */
  private static final long WORTH_A_NOTE = 10_000_000;

  private final Trace trace;
  private final List<Step> steps;
  private final Narrator narrator;
  private final Phrases words;
  private final List<Bar> bars = new ArrayList<>();

  private Bars(Trace trace, Narrator narrator) {
    this.trace = trace;
    this.steps = trace.steps();
    this.narrator = narrator;
    this.words = narrator.phrases().on(trace.runtime());
  }

  /** In order of their first steps. */
  static List<Bar> of(Trace trace, Narrator narrator) {
    Bars found = new Bars(trace, narrator);
    for (int step = 0; step < trace.steps().size(); step++) {
      found.read(step);
    }
    return found.bars;
  }

  private void read(int step) {
    Event event = steps.get(step).event();
    if (event instanceof Event.Started started && started.task().kind() != TaskKind.IO_TRIP) {
      addCallback(step, started);
    } else if (event instanceof Event.Folded fold && !fold.cycle().isEmpty()) {
      addFold(step, fold);
    } else if (event instanceof Event.PollEntered poll && poll.sleep() > 0) {
      String label = words.text("chart.sleeps", narrator.duration(poll.sleep()));
      add(Bar.Kind.SLEEP, Lane.POLL, step, label, "");
    } else if (event instanceof Event.PageSleeps sleep) {
      add(
          Bar.Kind.SLEEP,
          Lane.IDLE,
          step,
          words.text("chart.sleeps", narrator.duration(sleep.duration())),
          "");
    } else if (event instanceof Event.Painted paint) {
      addPaint(step, paint);
    }
  }

  private void add(Bar.Kind kind, Lane lane, int step, String label, String note) {
    bars.add(new Bar(kind, lane, step, step + 1, 0, label, note, null));
  }

  private void addPaint(int step, Event.Painted paint) {
    String label =
        paint.changes().total() == 1
            ? paint.changes().first().get(0).label()
            : words.text("chart.paint");
    add(
        Bar.Kind.PAINT,
        Lane.RENDERING,
        step,
        label,
        paint.dropped() == 0 ? "" : words.counted("chart.dropped", paint.dropped()).text());
  }

  private void addCallback(int first, Event.Started started) {
    Task task = started.task();
    int end = Profile.endOfCallback(steps, first);
    bars.add(
        new Bar(
            task.kind().isPromiseJob() ? Bar.Kind.PROMISE_JOB : Bar.Kind.CALLBACK,
            task.lane(),
            first,
            end,
            started.number(),
            labelOf(task),
            noteOn(task, first, end),
            task));
  }

  private String labelOf(Task task) {
    return narrator.names(trace).of(task);
  }

  /** A page's listener also says which event it hears. */
  private String noteOn(Task task, int first, int end) {
    String event =
        task.kind() == TaskKind.EVENT && task.code() != null
            ? words.text("chart.on-event", task.trigger().name())
            : "";
    String timing = timingOf(task, first, end);
    return Phrases.joined(event, timing);
  }

  private String timingOf(Task task, int first, int end) {
    long startedAt = steps.get(first).state().at();
    long busy = steps.get(end - 1).state().at() - startedAt;
    if (busy >= WORTH_A_NOTE) {
      return words.text("chart.busy", narrator.duration(busy));
    }
    long late = task.timing() == null ? 0 : startedAt - task.timing().dueAt();
    return late >= WORTH_A_NOTE ? words.text("chart.late", narrator.duration(late)) : "";
  }

  private void addFold(int step, Event.Folded fold) {
    Set<Lane> lanes = EnumSet.noneOf(Lane.class);
    String note =
        words.text(
            fold.cycle().size() == 1 ? "chart.fold" : "chart.fold-of-several",
            fold.count(),
            narrator.duration(fold.duration()));
    for (Task task : fold.cycle()) {
      if (lanes.add(task.lane())) {
        add(Bar.Kind.FOLD, task.lane(), step, labelOf(task), lanes.size() == 1 ? note : "");
      }
    }
    if (!lanes.stream().allMatch(Lane::isShortQueue) || fold.duration() < WORTH_A_NOTE) {
      return;
    }
    State state = steps.get(step).state();
    for (Lane lane :
        List.of(
            Lane.TIMERS,
            Lane.POLL,
            Lane.CHECK,
            Lane.TASKS,
            Lane.ANIMATION_FRAMES,
            Lane.RENDERING)) {
      state.backlog().in(lane).first().stream()
          .findFirst()
          .filter(task -> task.timing() == null || task.timing().dueAt() <= state.at())
          .ifPresent(task -> add(Bar.Kind.STARVED, lane, step, words.text("chart.starved"), ""));
    }
  }
}
