package dev.looplanes.analysis.why;

import static java.util.Objects.requireNonNull;

import dev.looplanes.analysis.time.Wait;
import dev.looplanes.analysis.why.Decision.Rule;
import dev.looplanes.trace.Environment;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.TaskKind;
import java.util.List;
import java.util.Optional;

/**
 * Walks back two chains of causes until neither's place follows from that of its cause. A turn is a
 * callback of the loop's, with the ticks and microtasks that follow from it.
 */
final class Decider {
  private final TurnRules turns;
  private final Environment runtime;
  private final List<Wait> early;
  private final List<Wait> late;

  /** The index of each chain's first link that the other lacks. */
  private final int parted;

  private final int[] earlyTurns;
  private final int[] lateTurns;
  private final int earlyInOneQueue;
  private final int lateInOneQueue;

  /** The two links whose order is still to be explained, the first of the earlier chain. */
  private int x;

  private int y;

  Decider(Environment runtime, List<Wait> early, List<Wait> late, int parted) {
    this.turns = new TurnRules(runtime);
    this.runtime = runtime;
    this.early = early;
    this.late = late;
    this.parted = parted;
    this.earlyTurns = turnsOf(early);
    this.lateTurns = turnsOf(late);
    this.earlyInOneQueue = endOfOneQueue(early);
    this.lateInOneQueue = endOfOneQueue(late);
    this.x = early.size() - 1;
    this.y = late.size() - 1;
  }

  Decision decide() {

    if (parted > y) {
      return new Decision(Rule.SAME_CALLBACK, early.get(x), late.get(y));
    }
    for (Wait link : late.subList(parted, late.size())) {
      if (TurnRules.isEmittedAtTheEnd(link) && positionOf(link) > positionOf(early.get(x))) {
        return new Decision(Rule.EMITTED_AT_THE_END, early.get(x), link);
      }
    }
    if (parted > x) {
      Wait next = firstTurnAfter(early.get(x)).orElse(late.get(y));
      return TurnRules.ofFollower(next)
          .map(rule -> new Decision(rule, early.get(x), next))
          .orElse(new Decision(Rule.LEADS_TO_THE_OTHER, early.get(x), late.get(y)));
    }
    return walkBack();
  }

  /** Each round either decides, or hands the question back to the two callbacks' causes. */
  private Decision walkBack() {
    Optional<Decision> decision = Optional.empty();
    while (decision.isEmpty()) {
      decision = round();
    }
    return decision.get();
  }

  private Optional<Decision> round() {
    int turnOfX = earlyTurns[x];
    int turnOfY = lateTurns[y];
    if (turnOfX < parted && turnOfY < parted) {
      return withinOneDrain();
    }
    if (turnOfX >= parted
        && (turnOfY < parted || positionOf(late.get(turnOfY)) < positionOf(early.get(turnOfX)))) {
      Wait turn = early.get(turnOfX);
      return Optional.of(
          overtakesADrain(turn, late.get(waitingAt(turn)), late.get(Math.max(turnOfY, 0))));
    }
    if (positionOf(late.get(turnOfY)) < positionOf(early.get(x))) {
      // A drain that was put off takes what two turns have queued.
      return withinOneDrain();
    }
    if (turnOfX < parted) {
      Wait next = firstTurnAfter(early.get(x)).orElseThrow();
      return Optional.of(
          new Decision(
              TurnRules.ofFollower(next).orElse(Rule.SHORT_QUEUES_FIRST), early.get(x), next));
    }
    return betweenTurns(turnOfX, turnOfY);
  }

  private Optional<Decision> betweenTurns(int turnOfX, int turnOfY) {
    Wait turn = early.get(turnOfX);
    int rival = turnOfY;
    while (turnBefore(lateTurns, rival) >= parted
        && positionOf(late.get(turnBefore(lateTurns, rival))) > positionOf(turn)) {
      rival = turnBefore(lateTurns, rival);
    }
    if (rival > parted && positionOf(late.get(rival - 1)) > positionOf(turn)) {
      // It is scheduled only later, by a drain that was put off.
      x = turnOfX;
      y = rival - 1;
      return Optional.empty();
    }
    int scheduler = turnBefore(earlyTurns, turnOfX);
    Lane scheduledIn =
        scheduler < 0 || early.get(scheduler).task().kind().isEntry()
            ? Lane.MAIN
            : early.get(scheduler).task().lane();
    boolean areOfOneTurn =
        parted > 0 && scheduler < parted && turnBefore(lateTurns, rival) < parted;
    Rule rule = turns.between(turn, late.get(rival), scheduledIn, areOfOneTurn);
    return rule == Rule.QUEUED_EARLIER || rule == Rule.SET_EARLIER
        ? inOneQueue(rule, turnOfX, rival)
        : Optional.of(new Decision(rule, turn, late.get(rival)));
  }

  /** One that is queued earlier because its cause ran earlier decides nothing itself. */
  private Optional<Decision> inOneQueue(Rule rule, int ahead, int behind) {
    if (ahead == parted
        || behind == parted
        || positionOf(early.get(ahead - 1)) > positionOf(late.get(behind - 1))) {
      return Optional.of(new Decision(rule, early.get(ahead), late.get(behind)));
    }
    x = ahead - 1;
    y = behind - 1;
    return Optional.empty();
  }

  private Optional<Wait> firstTurnAfter(Wait callback) {
    return late.stream()
        .skip(parted)
        .filter(link -> beginsATurn(link) && positionOf(link) > positionOf(callback))
        .findFirst();
  }

  /** A callback of the loop's runs although a tick or a microtask waits. */
  private Decision overtakesADrain(Wait turn, Wait waiting, Wait turnOfWaiting) {
    Lane lane = turn.task().lane();
    Rule rule;
    if (!lane.isPhase()) {
      rule = Rule.EMITTED_AT_ONCE;
    } else if (runtime.drainsOnlyAfterABatch()
        && lane == turnOfWaiting.task().lane()
        && (lane == Lane.TIMERS || lane == Lane.CHECK)) {
      rule = Rule.DRAIN_WAITS_FOR_THE_BATCH;
    } else {
      rule = runtime == Environment.BROWSER ? Rule.NONE : Rule.DRAIN_DROPPED_BY_A_THROW;
    }
    return new Decision(rule, turn, waiting);
  }

  private Optional<Decision> withinOneDrain() {
    Wait ahead = early.get(x);
    if (isAnImportedBody(ahead)) {
      if (x == parted) {
        return Optional.of(new Decision(Rule.ORDER_OF_IMPORTS, ahead, late.get(waitingAt(ahead))));
      }
      // It has the place of the loader's microtask, in which it runs.
      x--;
      return Optional.empty();
    }
    // A queue that is served in order takes the shorter of two chains through it first.
    if (x < y && x < earlyInOneQueue && y < lateInOneQueue) {
      return Optional.of(
          new Decision(Rule.MORE_TURNS, ahead, late.get(y), x - parted + 1, y - parted + 1));
    }
    int waiting = waitingAt(ahead);
    Wait behind = late.get(waiting);
    Lane lane = ahead.task().lane();
    if (lane == behind.task().lane() && lane.isShortQueue()) {
      return inOneQueue(Rule.QUEUED_EARLIER, x, waiting);
    }
    Rule rule =
        !lane.isShortQueue()
            ? Rule.EMITTED_AT_ONCE
            : !behind.task().lane().isShortQueue()
                ? Rule.NONE
                : lane == Lane.NEXT_TICK ? Rule.TICKS_FIRST : Rule.MICROTASKS_FINISH;
    return Optional.of(new Decision(rule, ahead, behind));
  }

  /** Where the chain first leaves the short queue that the earlier one enters when they part. */
  private int endOfOneQueue(List<Wait> chain) {
    int end = parted;
    while (parted < early.size()
        && end < chain.size()
        && chain.get(end).task().lane().isShortQueue()
        && !isAnImportedBody(chain.get(end))
        && chain.get(end).task().lane() == early.get(parted).task().lane()) {
      end++;
    }
    return end;
  }

  /** The link of the later chain that waits when the callback starts. */
  private int waitingAt(Wait callback) {
    int index = y;
    while (index > parted && positionOf(late.get(index - 1)) > positionOf(callback)) {
      index--;
    }
    return index;
  }

  /** For each link, the index of the one that begins its turn, or -1. */
  private static int[] turnsOf(List<Wait> chain) {
    int[] turns = new int[chain.size()];
    for (int link = 0; link < turns.length; link++) {
      turns[link] = beginsATurn(chain.get(link)) ? link : turnBefore(turns, link);
    }
    return turns;
  }

  private static int turnBefore(int[] turns, int link) {
    return link == 0 ? -1 : turns[link - 1];
  }

  /**
   * A listener that the runtime calls at once, as for a throw, is part of the turn that it cuts
   * into.
   */
  private static boolean beginsATurn(Wait link) {
    return link.task().lane().isPhase()
        || link.task().kind().isEntry()
        || TurnRules.ofFollower(link).isPresent()
        || TurnRules.isEmittedAtTheEnd(link);
  }

  private static boolean isAnImportedBody(Wait link) {
    return link.task().kind() == TaskKind.IMPORTED_BODY;
  }

  private static long positionOf(Wait link) {
    return requireNonNull(link.run()).position();
  }
}
