package dev.looplanes.narration;

import dev.looplanes.analysis.Moment;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.PollWait;
import dev.looplanes.trace.Resource;
import dev.looplanes.trace.Task;
import java.util.Optional;

/** What the loop finds as it enters a phase. */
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
    return switch (event.phase()) {
      case TIMERS -> timers(ready);
      case ANIMATION_FRAMES -> new PageLoopReasons(names, now).frameBegins(ready);
      case PENDING -> ready > 0 ? words.counted("phase.pending", ready) : emptyPending();
      case CHECK ->
          ready > 0 ? words.counted("phase.check", ready) : words.say("phase.check-empty");
      case CLOSE ->
          ready > 0 ? words.counted("phase.close", ready) : words.say("phase.close-empty");
      default ->
          words.say(
              now.state().backlog().alive().containsKey(Resource.IMMEDIATE)
                  ? "phase.idle-active"
                  : "phase.idle");
    };
  }

  private Sentence emptyPending() {
    return now.opensAnIteration()
        ? words.say(
            now.isAlive() ? "phase.new-iteration" : "phase.last-iteration",
            now.state().iteration(),
            words.aliveInProse(now.state().backlog().alive()))
        : words.say("phase.pending-empty");
  }

  private Sentence timers(int ready) {
    Sentence opening =
        now.isInFirstPhase()
            ? words.say("phase.loop-starts")
            : words.say(
                now.opensAnIteration() ? "phase.timers-open" : "phase.timers",
                now.state().iteration());
    Optional<Task> first = now.firstIn(Lane.TIMERS);
    if (first.isEmpty()) {
      return words.say("phase.timers-none", opening);
    }
    Sentence name = names.code(first.get());
    if (ready > 0) {
      return words.counted("phase.timers-due", ready, opening, name);
    }
    long left = now.untilDue(first.get());
    return left > 0
        ? words.say("phase.timers-not-due", opening, name, words.duration(left))
        : words.say("phase.timers-not-woken", opening, name);
  }

  Sentence explain(Event.PollEntered event) {
    String sleep = words.duration(event.sleep());
    Task awaited = event.awaited();
    if (event.sleep() > 0 && awaited == null) {
      return words.say("poll.sleeps-unnamed", sleep);
    }
    Sentence culprit =
        now.firstIn(event.why() == PollWait.IMMEDIATE_WAITING ? Lane.CHECK : Lane.TIMERS)
            .map(names::code)
            .orElseGet(() -> words.say("name.internal"));
    return words.say(
        Phrases.key("poll", event.why()),
        sleep,
        awaited == null ? "" : awaited(names, event.why(), awaited),
        culprit);
  }

  static String awaited(Names names, PollWait why, Task task) {
    return why == PollWait.SLEEPS_UNTIL_IO ? task.trigger().name() : names.of(task);
  }
}
