package dev.looplanes.narration;

import dev.looplanes.analysis.Moment;
import dev.looplanes.analysis.TaskHistory;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Listing;
import dev.looplanes.trace.Output;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.TaskKind;
import java.util.ArrayList;
import java.util.List;

/** Answers what a learner asks about one callback, or about a line that they put too early. */
final class Answers {
  private static final int MOST_NAMED = 2;

  /** Less than this is the clock's rounding and the loop's own work. */
  private static final long NOTICEABLE = 1_000_000;

  private final Names names;
  private final Phrases words;

  Answers(Names names) {
    this.names = names;
    this.words = names.words();
  }

  Sentence about(TaskHistory life) {
    Task task = life.task();
    if (task.kind().isEntry()) {
      return words.say("about.entry", names.code(task));
    }
    return words.say("about.both", origin(life), words.capitalised(wait(life)));
  }

  private Sentence origin(TaskHistory life) {
    Task task = life.task();
    Sentence name = names.code(task);
    String when = words.instant(task.scheduledAt());
    Task scheduler = life.scheduler();
    if (scheduler == null) {
      return words.say("about.scheduled", name, when);
    }
    // A promise's handler is written in one place, and queued by whoever settles the promise.
    boolean isHandler = task.lane() == Lane.MICROTASK && task.kind() != TaskKind.MICROTASK;
    return words.say(
        isHandler || task.line() == 0 ? "about.queued-during" : "about.scheduled-by",
        name,
        when,
        names.code(scheduler),
        task.line());
  }

  private Sentence wait(TaskHistory life) {
    return switch (life.fate()) {
      case IS_CLEARED -> words.say("about.cleared");
      case RUNS_WITHIN_A_FOLD -> words.say("about.folded");
      case NEVER_RUNS ->
          life.ahead().total() == 0
              ? words.say("about.never")
              : words.say("about.starved", list(life.ahead()));
      case RUNS -> waitBeforeRunning(life);
    };
  }

  private Sentence waitBeforeRunning(TaskHistory life) {
    Task task = life.task();
    Sentence behind =
        life.ahead().total() == 0
            ? words.say("about.alone")
            : words.say("about.behind", list(life.ahead()));
    long unready = life.readyAt() - task.scheduledAt();
    long ready = Math.max(0, life.startedAt() - life.readyAt());
    if (task.timing() == null && unready < NOTICEABLE) {
      return words.say("about.waits", words.duration(unready + ready), behind);
    }
    Sentence first =
        task.timing() == null
            ? words.say("about.for-work", words.duration(unready))
            : words.say("about.for-delay", task.timing().delayMillis());
    return ready < NOTICEABLE && life.ahead().total() == 0
        ? words.say("about.on-time", first)
        : words.say("about.then-waits", first, words.duration(ready), behind);
  }

  private Sentence list(Listing<Task> ahead) {
    List<Sentence> parts =
        new ArrayList<>(ahead.first().stream().limit(MOST_NAMED).map(names::code).toList());
    if (ahead.total() > parts.size()) {
      parts.add(words.counted("about.others", ahead.total() - parts.size()));
    }
    return switch (parts.size()) {
      case 1 -> parts.get(0);
      case 2 -> words.say("alive.and", parts.toArray());
      default -> words.say("about.three", parts.toArray());
    };
  }

  /** Why the guessed line cannot be printed at the moment when another is. */
  Sentence tooEarly(Moment now, Output guessed, Output printed) {
    return words.say(
        "guess.departs",
        guessed.display().strip(),
        printed.display().strip(),
        words.capitalised(whereabouts(now, guessed, printed)));
  }

  private Sentence whereabouts(Moment now, Output guessed, Output printed) {
    if (guessed.number() == printed.number()) {
      return words.say("guess.same-callback");
    }
    Task task = now.trace().steps().get(guessed.step()).state().running();
    if (task == null) {
      return words.say("guess.later");
    }
    Sentence name = names.code(task);
    if (now.state().backlog().in(task.lane()).first().stream()
        .anyMatch(one -> one.id() == task.id())) {
      long left = now.untilDue(task);
      return left > 0
          ? words.say("guess.not-due", name, words.duration(left))
          : words.say("guess.waiting", name, words.laneName(task.lane()));
    }
    return words.say(
        switch (task.kind()) {
          case AWAIT -> "guess.parked";
          case THEN, CATCH, FINALLY -> "guess.unsettled";
          default -> task.scheduledAt() > now.state().at() ? "guess.unscheduled" : "guess.unready";
        },
        name);
  }
}
