package dev.looplanes.narration;

import static java.util.Objects.requireNonNull;

import dev.looplanes.analysis.time.Wait;
import dev.looplanes.analysis.why.Cause;
import dev.looplanes.analysis.why.Decision;
import dev.looplanes.analysis.why.Decision.Rule;
import dev.looplanes.analysis.why.KnownOrders.Standing;
import dev.looplanes.analysis.why.LineOrder;
import dev.looplanes.narration.WhyAnswer.Line;
import dev.looplanes.narration.WhyAnswer.Role;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Output;
import dev.looplanes.trace.Task;
import java.util.ArrayList;
import java.util.List;

/** Words the answer to "why did this line print before that one?". */
final class OrderWords {
  private final WhyNames names;
  private final CauseWords causes;
  private final Phrases words;

  OrderWords(WhyNames names, CauseWords causes) {
    this.names = names;
    this.causes = causes;
    this.words = names.words();
  }

  List<Line> answer(LineOrder order) {
    Standing standing = order.standing();
    boolean isRace = standing.kind() == Standing.Kind.RACE;
    Decision decision = order.decision();
    List<Line> lines = new ArrayList<>();
    int step = decision == null ? order.first().step() : decision.ahead().step();
    Lane lane = decision == null ? Lane.MAIN : decision.ahead().task().lane();
    if (isRace) {
      lines.add(
          new Line(
              words.say(
                  "order.race",
                  names.of(order.first()),
                  names.of(order.second()),
                  standing.order()),
              step,
              Role.CONCLUSION,
              lane));
    }
    if (decision == null) {
      lines.add(new Line(words.say("order.left-out"), step, Role.REMARK, lane));
    } else if (isRace) {
      lines.add(
          new Line(
              words.say(
                  "order.in-this-run",
                  of(decision.rule().isOfTiming() ? decision.rule() : Rule.NONE, decision)),
              step,
              Role.LINK,
              lane));
    } else {
      lines.add(new Line(of(decision.rule(), decision), step, Role.CONCLUSION, lane));
    }
    Wait fork = order.fork();
    if (fork != null && !order.toFirst().isEmpty()) {
      lines.add(
          new Line(
              words.say("order.fork", names.of(fork)),
              fork.step(),
              Role.LINK,
              fork.task().lane(),
              words.instant(fork.endsAt()),
              null));
    }
    addWay(lines, order.toFirst(), order.first());
    addWay(lines, order.toSecond(), order.second());
    if (!isRace) {
      String key =
          switch (standing.kind()) {
            case FIXED -> "order.fixed";
            case UNSEARCHED -> "order.unsearched";
            default -> "order.not-seen";
          };
      lines.add(1, new Line(words.say(key), order.second().step(), Role.REMARK, Lane.MAIN));
    }
    return lines;
  }

  private void addWay(List<Line> lines, List<Cause> way, Output line) {
    lines.addAll(causes.linesOf(way));
    Sentence sentence =
        names
            .waits()
            .ofPrinter(line)
            .map(printer -> words.say("order.prints", names.of(printer), names.of(line)))
            .orElseGet(() -> words.say("order.printed", names.of(line)));
    lines.add(
        new Line(sentence, line.step(), Role.LINK, line.lane(), words.instant(line.at()), null));
  }

  private Sentence of(Rule rule, Decision decision) {
    Wait ahead = decision.ahead();
    Wait behind = decision.behind();
    Task first = ahead.task();
    Task second = behind.task();
    String lane = words.laneName(first.lane());
    String otherLane = words.laneName(second.lane());
    Sentence one = rule == Rule.SAME_CALLBACK ? names.of(ahead) : names.apartFrom(behind, ahead);
    Sentence other = names.apartFrom(ahead, behind);
    String ready = words.instant(first.readyAt());
    String otherReady = words.instant(second.readyAt());
    String lead = words.duration(Math.abs(second.readyAt() - first.readyAt()));
    return switch (rule) {
      case SAME_CALLBACK -> words.say("rule.same-callback", one);
      case LEADS_TO_THE_OTHER -> words.say("rule.leads-to", one, other);
      case QUEUED_EARLIER -> words.say("rule.queued-earlier", one, other, lane);
      case ORDER_OF_IMPORTS -> words.say("module.order", one, other);
      case MORE_TURNS ->
          words.counted(
              first.lane() == Lane.MICROTASK ? "rule.more-microtasks" : "rule.more-ticks",
              decision.fewer(),
              one,
              other,
              decision.more());
      case TICKS_FIRST -> words.say("rule.ticks-first", one, other);
      case MICROTASKS_FINISH ->
          words.say(
              followsTheModuleBody(behind) ? "rule.module-body" : "rule.microtasks-finish",
              one,
              other);
      case SHORT_QUEUES_FIRST ->
          words.say(
              first.kind().isEntry() ? "rule.script-first" : "rule.short-queues-first",
              one,
              other,
              lane,
              otherLane);
      case DRAIN_WAITS_FOR_THE_BATCH ->
          words.say("rule.batch", one, other, lane, names.waits().trace().runtime().product());
      case DRAIN_DROPPED_BY_A_THROW -> words.say("rule.dropped-drain", one, other);
      case PHASE_ORDER -> words.say("rule.phase-order", one, other, lane, otherLane);
      case SET_EARLIER ->
          words.say("rule.set-earlier", one, other, requireNonNull(first.timing()).delayMillis());
      case DUE_EARLIER -> words.say("rule.due-earlier", one, other, ready, lead);
      case TIMER_LISTS -> words.say("rule.timer-lists", one, other);
      case DONE_EARLIER -> words.say("rule.done-earlier", one, other, ready, lead);
      case SAME_POLL -> words.say("rule.same-poll", one, other);
      case NOT_READY ->
          words.say(
              "rule.not-ready",
              one,
              other,
              words.instant(ahead.endsAt()),
              names.awaitedBy(behind),
              otherReady);
      case CLOSED_LAST -> words.say("rule.closed-last", one, other);
      case EMITTED_AT_ONCE -> words.say("rule.emitted-at-once", one, other, first.trigger().name());
      case EMITTED_AFTER_THE_DRAIN ->
          words.say("rule.emitted-after-drain", one, other, second.trigger().name());
      case EMITTED_AT_THE_END ->
          words.say("rule.emitted-at-end", one, other, second.trigger().name());
      case NEXT_LISTENER -> words.say("rule.next-listener", one, other);
      case PRIORITY -> words.say("rule.priority", one, other);
      case HELD_BACK -> words.say("rule.held-back", one, other);
      case WAITS_FOR_A_FRAME -> words.say("rule.waits-for-frame", one, other);
      case FRAME_IS_DUE -> words.say("rule.frame-due", one, other);
      case WAITS_FOR_IDLE -> words.say("rule.waits-for-idle", one, other);
      case NONE -> words.say("rule.none", one, other);
    };
  }

  private boolean followsTheModuleBody(Wait tick) {
    return names
        .waits()
        .causeOf(tick)
        .filter(cause -> cause.task().kind().isModuleBody())
        .isPresent();
  }
}
