package dev.looplanes.narration;

import dev.looplanes.analysis.Moment;
import dev.looplanes.trace.Event.Queued.Cause;
import dev.looplanes.trace.EventType;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.TaskKind;

/** Why something joins one of a page's own lanes, and what that means for when it runs. */
final class PageQueueReasons {
  private final Names names;
  private final Phrases words;
  private final Moment now;

  PageQueueReasons(Names names, Moment now) {
    this.names = names;
    this.words = names.words();
    this.now = now;
  }

  Sentence explain(Task task, Cause cause) {
    Sentence name = names.code(task);
    long delay = task.timing() == null ? 0 : task.timing().delayMillis();
    if (cause == Cause.DUE) {
      return due(task, name, delay);
    }
    if (cause == Cause.THROTTLED) {
      return words.say("page.throttled", name, words.duration(Math.max(0, now.untilDue(task))));
    }
    if (cause == Cause.WOKEN) {
      return words.say("page.woken", name);
    }
    return switch (task.kind()) {
      case TIMEOUT, INTERVAL -> timer(task, cause, name, delay);
      case PAINT ->
          words.say(
              cause == Cause.REFRESH ? "page.change-replaced" : "page.change", names.of(task));
      case FRAME_CALLBACK ->
          words.say(
              now.state().phase() == Lane.ANIMATION_FRAMES
                  ? "page.frame-in-frame"
                  : "page.frame-request",
              name);
      case IDLE_CALLBACK ->
          words.say(delay > 0 ? "page.idle-timeout" : "page.idle-request", name, delay);
      case POSTED_TASK ->
          words.say(
              delay > 0 ? "page.posted-later" : "page.posted", name, task.trigger().name(), delay);
      case YIELD -> words.say("page.yield", name);
      case IO -> words.say(delay > 0 ? "page.fetch" : "page.body", name, delay);
      default -> event(task, name, delay);
    };
  }

  private Sentence due(Task task, Sentence name, long delay) {
    long late = -now.untilDue(task);
    if (task.trigger().eventType() == EventType.CLICK) {
      return words.say("page.click-arrives", name);
    }
    if (task.trigger().eventType() == EventType.VISIBILITY_CHANGE) {
      return words.say("page.switch-arrives", name);
    }
    if (late >= Narrator.NOTICEABLY_LATE) {
      return words.say("page.due-late", name, words.duration(late));
    }
    return words.say(task.kind() == TaskKind.IO ? "page.reply-arrives" : "page.due", name, delay);
  }

  private Sentence timer(Task task, Cause cause, Sentence name, long delay) {
    Task.Requested requested = task.timing() == null ? null : task.timing().requested();
    if (cause == Cause.INTERVAL_REPEATS) {
      return words.say("page.interval-again", name, delay);
    }
    if (cause == Cause.CLAMPED) {
      return words.say("page.clamped", name, delay);
    }
    if (requested != null && requested.millis() != delay) {
      return words.say("page.timer-adjusted", name, requested.text(), delay);
    }
    if (delay == 0) {
      return words.say("page.timer-zero", name);
    }
    return words.say(
        task.kind() == TaskKind.INTERVAL ? "page.interval" : "page.timer", name, delay);
  }

  private Sentence event(Task task, Sentence name, long delay) {
    return words.say(
        switch (task.trigger().eventType()) {
          case CLICK, VISIBILITY_CHANGE -> "page.click-expected";
          case UNHANDLED_REJECTION -> "page.rejection";
          case REJECTION_HANDLED -> "page.rejection-handled";
          default -> delay > 0 ? "page.timer" : "page.message";
        },
        name,
        delay);
  }
}
