package dev.looplanes.analysis.why;

import static java.util.Objects.requireNonNull;

import dev.looplanes.analysis.time.Wait;
import dev.looplanes.analysis.why.Decision.Rule;
import dev.looplanes.trace.CallbackRun;
import dev.looplanes.trace.Environment;
import dev.looplanes.trace.EventType;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.TaskKind;
import java.util.List;
import java.util.Optional;

/** Why the loop takes one of two waiting callbacks first. The short queues play no part here. */
final class TurnRules {
  private static final List<Lane> PHASES =
      List.of(Lane.TIMERS, Lane.PENDING, Lane.POLL, Lane.CHECK, Lane.CLOSE);
  private static final long SHORTEST_DELAY = 1_000_000;

  private final Environment runtime;

  TurnRules(Environment runtime) {
    this.runtime = runtime;
  }

  static boolean isEmittedAtTheEnd(Wait link) {
    EventType type = link.task().trigger().eventType();
    return link.cue() == CallbackRun.Cue.AFTERWARDS
        && (type == EventType.EXIT || type == EventType.BEFORE_EXIT);
  }

  /** For a callback that nothing scheduled: the runtime calls it when another has ended. */
  static Optional<Rule> ofFollower(Wait link) {
    Task task = link.task();
    if (link.cue() == CallbackRun.Cue.NEXT_LISTENER) {
      return Optional.of(Rule.NEXT_LISTENER);
    }
    EventType type = task.trigger().eventType();
    return link.cue() == CallbackRun.Cue.AFTERWARDS
            && (type == EventType.UNHANDLED_REJECTION || type == EventType.REJECTION_HANDLED)
        ? Optional.of(Rule.EMITTED_AFTER_THE_DRAIN)
        : Optional.empty();
  }

  /**
   * The first runs while the second waits.
   *
   * @param scheduledIn the phase in which the first was scheduled
   * @param areOfOneTurn whether the same turn scheduled both
   */
  Rule between(Wait first, Wait second, Lane scheduledIn, boolean areOfOneTurn) {
    if (first.task().kind().isEntry()) {
      return Rule.SHORT_QUEUES_FIRST;
    }
    if (!first.task().lane().isPhase()) {
      return Rule.EMITTED_AT_ONCE;
    }
    if (!second.task().lane().isPhase()) {
      return ofFollower(second).orElse(Rule.NONE);
    }
    if (runtime == Environment.BROWSER) {
      return inAPage(first, second);
    }
    return first.task().lane() == second.task().lane()
        ? inOnePhase(first, second)
        : inTwoPhases(first, second, scheduledIn, areOfOneTurn);
  }

  private static Rule inOnePhase(Wait first, Wait second) {
    Task one = first.task();
    Task other = second.task();
    return switch (one.lane()) {
      case TIMERS -> ofTimers(one, other, Rule.TIMER_LISTS);
      case POLL ->
          one.readyAt() < other.readyAt()
              ? Rule.DONE_EARLIER
              : iterationOf(first) == iterationOf(second) ? Rule.SAME_POLL : Rule.NONE;
      case CLOSE -> one.id() > other.id() ? Rule.CLOSED_LAST : Rule.QUEUED_EARLIER;
      default -> Rule.QUEUED_EARLIER;
    };
  }

  private static long iterationOf(Wait callback) {
    return requireNonNull(callback.run()).iteration();
  }

  private static Rule ofTimers(Task one, Task other, Rule otherwise) {
    Task.Timing timing = requireNonNull(one.timing());
    Task.Timing rival = requireNonNull(other.timing());
    if (timing.delayMillis() == rival.delayMillis()
        && one.id() < other.id()
        && timing.dueAt() <= rival.dueAt()) {
      return Rule.SET_EARLIER;
    }
    return timing.dueAt() < rival.dueAt() ? Rule.DUE_EARLIER : otherwise;
  }

  private static Rule inTwoPhases(Wait first, Wait second, Lane scheduledIn, boolean areOfOneTurn) {
    Task other = second.task();
    if (other.readyAt() <= first.endsAt()) {
      return Rule.PHASE_ORDER;
    }
    // It would have had to wait for its phase even if it had been ready at once.
    boolean isRuledOut =
        areOfOneTurn
            && first.task().readyAt() == first.task().scheduledAt()
            && other.readyAt() - other.scheduledAt() <= SHORTEST_DELAY
            && distance(scheduledIn, first.task().lane()) < distance(scheduledIn, other.lane());
    return isRuledOut ? Rule.PHASE_ORDER : Rule.NOT_READY;
  }

  /** How many phases lie between the two. The loop begins with the timers. */
  private static int distance(Lane from, Lane to) {
    return Math.floorMod(PHASES.indexOf(to) - PHASES.indexOf(from) - 1, PHASES.size());
  }

  private static Rule inAPage(Wait first, Wait second) {
    Task one = first.task();
    Task other = second.task();
    if (one.lane() == other.lane()) {
      return one.lane() == Lane.TASKS ? ofTasks(first, second) : Rule.QUEUED_EARLIER;
    }
    if (other.lane() != Lane.TASKS) {
      return other.lane() == Lane.IDLE ? Rule.WAITS_FOR_IDLE : Rule.WAITS_FOR_A_FRAME;
    }
    if (other.readyAt() > first.endsAt()) {
      return Rule.NOT_READY;
    }
    return one.lane() == Lane.ANIMATION_FRAMES ? Rule.FRAME_IS_DUE : Rule.NONE;
  }

  /** Tasks of one priority keep their order, so one that overtakes has a higher one. */
  private static Rule ofTasks(Wait first, Wait second) {
    Task one = first.task();
    Task other = second.task();
    if (first.cue() == CallbackRun.Cue.NEXT_LISTENER) {
      return Rule.NEXT_LISTENER;
    }
    if (isHeld(one) && isHeld(other)) {
      return ofTimers(
          one, other, one.readyAt() == other.readyAt() ? Rule.QUEUED_EARLIER : Rule.PRIORITY);
    }
    if (isHeld(other)) {
      if (other.readyAt() > one.scheduledAt()) {
        return other.readyAt() > first.endsAt() ? Rule.NOT_READY : Rule.QUEUED_EARLIER;
      }
      return hasNoPriority(one) && hasNoPriority(other) ? Rule.HELD_BACK : Rule.NONE;
    }
    boolean joinsFirst = isHeld(one) ? one.readyAt() <= other.scheduledAt() : one.id() < other.id();
    return !joinsFirst ? Rule.PRIORITY : isHeld(one) ? Rule.DUE_EARLIER : Rule.QUEUED_EARLIER;
  }

  private static boolean isHeld(Task task) {
    return task.timing() != null && task.timing().delayMillis() > 0;
  }

  private static boolean hasNoPriority(Task task) {
    EventType type = task.trigger().eventType();
    return task.kind() != TaskKind.POSTED_TASK
        && task.kind() != TaskKind.YIELD
        && type != EventType.CLICK
        && type != EventType.VISIBILITY_CHANGE
        && type != EventType.LOADING;
  }
}
