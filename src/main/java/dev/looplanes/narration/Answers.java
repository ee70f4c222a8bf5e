package dev.looplanes.narration;

import dev.looplanes.analysis.Moment;
import dev.looplanes.trace.Output;
import dev.looplanes.trace.Task;

/** Tells a learner why a line that they put too early cannot come yet. */
final class Answers {
  private final Names names;
  private final Phrases words;

  Answers(Names names) {
    this.names = names;
    this.words = names.words();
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
