package dev.looplanes.narration;

import dev.looplanes.analysis.Moment;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.PollWait;
import dev.looplanes.trace.PoolJob;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.TaskKind;
import dev.looplanes.trace.Trigger;

/** What the pool and the outside world do, and how their results reach the loop. */
final class BackgroundReasons {
  private final Names names;
  private final Phrases words;
  private final Moment now;

  BackgroundReasons(Names names, Moment now) {
    this.names = names;
    this.words = names.words();
    this.now = now;
  }

  Sentence explain(Event.PoolJobSubmitted event) {
    PoolJob job = event.job();
    String name = names.of(job);
    if (!job.onThread()) {
      return words.counted(
          "pool.waits",
          now.state().backlog().poolThreads(),
          name,
          words.duration(job.startsAt() - job.submittedAt()));
    }
    if (job.trigger() instanceof Trigger.ModuleLoader) {
      return words.say("pool.loader", now.trace().runtime().product(), name);
    }
    if (now.state().running() == null) {
      return words.say("pool.next-trip", job.trigger().name(), name, job.thread());
    }
    return job.isLastTrip()
        ? words.say("pool.job", name, job.thread())
        : words.say("pool.first-trip", job.trigger().name(), name, job.thread());
  }

  Sentence explain(Event.PoolJobStarted event) {
    PoolJob job = event.job();
    return words.say(
        "pool.takes",
        names.of(job),
        job.thread(),
        words.duration(job.startsAt() - job.submittedAt()));
  }

  Sentence explain(Event.Arrived event) {
    Task task = event.task();
    if (event.others() > 0) {
      return words.say("arrived.many", names.code(task));
    }
    if (task.trigger() instanceof Trigger.OutsideCall) {
      return words.say("arrived.outside-call", names.of(task), words.instant(task.readyAt()));
    }
    PoolJob job = event.job();
    Sentence arrival =
        job == null
            ? words.say(
                task.trigger() instanceof Trigger.SocketEvent ? "arrived.socket" : "arrived.other",
                names.code(task))
            : words.say(
                task.kind() == TaskKind.IO_TRIP ? "arrived.trip" : "arrived.job",
                names.code(task),
                names.of(job),
                job.thread());
    return now.state().running() == null ? arrival : words.say("arrived.meanwhile", arrival);
  }

  Sentence explain(Event.Woke event) {
    String slept = words.duration(event.slept());
    Task awaited = event.awaited();
    if (awaited == null) {
      return words.say("woke.unnamed", slept);
    }
    if (event.why() != PollWait.SLEEPS_UNTIL_IO) {
      return words.say("woke.timer", slept, names.of(awaited));
    }
    boolean isShown =
        now.state().backlog().in(Lane.POLL).first().stream()
            .anyMatch(task -> task.id() == awaited.id());
    return words.say(
        isShown && awaited.kind() != TaskKind.IO_TRIP ? "woke.for-callback" : "woke.io",
        slept,
        names.sourceOf(awaited),
        names.code(awaited));
  }
}
