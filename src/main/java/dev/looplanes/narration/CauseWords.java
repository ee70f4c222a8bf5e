package dev.looplanes.narration;

import dev.looplanes.analysis.Moment;
import dev.looplanes.analysis.promise.PromiseHistory;
import dev.looplanes.analysis.time.Wait;
import dev.looplanes.analysis.why.Cause;
import dev.looplanes.analysis.why.Inquiry;
import dev.looplanes.narration.WhyAnswer.Line;
import dev.looplanes.narration.WhyAnswer.Role;
import dev.looplanes.trace.CallbackRun;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Listing;
import dev.looplanes.trace.Output;
import dev.looplanes.trace.PromiseFact;
import dev.looplanes.trace.StackFrame;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.TaskKind;
import dev.looplanes.trace.Trigger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Words the answer to "how did we get here?". */
final class CauseWords {
  private static final int MOST_FRAMES = 4;

  private final Names own;
  private final WhyNames names;
  private final Phrases words;

  CauseWords(Names own, WhyNames names) {
    this.own = own;
    this.names = names;
    this.words = names.words();
  }

  List<Line> answer(Inquiry inquiry) {
    List<Line> lines = new ArrayList<>(linesOf(inquiry.causes()));
    if (lines.isEmpty()) {
      int step = inquiry.line().map(Output::step).orElse(inquiry.step());
      return List.of(new Line(words.say("why.unrecorded"), step, Role.REMARK, Lane.MAIN));
    }
    Lane lane = lines.get(lines.size() - 1).lane();
    inquiry
        .line()
        .map(line -> end(words.say("cause.prints", names.of(line)), line.step(), line.at(), lane))
        .or(() -> inquiry.promise().map(promise -> ofPromise(promise, inquiry.step(), lane)))
        .or(() -> inquiry.callback().flatMap(callback -> ofCallback(callback, inquiry)))
        .ifPresent(lines::add);
    return lines;
  }

  private Line end(Sentence sentence, int step, long at, Lane lane) {
    return new Line(sentence, step, Role.CONCLUSION, lane, words.instant(at), null);
  }

  private Optional<Line> ofCallback(Wait callback, Inquiry inquiry) {
    Moment now = new Moment(inquiry.waits().trace(), inquiry.step());
    Task running = now.state().running();
    Lane lane = callback.task().lane();
    if (running != null && running.id() == callback.task().id() && now.line() > 0) {
      return Optional.of(end(whereItIs(now), now.index(), now.state().at(), lane));
    }
    return callback.run() == null || callback.task().kind().isEntry()
        ? Optional.empty()
        : Optional.of(
            end(
                words.say("cause.runs", names.of(callback)),
                callback.step(),
                callback.endsAt(),
                lane));
  }

  private Line ofPromise(PromiseHistory promise, int step, Lane lane) {
    PromiseFact.Made made = promise.made();
    return promise.settledAt() > step
        ? end(
            words.say("cause.makes", names.of(promise), names.lineOf(made.code())),
            promise.madeAt(),
            made.stamp().at(),
            lane)
        : end(
            words.say(promise.isRejected() ? "cause.rejects" : "cause.fulfils", names.of(promise)),
            promise.settledAt(),
            promise.outcome().orElseThrow().stamp().at(),
            lane);
  }

  private Sentence whereItIs(Moment now) {
    Listing<StackFrame> stack = now.state().stack();
    List<String> calls = new ArrayList<>();
    // The bottom frame is the callback, which the line before has named.
    int above = Math.min(stack.first().size(), stack.total() - 1);
    for (StackFrame frame : stack.first().subList(0, Math.max(above, 0))) {
      if (!frame.builtIn()) {
        calls.add(0, own.of(frame));
      }
    }
    if (calls.isEmpty()) {
      return words.say("cause.at-line", names.lineOf(now.step().span()));
    }
    String top =
        String.join(" › ", calls.subList(Math.max(0, calls.size() - MOST_FRAMES), calls.size()));
    return words.say(
        "cause.within",
        calls.size() > MOST_FRAMES ? "… › " + top : top,
        names.lineOf(now.step().span()));
  }

  List<Line> linesOf(List<Cause> causes) {
    return causes.stream().map(this::lineOf).toList();
  }

  private Line lineOf(Cause cause) {
    if (cause instanceof Cause.Skipped skipped) {
      return names.skipped(skipped.step(), skipped.length(), skipped.count());
    }
    Wait callback = cause instanceof Cause.Hop hop ? hop.effect() : ((Cause.Root) cause).callback();
    long at =
        cause instanceof Cause.Hop hop ? hop.firstLeg().task().scheduledAt() : callback.endsAt();
    return new Line(
        of(cause), cause.step(), Role.LINK, callback.task().lane(), words.instant(at), null);
  }

  /** A root or a hop. */
  Sentence of(Cause cause) {
    if (cause instanceof Cause.Hop hop) {
      return of(hop);
    }
    Cause.Root root = (Cause.Root) cause;
    Sentence name = names.of(root.callback());
    Trigger trigger = root.callback().task().trigger();
    return switch (root.source()) {
      case ENTRY -> words.say("cause.entry", name);
      case OUTSIDE ->
          words.say(
              trigger instanceof Trigger.ModuleLoader || trigger instanceof Trigger.Import
                  ? "module.at-the-start"
                  : "cause.outside",
              name);
      case LEFT_OUT -> words.say("cause.left-out", name);
    };
  }

  private Sentence of(Cause.Hop hop) {
    Wait effect = hop.effect();
    Task task = effect.task();
    boolean isOneName = names.of(hop.cause()).equals(names.of(effect));
    Sentence cause = names.of(hop.cause());
    Sentence name = isOneName ? words.say("cause.another", cause) : names.of(effect);
    if (task.trigger() instanceof Trigger.Import why) {
      return words.say(
          why.cue() == Trigger.Import.Cue.AWAITED ? "module.lets-run" : "module.leads-to",
          cause,
          name,
          why.name());
    }
    if (task.trigger() instanceof Trigger.Await || task.trigger() instanceof Trigger.Promise) {
      if (effect.run() == null || !effect.run().isRuntimes()) {
        return ofPromiseJob(hop, cause, name);
      }
    }
    if (task.lane().role() == Lane.Role.NO_QUEUE) {
      return words.say(
          effect.cue() == CallbackRun.Cue.AFTERWARDS ? "cause.emitted-after" : "cause.emitted",
          cause,
          name,
          task.trigger().name());
    }
    if (effect.cue() == CallbackRun.Cue.NEXT_LISTENER) {
      return words.say("cause.next-listener", cause, name, task.trigger().name());
    }
    if (effect.cue() == CallbackRun.Cue.AFTERWARDS) {
      return words.say(
          task.kind() == TaskKind.INTERVAL
              ? "cause.interval"
              : task.lane() == Lane.POLL ? "cause.message" : "cause.afterwards",
          cause,
          name,
          task.trigger().name(),
          words.laneName(task.lane()));
    }
    if (effect.run() != null && effect.run().isRuntimes()) {
      return words.say(
          effect.isHidden() ? "cause.own" : "cause.own-calls",
          cause,
          name,
          words.laneName(task.lane()));
    }
    if (task.trigger() instanceof Trigger.SocketEvent
        || task.trigger() instanceof Trigger.Message
        || task.trigger() instanceof Trigger.Signal) {
      return words.say("cause.event", cause, name, task.trigger().name());
    }
    long trips =
        hop.between().stream().filter(link -> link.task().kind() == TaskKind.IO_TRIP).count();
    if (trips < hop.between().size() || task.line() == 0) {
      return words.say("cause.through-the-runtime", cause, name, words.laneName(task.lane()));
    }
    if (task.trigger() instanceof Trigger.Api api
        && (task.kind() == TaskKind.IO || task.kind() == TaskKind.IO_TRIP)) {
      String key =
          task.kind() == TaskKind.IO_TRIP ? "cause.trip" : trips > 0 ? "cause.trips" : "cause.io";
      return words.say(
          key,
          cause,
          api.settlesPromise() && task.kind() == TaskKind.IO
              ? words.say("cause.its-promise")
              : name,
          names.lineOf(task.place()),
          api.name(),
          trips + 1);
    }
    return ofCall(task, cause, name);
  }

  private Sentence ofCall(Task task, Sentence cause, Sentence name) {
    Task.Timing timing = task.timing();
    if (timing != null && (task.kind() == TaskKind.TIMEOUT || task.kind() == TaskKind.INTERVAL)) {
      return words.say(
          "cause.timer", cause, name, names.lineOf(task.place()), timing.delayMillis());
    }
    return words.say(
        task.kind() == TaskKind.PAINT ? "cause.change" : "cause.queues",
        cause,
        name,
        names.lineOf(task.place()),
        words.laneName(task.lane()));
  }

  private Sentence ofPromiseJob(Cause.Hop hop, Sentence cause, Sentence name) {
    Task task = hop.effect().task();
    Optional<Sentence> known = names.ofPromise(task.trigger().promise());
    Sentence promise = known.orElseGet(() -> words.say("name.a-promise"));
    if (task.kind() == TaskKind.CALL_THEN) {
      return words.say("cause.resolves-with", cause, name);
    }
    if (hop.effect().cue() == CallbackRun.Cue.ALREADY_SETTLED
        && hop.between().isEmpty()
        && task.line() > 0) {
      return words.say(
          task.kind() == TaskKind.AWAIT ? "cause.awaits-nothing" : "cause.already-settled",
          cause,
          name,
          names.lineOf(task.place()));
    }
    if (hop.between().isEmpty()) {
      String key =
          hop.effect().run() == null
              ? "cause.queued-during"
              : known.filter(cause::equals).isPresent() ? "cause.settles-its-own" : "cause.settles";
      return words.say(key, cause, name, promise);
    }
    boolean areMicrotasks =
        hop.between().stream()
            .allMatch(link -> link.task().lane() == Lane.MICROTASK && !link.isHidden());
    return areMicrotasks
        ? words.counted("cause.settles-later", hop.between().size(), cause, name, promise)
        : words.say("cause.settles-through", cause, name, promise);
  }
}
