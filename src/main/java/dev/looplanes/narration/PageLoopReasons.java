package dev.looplanes.narration;

import dev.looplanes.analysis.Moment;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.EventType;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Listing;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.TaskKind;
import java.util.Optional;

/** Why a page's loop does this next: a task, a frame, an idle callback or nothing. */
final class PageLoopReasons {
  private final Names names;
  private final Phrases words;
  private final Moment now;

  PageLoopReasons(Names names, Moment now) {
    this.names = names;
    this.words = names.words();
    this.now = now;
  }

  Sentence explain(Event.Started event) {
    Task task = event.task();
    Sentence name = names.code(task);
    boolean first = event.reason() == Event.Started.Reason.FIRST_IN_PHASE;
    return switch (task.lane()) {
      case ANIMATION_FRAMES ->
          words.say(first ? "page.runs-in-frame" : "page.runs-next-in-frame", name);
      case IDLE -> words.say("page.runs-idle", name);
      case REPORTS -> words.say("page.runs-on-error", name);
      default -> task.kind() == TaskKind.EVENT ? listener(task, name, first) : task(event, name);
    };
  }

  private Sentence listener(Task task, Sentence name, boolean first) {
    if (task.code() == null && task.trigger().eventType() == EventType.UNHANDLED_REJECTION) {
      return words.say("page.reports-rejection", name);
    }
    if (task.code() == null && task.trigger().eventType() == EventType.VISIBILITY_CHANGE) {
      return words.say("page.runs-switch", name);
    }
    if (task.code() == null && first) {
      return words.say("page.runs-unheard", name);
    }
    if (!first) {
      return words.say("page.runs-next-listener", name, task.trigger().name());
    }
    return words.say(
        task.trigger().eventType() == EventType.CLICK ? "page.runs-on-click" : "page.runs-listener",
        name,
        task.trigger().name());
  }

  private Sentence task(Event.Started event, Sentence name) {
    Task task = event.task();
    Optional<Task> overtaken = now.firstIn(Lane.TASKS).filter(other -> other.id() < task.id());
    if (task.kind() == TaskKind.YIELD) {
      return overtaken
          .map(other -> words.say("page.resumes-ahead", name, names.code(other)))
          .orElseGet(() -> words.say("page.resumes", name));
    }
    if (task.kind() == TaskKind.POSTED_TASK && overtaken.isPresent()) {
      return words.say(
          "page.runs-by-priority", name, task.trigger().name(), names.code(overtaken.get()));
    }
    if (task.kind() == TaskKind.IO) {
      return words.say("page.runs-reply", name);
    }
    if (task.kind() == TaskKind.IDLE_CALLBACK) {
      return words.say("page.runs-idle-late", name);
    }
    long late = event.lateness();
    if (late >= Narrator.NOTICEABLY_LATE) {
      return words.say("page.runs-late", name, words.duration(late));
    }
    return now.firstIn(Lane.ANIMATION_FRAMES)
        .map(waiting -> words.say("page.runs-before-frame", name, names.code(waiting)))
        .orElseGet(() -> words.say("page.runs", name));
  }

  Sentence frameBegins(int callbacks) {
    return now.firstIn(Lane.TASKS)
        .map(task -> words.say("page.frame-before-task", names.code(task)))
        .orElseGet(() -> words.counted("page.frame", callbacks));
  }

  Sentence explain(Event.PageSleeps event) {
    Task awaited = event.awaited();
    String key =
        switch (awaited.lane()) {
          case ANIMATION_FRAMES, RENDERING -> "page.sleeps-until-frame";
          case IDLE -> "page.sleeps-until-idle";
          default ->
              switch (awaited.trigger().eventType()) {
                case CLICK -> "page.sleeps-until-click";
                case VISIBILITY_CHANGE -> "page.sleeps-until-switch";
                default -> "page.sleeps";
              };
        };
    return words.say(key, words.duration(event.duration()), names.code(awaited));
  }

  Sentence explain(Event.Painted event) {
    if (event.dropped() > 0) {
      return words.counted("page.paints-late", event.dropped(), words.duration(event.late()));
    }
    Listing<Task> changes = event.changes();
    return changes.total() == 0
        ? words.say("page.paints-nothing")
        : words.counted("page.paints", changes.total(), names.of(changes.first().get(0)));
  }
}
