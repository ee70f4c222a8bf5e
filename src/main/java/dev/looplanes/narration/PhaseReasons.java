package dev.looplanes.narration;

import dev.looplanes.analysis.Moment;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.PollWait;
import dev.looplanes.trace.Resource;
import dev.looplanes.trace.Task;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What the loop finds as it enters a phase, after any that had nothing for it. */
final class PhaseReasons {
  private final Names names;
  private final Phrases words;
  private final Moment now;

  PhaseReasons(Names names, Moment now) {
    this.names = names;
    this.words = names.words();
    this.now = now;
  }

  Sentence explain(Event.PhaseEntered event) {
    int ready = event.ready();
    Optional<Sentence> found =
        switch (event.phase()) {
          case TIMERS -> now.firstIn(Lane.TIMERS).map(first -> timers(ready, first));
          case ANIMATION_FRAMES -> Optional.of(new PageLoopReasons(names, now).frameBegins(ready));
          case PENDING -> waiting("phase.pending", ready);
          case CHECK -> waiting("phase.check", ready);
          case CLOSE -> waiting("phase.close", ready);
          default ->
              now.state().backlog().alive().containsKey(Resource.IMMEDIATE)
                  ? Optional.of(words.say("phase.idle-active"))
                  : Optional.empty();
        };
    return found
        .map(this::afterThePassed)
        .orElseGet(
            () ->
                passed(
                    Stream.concat(now.step().passed().stream(), Stream.of(event.phase()))
                        .toList()));
  }

  private Optional<Sentence> waiting(String key, int ready) {
    return ready == 0 ? Optional.empty() : Optional.of(words.counted(key, ready));
  }

  private Sentence afterThePassed(Sentence sentence) {
    List<Lane> phases = now.step().passed();
    return phases.isEmpty()
        ? sentence
        : words.say("phase.then", passed(phases), words.capitalised(sentence));
  }

  private Sentence passed(List<Lane> phases) {
    List<String> each =
        phases.stream()
            .map(
                phase ->
                    phase == Lane.IDLE_PREPARE
                        ? words.text("phase.idle-name")
                        : words.laneName(phase))
            .toList();
    int last = each.size() - 1;
    String list =
        last == 0
            ? each.get(0)
            : words.text("phase.or", String.join(", ", each.subList(0, last)), each.get(last));
    return words.counted(
        now.previous().state().phase() == null ? "phase.passed-first" : "phase.passed",
        each.size(),
        list);
  }

  private Sentence timers(int ready, Task first) {
    Sentence opening =
        now.isInFirstPhase()
            ? words.say("phase.loop-starts")
            : words.say(
                now.opensAnIteration() ? "phase.timers-open" : "phase.timers",
                now.state().iteration());
    Sentence name = names.code(first);
    if (ready > 0) {
      return words.counted("phase.timers-due", ready, opening, name);
    }
    long left = now.untilDue(first);
    return left > 0
        ? words.say("phase.timers-not-due", opening, name, words.duration(left))
        : words.say("phase.timers-not-woken", opening, name);
  }

  Sentence explain(Event.PollEntered event) {
    String sleep = words.duration(event.sleep());
    Task awaited = event.awaited();
    if (event.sleep() > 0 && awaited == null) {
      return afterThePassed(words.say("poll.sleeps-unnamed", sleep));
    }
    String waker =
        awaited == null
            ? ""
            : event.why() == PollWait.SLEEPS_UNTIL_IO ? names.sourceOf(awaited) : names.of(awaited);
    Lane decisive =
        switch (event.why()) {
          case IMMEDIATE_WAITING -> Lane.CHECK;
          case IO_ALREADY_READY -> Lane.POLL;
          default -> Lane.TIMERS;
        };
    Sentence culprit =
        now.firstIn(decisive).map(names::code).orElseGet(() -> words.say("name.internal"));
    return afterThePassed(words.say(Phrases.key("poll", event.why()), sleep, waker, culprit));
  }
}
