package dev.looplanes.analysis;

import static java.util.Objects.requireNonNull;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Step;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.TaskKind;
import dev.looplanes.trace.Trace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A run's callbacks in the order of their turns, named so that another run's can be matched. */
public final class CallbackOrder {

  private record Place(TaskKind kind, @Nullable Span origin, @Nullable Span code) {
    static Place of(Task task) {
      return task.kind().isEntry()
          ? new Place(TaskKind.SCRIPT, null, null)
          : new Place(task.kind(), task.origin(), task.code());
    }
  }

  /** Ids differ between runs, so a callback is the so-manieth that its place has scheduled. */
  private record Name(Place place, int rank) {}

  /** A callback and the step that starts it. A fold counts as its first callback. */
  public record Turn(int step, Task task) {}

  private final List<Turn> turns = new ArrayList<>();
  private final Map<Long, Task> started = new HashMap<>();
  private final Map<Long, Name> names = new HashMap<>();
  private final Map<Name, Turn> byName = new HashMap<>();

  /**
   * Pool trips and promise jobs lead to a callback in legs: the first one's id, by each later's.
   */
  private final Map<Long, Long> firstLegs = new HashMap<>();

  private final int[] starts;
  private @Nullable Task lastTrip;

  public CallbackOrder(Trace trace) {
    for (int index = 0; index < trace.steps().size(); index++) {
      read(index, trace.steps());
    }
    starts = turns.stream().mapToInt(Turn::step).toArray();
    Map<Place, Integer> counts = new HashMap<>();
    for (Turn turn :
        turns.stream().sorted(Comparator.comparingLong(one -> firstLeg(one.task.id()))).toList()) {
      Place place = Place.of(turn.task);
      Name name = new Name(place, counts.merge(place, 1, Integer::sum));
      names.put(turn.task.id(), name);
      byName.put(name, turn);
    }
  }

  private void read(int index, List<Step> steps) {
    Step step = steps.get(index);

    if (step.event() instanceof Event.Started start && start.number() > 0) {
      started.put(start.task().id(), start.task());
      Step following = nextOnTheThread(index, steps);
      Event next = following.event();
      boolean isUnheard =
          start.task().code() == null
              && start.task().lane() == Lane.POLL
              && next instanceof Event.Finished;
      boolean callsAThenable = next instanceof Event.Called || !following.statements().isEmpty();
      Task cause = started.get(start.task().scheduledBy());
      if (start.task().lane() == Lane.MICROTASK && cause != null && cause.kind().isPromiseJob()) {
        firstLegs.put(start.task().id(), firstLeg(cause.id()));
      }
      if (start.task().kind().isPromiseJob() ? callsAThenable : !isUnheard) {
        turns.add(new Turn(index, start.task()));
      }
    } else if (step.event() instanceof Event.Folded fold) {
      fold.cycle().stream()
          .filter(task -> !task.kind().isPromiseJob() && task.kind() != TaskKind.IO_TRIP)
          .findFirst()
          .ifPresent(task -> turns.add(new Turn(index, task)));
    } else if (step.event() instanceof Event.PoolJobSubmitted trip && lastTrip != null) {
      firstLegs.put(trip.job().task(), firstLeg(lastTrip.id()));
    }
    if (step.event() instanceof Event.Started start) {
      lastTrip = start.task().kind() == TaskKind.IO_TRIP ? start.task() : null;
    }
  }

  private static Step nextOnTheThread(int index, List<Step> steps) {
    return steps.subList(index + 1, steps.size()).stream()
        .filter(step -> !step.event().isInTheBackground())
        .findFirst()
        .orElse(steps.get(index));
  }

  private long firstLeg(long id) {
    return firstLegs.getOrDefault(id, id);
  }

  int size() {
    return turns.size();
  }

  Turn get(int index) {
    return turns.get(index);
  }

  /** Equal for the same callback of two runs. Beyond the last turn, equal to no callback. */
  Object nameAt(int index) {
    return index < turns.size() ? requireNonNull(names.get(turns.get(index).task.id())) : index;
  }

  /** The index of the last turn to start by this step, or else 0. */
  int turnAt(int step) {
    int found = Arrays.binarySearch(starts, step);
    return Math.max(0, found >= 0 ? found : -found - 2);
  }

  /** This run's turn for a callback of the other run, if it has one. */
  public Optional<Turn> counterpartOf(Task task, CallbackOrder other) {
    return Optional.ofNullable(other.names.get(task.id())).map(byName::get);
  }

  /** Which of its place's callbacks it is, from 1; 0 if that place has only one. */
  public int rankOf(Task task) {
    Name name = names.get(task.id());
    return name == null || !byName.containsKey(new Name(name.place, 2)) ? 0 : name.rank;
  }

  /** The callback that set this one going, through however many promise jobs. */
  public Optional<Task> causeOf(Task task) {
    Task firstLeg = started.getOrDefault(firstLeg(task.id()), task);
    return Optional.ofNullable(started.get(firstLeg.scheduledBy()));
  }

  /** How many microtasks it took to reach this one: itself and the promise jobs that led to it. */
  public int microtasksTo(Task task) {
    int count = 1;
    for (Task cause = started.get(task.scheduledBy());
        cause != null && cause.kind().isPromiseJob();
        cause = started.get(cause.scheduledBy())) {
      count++;
    }
    return count;
  }
}
