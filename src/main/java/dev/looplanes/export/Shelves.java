package dev.looplanes.export;

import dev.looplanes.narration.Narrator;
import dev.looplanes.narration.Phrases;
import dev.looplanes.scene.timeline.BarPainter;
import dev.looplanes.scene.timeline.Chart;
import dev.looplanes.scene.timeline.Section;
import dev.looplanes.trace.Handle;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Listing;
import dev.looplanes.trace.ParkedFunction;
import dev.looplanes.trace.PoolJob;
import dev.looplanes.trace.Resource;
import dev.looplanes.trace.StackFrame;
import dev.looplanes.trace.State;
import dev.looplanes.trace.Step;
import dev.looplanes.trace.Task;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What each row of a still holds at one step. */
final class Shelves {
  /** What a chip is doing. */
  enum Look {
    RUNNING,
    READY,
    WAITING
  }

  /** It takes the colour of its lane. */
  record Chip(Look look, Lane lane, String label, String note) {}

  /** A row. The total counts the chips that the trace does not list, too. */
  record Shelf(String name, Lane lane, boolean isActive, List<Chip> chips, int total) {}

  private final ShownRun take;
  private final State state;
  private final Narrator narrator;
  private final Phrases words;

  Shelves(ShownRun take, Narrator narrator) {
    this.take = take;
    this.state = take.lastStep().state();
    this.narrator = narrator;
    this.words = narrator.phrases().on(take.trace().runtime());
  }

  /** Where the loop stands, and the time. */
  String position() {
    String time = narrator.instant(state.at());
    return take.whole().part(take.end() - 1, take.end()).sections().stream()
            .findFirst()
            .filter(section -> state.phase() == null || state.iteration() == 0)
            .map(Section::title)
            .orElse(words.text("chart.iteration", state.iteration()))
        + " · "
        + time;
  }

  /** The rows are the same at every step of a run. */
  List<Shelf> all() {
    List<Shelf> shelves = new ArrayList<>(List.of(stack()));
    for (Lane lane : Chart.lanesOf(take.trace(), Set.of(Lane.WEB_APIS))) {
      Listing<Task> tasks = state.backlog().in(lane);
      Task running = state.running();
      boolean isActive = lane == state.phase() || (running != null && running.lane() == lane);
      List<Chip> chips = tasks.first().stream().map(this::waiting).toList();
      shelves.add(new Shelf(narrator.laneName(lane), lane, isActive, chips, tasks.total()));
    }
    if (!take.whole().trips().isEmpty()) {
      shelves.add(pool());
    }
    if (take.trace().steps().stream().map(Step::state).anyMatch(any -> outsideIn(any) > 0)) {
      shelves.add(outside());
    }
    return shelves;
  }

  /** From the top down, so that a deep stack loses its bottom. */
  private Shelf stack() {
    Task running = state.running();
    Lane lane = running == null ? Lane.MAIN : running.lane();
    List<Chip> chips = new ArrayList<>();
    for (StackFrame frame : state.stack().first()) {
      boolean isFile =
          running != null && running.kind().isEntry() && chips.size() == state.stack().total() - 1;
      chips.add(
          new Chip(
              frame.builtIn() ? Look.READY : Look.RUNNING,
              lane,
              running != null && isFile ? running.label() : frame.label(),
              frame.builtIn() || isFile ? "" : line(frame.span().line())));
    }
    if (chips.isEmpty() && running != null) {
      chips.add(new Chip(Look.RUNNING, lane, running.label(), line(running.line())));
    }
    return new Shelf(
        words.text("still.stack"),
        Lane.MAIN,
        false,
        chips,
        Math.max(chips.size(), state.stack().total()));
  }

  private Chip waiting(Task task) {
    Task.Timing timing = task.timing();
    long left = timing == null ? 0 : timing.dueAt() - state.at();
    String due =
        timing == null
            ? ""
            : left > 0
                ? words.text("still.due-in", narrator.duration(left))
                : words.text("still.due");
    return new Chip(
        left > 0 ? Look.WAITING : Look.READY,
        task.lane(),
        narrator.names(take.trace()).of(task),
        BarPainter.joined(line(task.line()), due));
  }

  private Shelf pool() {
    Listing<PoolJob> jobs = state.backlog().poolJobs();
    Set<Integer> busy = new HashSet<>();
    List<Chip> chips = new ArrayList<>();
    for (PoolJob job : jobs.first()) {
      chips.add(
          busy.add(job.thread())
              ? new Chip(
                  Look.RUNNING,
                  Lane.POLL,
                  job.operation(),
                  words.text("still.thread", job.thread()))
              : new Chip(
                  Look.WAITING, Lane.POLL, job.operation(), words.text("still.needs-thread")));
    }
    return new Shelf(words.text("chart.pool"), Lane.MAIN, false, chips, jobs.total());
  }

  private static int outsideIn(State state) {
    return state.parked().total() + handlesOf(state).size();
  }

  private static List<Handle> handlesOf(State state) {
    return state.backlog().handles().first().stream()
        .filter(handle -> handle.kind() != Resource.STAND_IN)
        .toList();
  }

  private Shelf outside() {
    List<Chip> chips = new ArrayList<>();
    for (ParkedFunction function : state.parked().first()) {
      String note = words.text("still.parked", function.await().line());
      chips.add(new Chip(Look.WAITING, Lane.MICROTASK, function.label(), note));
    }
    handlesOf(state)
        .forEach(handle -> chips.add(new Chip(Look.WAITING, Lane.POLL, handle.label(), "")));
    Listing<Handle> handles = state.backlog().handles();
    int unlisted = handles.total() - handles.first().size();
    return new Shelf(
        words.text("still.outside"), Lane.MAIN, false, chips, outsideIn(state) + unlisted);
  }

  private String line(int line) {
    return line == 0 ? "" : words.text("chart.line", line);
  }
}
