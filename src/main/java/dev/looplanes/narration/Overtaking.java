package dev.looplanes.narration;

import static java.util.Objects.requireNonNull;

import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.EventType;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.TaskKind;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Why the callback that one run starts is not the one that the other starts in its place. Each rule
 * holds only if both traces bear it out, and gives nothing otherwise.
 */
final class Overtaking {

  private final Phrases words;

  /** The run whose callback is to be explained, and the one in which it has to wait. */
  private final ComparedRun ahead;

  private final ComparedRun behind;

  private final Task early;
  private final Task rival;

  /** Whether the runs have the same settings, so that only timing and chance set them apart. */
  private final boolean areTwoOrders;

  Overtaking(Phrases words, ComparedRun ahead, ComparedRun behind, boolean areTwoOrders) {
    this.areTwoOrders = areTwoOrders;
    this.words = words;
    this.ahead = ahead;
    this.behind = behind;
    this.early = areTwoOrders ? ahead.trigger() : requireNonNull(ahead.task());
    this.rival = areTwoOrders ? behind.trigger() : requireNonNull(behind.task());
  }

  Optional<Sentence> cause() {
    if (early.lane().isShortQueue() || early.lane() == Lane.PROCESS) {
      return moduleBody().or(this::skippedDrain).or(this::slowerPromise);
    }
    if (early.lane() == Lane.ANIMATION_FRAMES || early.lane() == Lane.IDLE) {
      return when(
          rival.lane() == Lane.TASKS, early.lane() == Lane.IDLE ? "parting.idle" : "parting.frame");
    }
    if (areTwoOrders
        && early.lane() == Lane.TASKS
        && (wasThrottled(ahead, early) || wasThrottled(behind, rival))
        && early.kind() != TaskKind.IO
        && rival.kind() != TaskKind.IO) {
      return Optional.of(say("parting.wake-up"));
    }
    if (areTwoOrders && early.lane() == Lane.TASKS && early.kind() == TaskKind.IO) {
      return soonerReply();
    }
    if (areTwoOrders
        && early.kind() == TaskKind.EVENT
        && early.trigger().eventType() == EventType.LOADING) {
      return when(rival.lane() == Lane.TASKS, "parting.late-load");
    }
    if (early.timing() != null && rival.timing() != null) {
      return (areTwoOrders ? drawnDelay() : otherDelay()).or(this::otherDeadlines);
    }
    if (early.lane() == Lane.TIMERS && rival.lane().isPhase()) {
      return behind.own(early, ahead).flatMap(this::timerPassedOver);
    }
    return early.lane() == Lane.POLL ? lateResult() : Optional.empty();
  }

  private static boolean wasThrottled(ComparedRun run, Task task) {
    return run.trace().steps().stream()
        .anyMatch(
            step ->
                step.event() instanceof Event.Queued queued
                    && queued.cause() == Event.Queued.Cause.THROTTLED
                    && queued.task().id() == task.id());
  }

  /** What happens, for when no rule knows why. */
  Sentence fact() {
    return say("parting.callbacks", words.laneName(early.lane()), words.laneName(rival.lane()));
  }

  private Optional<Sentence> moduleBody() {
    return when(
        early.lane() == Lane.MICROTASK
            && rival.lane() == Lane.NEXT_TICK
            && ahead.isInTheModulesDrain()
            && behind.trace().moduleSystem() == ModuleSystem.COMMONJS,
        "parting.module-body");
  }

  private Optional<Sentence> skippedDrain() {
    boolean wasDue =
        early.lane().isShortQueue()
            ? behind.waiting().anyMatch(task -> task.lane().isShortQueue())
            : early.trigger().eventType() == EventType.UNHANDLED_REJECTION;
    if (!wasDue || !rival.lane().isPhase()) {
      return Optional.empty();
    }
    if (!behind.skipsADrain() || !behind.trace().runtime().drainsOnlyAfterABatch()) {
      return behind.throwSinceTheLastDrain().map(line -> say("parting.dropped-drain", line));
    }
    return when(rival.lane() == Lane.TIMERS, "parting.no-drain-between-timers")
        .or(() -> when(rival.lane() == Lane.CHECK, "parting.no-drain-between-immediates"));
  }

  /** The delay may lie with the callback itself, or with a microtask that leads to it. */
  private Optional<Sentence> slowerPromise() {
    return Stream.iterate(
            Optional.of(early), Optional::isPresent, link -> link.flatMap(ahead.order()::causeOf))
        .flatMap(Optional::stream)
        .takeWhile(link -> link.lane() == Lane.MICROTASK && rival.lane() == Lane.MICROTASK)
        .flatMap(link -> slowerToReach(link).stream())
        .findFirst();
  }

  private Optional<Sentence> slowerToReach(Task link) {
    int here = ahead.order().microtasksTo(link);
    int there = behind.own(link, ahead).map(behind.order()::microtasksTo).orElse(0);
    return when(
        there > here,
        link.kind() == TaskKind.AWAIT ? "parting.slower-await" : "parting.slower-promise",
        ahead.names().lineOf(link.place()),
        here,
        there);
  }

  /** The longer one may be this timer's own, or that of a timer which led to it. */
  private Optional<Sentence> drawnDelay() {
    for (Task link = early; link != null; link = ahead.order().causeOf(link).orElse(null)) {
      Task.Timing here = link.timing();
      Task.Timing there = behind.own(link, ahead).map(Task::timing).orElse(null);
      if (here != null && there != null && here.delayMillis() < there.delayMillis()) {
        boolean haveOneName = name(ahead, behind).equals(name(behind, ahead));
        return Optional.of(
            say(
                haveOneName ? "parting.drawn-delay-unnamed" : "parting.drawn-delay",
                delay(link),
                here.delayMillis(),
                there.delayMillis()));
      }
    }
    return Optional.empty();
  }

  private Sentence delay(Task timer) {
    int rank = ahead.order().rankOf(timer);
    return words.say(
        switch (rank) {
          case 0 -> "parting.delay";
          case 1 -> "parting.first-delay";
          case 2 -> "parting.second-delay";
          case 3 -> "parting.third-delay";
          default -> "parting.later-delay";
        },
        ahead.names().lineOf(timer.place()),
        rank);
  }

  private Optional<Sentence> soonerReply() {
    Task.Timing here = early.timing();
    Task.Timing there = behind.own(early, ahead).map(Task::timing).orElse(null);
    return when(
        here != null && there != null && here.delayMillis() < there.delayMillis(),
        "parting.sooner-reply",
        ahead.names().lineOf(early.place()));
  }

  private Optional<Sentence> otherDelay() {
    long here = timing(early).delayMillis();
    long there =
        behind.own(early, ahead).map(Task::timing).map(Task.Timing::delayMillis).orElse(here);
    return when(
        here < there, "parting.other-delay", ahead.names().lineOf(early.place()), here, there);
  }

  /** Told from the side on which the two timers were set further apart. */
  private Optional<Sentence> otherDeadlines() {
    Task.Timing rivalHere = ahead.own(rival, behind).map(Task::timing).orElse(null);
    Task.Timing earlyThere = behind.own(early, ahead).map(Task::timing).orElse(null);
    if (rivalHere == null
        || earlyThere == null
        || rivalHere.delayMillis() != timing(rival).delayMillis()
        || earlyThere.delayMillis() != timing(early).delayMillis()) {
      return Optional.empty();
    }
    long lead = rivalHere.dueAt() - timing(early).dueAt();
    long leadThere = timing(rival).dueAt() - earlyThere.dueAt();
    return when(
        lead > leadThere && timing(early).delayMillis() >= timing(rival).delayMillis(),
        "parting.set-later",
        timer(ahead.names(), early),
        timer(ahead.names(), rival),
        words.duration(lead - leadThere));
  }

  private Optional<Sentence> timerPassedOver(Task waiting) {
    Sentence timer = timer(ahead.names(), early);
    if (rival.lane() == Lane.POLL) {
      return Optional.of(
          say(
              behind.foundNotDue(waiting)
                  ? "parting.result-before-timer"
                  : "parting.result-before-look",
              timer,
              operation(rival)));
    }
    return when(
            behind.followsAModuleInPoll() && !ahead.followsAModuleInPoll(),
            "parting.module-in-poll")
        .or(() -> when(behind.foundNotDue(waiting), "parting.not-yet-due", timer))
        .or(
            () ->
                when(
                    behind.lastLookAt(waiting).isEmpty()
                        && behind.trace().lanes().contains(Lane.TIMERS),
                    "parting.no-look",
                    words.laneName(rival.lane())));
  }

  private Optional<Sentence> lateResult() {
    if (rival.lane() == Lane.POLL) {
      boolean isOneCall = Objects.equals(early.origin(), rival.origin());
      return Optional.of(
          say(
              isOneCall ? "parting.results-of-one-call" : "parting.results",
              operation(early),
              operation(rival)));
    }
    return when(
        rival.lane() == Lane.CHECK || rival.lane() == Lane.CLOSE,
        "parting.no-result-yet",
        operation(early));
  }

  private static Task.Timing timing(Task timer) {
    return requireNonNull(timer.timing());
  }

  static Sentence timer(Names names, Task timer) {
    return names
        .words()
        .say("parting.timer", timing(timer).delayMillis(), names.lineOf(timer.place()));
  }

  private Sentence operation(Task task) {
    return task.line() == 0
        ? Sentence.code(task.trigger().name())
        : words.say("parting.operation", task.trigger().name(), ahead.names().lineOf(task.place()));
  }

  private Optional<Sentence> when(boolean holds, String key, Object... more) {
    return holds ? Optional.of(say(key, more)) : Optional.empty();
  }

  private Sentence say(String key, Object... more) {
    return words.say(
        key,
        Stream.concat(
                Stream.of(ahead.where(), name(ahead, behind), behind.where(), name(behind, ahead)),
                Stream.of(more))
            .toArray());
  }

  /** Two callbacks of one name go by what they print, or by where they come from. */
  private Sentence name(ComparedRun run, ComparedRun otherRun) {
    Task task = requireNonNull(run.task());
    Task other = requireNonNull(otherRun.task());
    String name = run.names().of(task);
    if (!name.equals(otherRun.names().of(other))) {
      return Sentence.code(name);
    }
    return run.printed()
        .filter(text -> !text.isBlank() && !ahead.printed().equals(behind.printed()))
        .map(text -> words.say("parting.printer", text))
        .orElseGet(
            () ->
                task.lane() == other.lane()
                    ? words.say("parting.operation", name, ahead.names().lineOf(task.place()))
                    : words.say("parting.lane-callback", words.laneName(task.lane())));
  }
}
