package dev.looplanes.scene.stage.state;

import dev.looplanes.analysis.Moment;
import dev.looplanes.narration.Names;
import dev.looplanes.narration.Narrator;
import dev.looplanes.narration.Phrases;
import dev.looplanes.narration.Sentence;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Listing;
import dev.looplanes.trace.Step;
import dev.looplanes.trace.Task;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** Says what runs next: the rest of the running code, and then a callback or the end. */
final class Outlook {
  private static final int MOST_STEPS_AHEAD = 40;

  private final Moment now;
  private final Names names;
  private final Phrases words;

  Outlook(Moment now, Narrator narrator) {
    this.now = now;
    this.names = narrator.names(now.trace());
    this.words = narrator.phrases().on(now.trace().runtime());
  }

  /** Empty at the end, and where a run that is still going has not got that far. */
  Sentence of(Starts starts, Map<Zone, Listing<Chip>> chips) {
    if (now.step().event() instanceof Event.Ended) {
      return Sentence.plain("");
    }
    Optional<Starts.Start> next = starts.nextAfter(now.index());
    Optional<Sentence> waiting =
        next.filter(start -> isAmong(chips, start.task())).map(this::waiting);
    OptionalInt line = nextLine();
    if (line.isPresent()) {
      Sentence first = words.say("next.line", String.valueOf(line.getAsInt()));
      return waiting.map(callback -> words.say("next.then", first, callback)).orElse(first);
    }
    return waiting
        .or(() -> next.map(this::unqueued))
        .or(() -> now.trace().ending().map(this::end))
        .orElse(Sentence.plain(""));
  }

  private Sentence end(Ending ending) {
    return words.say(ending.isCutShort() ? "next.stop" : "next.end");
  }

  private static boolean isAmong(Map<Zone, Listing<Chip>> chips, Task task) {
    return chips.values().stream()
        .flatMap(zone -> zone.first().stream())
        .anyMatch(chip -> chip.task() == task.id());
  }

  private Sentence unqueued(Starts.Start start) {
    Sentence name = Sentence.code(names.of(start.task()));
    return start.task().lane().role() == Lane.Role.NO_QUEUE
        ? name
        : words.say("next.unqueued", name);
  }

  private Sentence waiting(Starts.Start start) {
    Sentence name = Sentence.code(names.of(start.task()));

    // Each of a page's tasks is a lap of its own, so there it is no news.
    boolean missesThisLap =
        start.task().lane() == now.state().phase()
            && start.iteration() > now.state().iteration()
            && start.task().lane() != Lane.TASKS;
    return missesThisLap ? words.say("next.lap", name) : name;
  }

  /** Absent if the running callback does no more. */
  private OptionalInt nextLine() {
    List<Step> steps = now.trace().steps();
    Task running = now.state().running();
    for (int i = now.index() + 1;
        running != null && i < Math.min(steps.size(), now.index() + MOST_STEPS_AHEAD);
        i++) {
      Step step = steps.get(i);
      Event event = step.event();
      if (event instanceof Event.Started
          || event instanceof Event.Ended
          || (event instanceof Event.Finished end && end.pause() == null)) {
        break;
      }
      boolean isInTheBackground =
          event instanceof Event.Arrived || event instanceof Event.PoolJobStarted;
      if (step.span() != null
          && !isInTheBackground
          && (step.state().stack().total() > 0 || event instanceof Event.Finished)) {
        return OptionalInt.of(step.span().line());
      }
      if (event instanceof Event.Finished) {
        break;
      }
    }
    return OptionalInt.empty();
  }
}
