package dev.looplanes.narration;

import dev.looplanes.analysis.Moment;
import dev.looplanes.trace.Environment;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Event.Queued.Cause;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.TaskKind;

/** Why a callback joins its lane, and what that means for when it runs. */
final class QueueReasons {
  private final Names names;
  private final Phrases words;
  private final Moment now;

  QueueReasons(Names names, Moment now) {
    this.names = names;
    this.words = names.words();
    this.now = now;
  }

  Sentence explain(Event.Queued event) {
    Task task = event.task();
    Sentence name = names.code(task);
    if (task.lane().isPhase() && now.trace().runtime() == Environment.BROWSER) {
      return new PageQueueReasons(names, now).explain(task, event.cause());
    }
    if (task.timing() != null) {
      return timer(task, task.timing(), event.cause());
    }
    return switch (task.lane()) {
      case NEXT_TICK -> words.say(tick(), name, now.trace().runtime().product());
      case MICROTASK -> microtask(task, event.cause());
      case CHECK ->
          words.say(
              now.state().phase() == Lane.CHECK ? "queued.immediate-in-check" : "queued.immediate",
              name);
      default -> words.say("queued.phase", name, words.laneName(task.lane()));
    };
  }

  private String tick() {
    Task running = now.state().running();
    Lane lane = running == null ? Lane.MAIN : running.lane();
    return lane == Lane.MICROTASK
        ? "queued.tick-in-microtask"
        : now.holdsBackTheQueues(lane) ? "queued.tick-in-batch" : "queued.tick";
  }

  private Sentence microtask(Task task, Cause cause) {
    return new PromiseReasons(names, now)
        .queued(task, cause == Cause.PROMISE_ALREADY_SETTLED)
        .orElseGet(
            () ->
                words.say(
                    switch (task.kind()) {
                      case MODULE_BODY -> "queued.module-body";
                      case OBSERVERS -> "queued.observers";
                      default -> "queued.microtask";
                    },
                    names.code(task)));
  }

  private Sentence timer(Task task, Task.Timing timing, Cause cause) {
    Sentence name = names.code(task);
    long delay = timing.delayMillis();
    if (cause == Cause.INTERVAL_REPEATS) {
      return words.say("queued.interval-again", name, delay);
    }
    if (cause == Cause.REFRESH) {
      return words.say("queued.refresh", name, delay);
    }
    Task.Requested requested = timing.requested();
    if (requested == null) {
      return words.say("queued.timer-no-delay", name);
    }
    if (requested.millis() > Integer.MAX_VALUE) {
      return words.say("queued.timer-overflow", name, requested.text());
    }
    if (requested.millis() != delay) {
      return words.say("queued.timer-adjusted", name, requested.text(), delay);
    }
    return words.say(
        task.kind() == TaskKind.INTERVAL ? "queued.interval" : "queued.timer", name, delay);
  }
}
