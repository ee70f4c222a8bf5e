package dev.looplanes.simulation.search;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.loop.Clock;
import dev.looplanes.loop.Cost;
import dev.looplanes.loop.timing.Access;
import dev.looplanes.loop.timing.Delay;
import dev.looplanes.loop.timing.Schedule;
import dev.looplanes.loop.timing.Strand;
import dev.looplanes.loop.timing.Turn;
import dev.looplanes.loop.timing.Window;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Variation;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a finished run for the things that could have come the other way round. For a callback and
 * a later one that it did not cause, or two uses of a file that clash, it works out how much longer
 * the waits behind the first must be, and whether their windows allow that.
 */
final class Postponements {
  private static final int MOST_DEPARTURES = 2000;
  private static final int MOST_RIVALS = 12;
  private static final int MOST_RIVALS_FROM_ONE_PLACE = 6;
  private static final int MOST_TURNS_AHEAD = 200;
  private static final int MOST_ANCESTORS = 64;
  private static final long ITERATION = Cost.ITERATION.usualNanos();

  /** Where the waits of a departure would put their turn. Two that agree do the same. */
  private record Effect(Set<Object> waits, int turnsBefore, long millisecond) {}

  /**
   * A wait that would put off what is to be late.
   *
   * @param idle how much longer it can be with no effect, since its turn had to wait anyway
   */
  private record Lever(Delay delay, Turn turn, long idle) {}

  private record Place(@Nullable Span origin, boolean isHeard) {}

  private final Schedule schedule;
  private final long margin;
  private final Map<Strand, List<Turn>> begun;

  /** Those that only send their call to the pool again. Its last trip can be put anywhere. */
  private final Set<Turn> passingTrips = new HashSet<>();

  private final Map<Effect, Departure> found = new LinkedHashMap<>();
  private boolean skippedSome;
  private long work;

  /**
   * @param taken how many departures the run has. What is put just after a turn goes before what an
   *     earlier departure put there
   */
  Postponements(Schedule schedule, int taken) {
    this.schedule = schedule;
    this.margin = Math.max(64 >> Math.min(taken, Integer.SIZE - 1), 1);
    this.begun = byStrand(schedule.begun().stream());
    Map<Strand, List<Turn>> neverRan =
        byStrand(
            schedule.scheduled().stream()
                .filter(turn -> !turn.hasRun())
                .sorted(Comparator.comparingLong(Turn::readyAt)));
    for (Turn turn : schedule.scheduled()) {
      Turn cause = turn.cause();
      if (isFromThePool(turn) && cause != null && isFromThePool(cause) && !cause.isHeard()) {
        passingTrips.add(cause);
      }
    }
    begun.forEach(
        (strand, turns) -> {
          for (int i = 0; i < turns.size() && !isOverwhelmed(); i++) {
            findRivals(turns, i, neverRan.getOrDefault(strand, List.of()));
          }
        });
    schedule.accesses().stream()
        .collect(Collectors.groupingBy(Access::path, LinkedHashMap::new, Collectors.toList()))
        .values()
        .forEach(this::findClashes);
  }

  private static Map<Strand, List<Turn>> byStrand(Stream<Turn> turns) {
    return turns.collect(
        Collectors.groupingBy(Turn::strand, LinkedHashMap::new, Collectors.toList()));
  }

  Collection<Departure> departures() {
    return found.values();
  }

  /** Whether it passed over further rounds of something, or rivals beyond the first few. */
  boolean skippedSome() {
    return skippedSome;
  }

  boolean isOverwhelmed() {
    return found.size() >= MOST_DEPARTURES || schedule.hasForgotten();
  }

  /** About how many instructions' time the reading took. */
  long work() {
    return 10 * work;
  }

  private void findRivals(List<Turn> turns, int index, List<Turn> neverRan) {
    Turn late = turns.get(index);
    if (!late.isHeard()) {
      swapWithinItsPoll(turns, index);
      return;
    }
    List<Lever> levers = leversOf(late, ownWaitsOf(late));
    if (levers.isEmpty()) {
      return;
    }
    long latest = late.startedAt() + reachOf(levers);
    Set<Turn> descendants = new HashSet<>(Set.of(late));
    Map<Place, Integer> fromEachPlace = new HashMap<>();
    long timeFreed = late.duration();
    int rivals = 0;
    int unheardRivals = 0;
    int end = Math.min(turns.size(), index + MOST_TURNS_AHEAD);
    for (Turn rival : turns.subList(index + 1, end)) {
      work++;
      if (descendants.contains(rival.cause())) {
        descendants.add(rival);
        timeFreed += rival.duration();
      } else if (rival.readyAt() - timeFreed <= latest && !passingTrips.contains(rival)) {
        // One that nobody heard may be heard if it comes first, as the loser of a Promise.race is.
        if (fromEachPlace.merge(new Place(rival.origin(), rival.isHeard()), 1, Integer::sum)
                <= MOST_RIVALS_FROM_ONE_PLACE
            && (rival.isHeard() ? ++rivals : ++unheardRivals) <= MOST_RIVALS) {
          putAfter(late, levers, rival, timeFreed);
        } else {
          skippedSome |= rival.isHeard();
        }
      }
    }
    // A deadline that was cleared in time, or that the process did not live to see.
    neverRan.stream()
        .takeWhile(rival -> rival.readyAt() <= latest)
        .limit(MOST_TURNS_AHEAD)
        .filter(rival -> rival.readyAt() >= late.readyAt() || rival.lane() != Lane.TIMERS)
        .filter(rival -> !descendants.contains(rival.cause()))
        .limit(MOST_RIVALS)
        .forEach(rival -> putAfter(late, levers, rival, 0));
  }

  /** A result's place in its poll decides the order of all that it leads to. */
  private void swapWithinItsPoll(List<Turn> turns, int index) {
    Turn late = turns.get(index);
    if (!isFromThePool(late) || passingTrips.contains(late)) {
      return;
    }
    List<Turn> rivals =
        turns.subList(index + 1, Math.min(turns.size(), index + MOST_TURNS_AHEAD)).stream()
            .takeWhile(rival -> rival.readyAt() <= late.startedAt() + ITERATION)
            .filter(rival -> isFromThePool(rival) && !passingTrips.contains(rival))
            .toList();
    if (!rivals.isEmpty()) {
      List<Lever> levers = leversOf(late, late.delays());
      putAfter(late, levers, rivals.get(0), 0);
      putAfter(late, levers, rivals.get(rivals.size() - 1), 0);
    }
  }

  /** A loop that wakes late holds back its other timers too. */
  private static List<Delay> ownWaitsOf(Turn turn) {
    return isAResult(turn) ? turn.delays() : List.of();
  }

  private static boolean isAResult(Turn turn) {
    return !turn.delays().isEmpty() && turn.delays().get(0).source() != Variation.SPEED;
  }

  private static boolean isFromThePool(Turn turn) {
    return isAResult(turn) && turn.delays().get(0).source() != Variation.WORKER;
  }

  /** The nearest first. */
  private List<Lever> leversOf(Turn turn, List<Delay> own) {
    List<Lever> levers = new ArrayList<>();
    own.forEach(delay -> levers.add(new Lever(delay, turn, 0)));
    Turn ancestor = turn.cause();
    for (int left = MOST_ANCESTORS; ancestor != null && left > 0; left--) {
      work++;
      long idle = Math.max(ancestor.startedAt() - ancestor.readyAt(), 0);
      if (ancestor.delays().isEmpty() && idle > Clock.MILLISECOND) {
        // It stood in its queue behind a long callback, as it would if it had come later.
        break;
      }
      for (Delay delay : ancestor.delays()) {
        levers.add(new Lever(delay, ancestor, idle));
        idle = 0;
      }
      ancestor = ancestor.cause();
    }
    return levers;
  }

  private static long reachOf(List<Lever> levers) {
    long room = 0;
    long leeway = 0;
    for (Lever lever : levers) {
      room += lever.delay.room();
      leeway = Math.max(leeway, lever.turn.leewayMeanwhile());
    }
    return room + leeway + Window.HICCUP;
  }

  /**
   * @param timeFreed how much sooner the rival comes once the other is out of its way
   */
  private void putAfter(Turn late, List<Lever> levers, Turn rival, long timeFreed) {
    if (late.sharesAQueueWith(rival)) {
      return;
    }
    long rivalsStart = Math.max(rival.startedAt() - timeFreed, late.startedAt());
    long extra;
    if (!isAResult(late)) {
      extra =
          late.lane() == Lane.TIMERS && rival.lane() == Lane.TIMERS
              ? rival.readyAt() - late.readyAt() + Clock.MILLISECOND
              : Math.max(Math.max(rivalsStart, rival.readyAt()) - late.startedAt(), ITERATION);
    } else if (isAResult(rival) && rival.readyAt() >= late.readyAt()) {
      // A poll that has both serves two ports in their own order, so that takes a later one.
      extra =
          (isFromThePool(late)
                  ? rival.readyAt()
                  : Math.max(rivalsStart, rival.readyAt()) + ITERATION)
              - late.readyAt();
    } else {
      // A timer that is due must have been seen by a timers phase before the poll.
      long seenAt = rival.readyAt() + (rival.lane() == Lane.POLL ? 0 : 3 * ITERATION);
      extra =
          Math.max(rivalsStart, rival.hasRun() && rival.lane() != Lane.TIMERS ? 0 : seenAt)
              - late.readyAt();
    }
    lengthen(late, levers, rival, extra + margin, late.startedAt());
  }

  private void findClashes(List<Access> accesses) {
    for (int i = 0; i < accesses.size() && !isOverwhelmed(); i++) {
      Access first = accesses.get(i);
      Delay acting = first.acting();
      List<Lever> levers = leversOf(first.turn(), acting == null ? List.of() : List.of(acting));
      int rivals = 0;
      int end = levers.isEmpty() ? 0 : Math.min(accesses.size(), i + MOST_TURNS_AHEAD);
      for (int later = i + 1; later < end; later++) {
        work++;
        Access second = accesses.get(later);
        if ((first.isExclusive() || second.isExclusive())
            && second.at() >= first.at()
            && second.at() - first.at() <= reachOf(levers)
            && (acting != null || second.acting() != null)
            && !commonAncestor(first.turn(), second.turn()).equals(first.turn())) {
          if (++rivals > MOST_RIVALS) {
            skippedSome = true;
            break;
          }
          long extra = second.at() - first.at() + margin;
          lengthen(first.turn(), levers, second.turn(), extra, first.at());
        }
      }
    }
  }

  /** Spreads the time over the waits that do not lead to the rival as well. */
  private void lengthen(Turn late, List<Lever> levers, Turn rival, long extra, long at) {
    int shared = commonAncestor(late, rival).index();
    List<Lever> usable = levers.stream().takeWhile(lever -> lever.turn.index() > shared).toList();
    Map<Object, Long> settings = new LinkedHashMap<>();
    long left = extra;
    long arrival = 0;
    Lever furthest = null;
    for (Lever lever : usable) {
      long added = Math.min(left + lever.idle, lever.delay.room());
      if (left > 0 && added > lever.idle) {
        settings.put(lever.delay.key(), lever.delay.nanos() + added);
        left -= added - lever.idle;
        arrival = lever.turn.readyAt() + added;
        furthest = lever;
      }
    }
    Lever slow =
        usable.stream()
            .filter(one -> one.delay.source() != Variation.SPEED)
            .findFirst()
            .orElse(null);
    if (left > 0 && slow != null) {
      // One wait is enough, and disturbs less, if it has the room with a hiccup.
      long most = slow.delay.roomWithAHiccup() + slow.turn.leewayMeanwhile();
      if (extra + slow.idle <= most) {
        settings.clear();
        left = extra;
      }
      long added =
          settings.getOrDefault(slow.delay.key(), slow.delay.nanos() + slow.idle)
              - slow.delay.nanos()
              + left;
      if (added <= most) {
        settings.put(slow.delay.key(), slow.delay.nanos() + added);
        left = 0;
        arrival = slow.turn.readyAt() + added;
        furthest = slow;
      }
    }
    if (left <= 0 && furthest != null) {
      boolean isExact = furthest.turn.equals(late);
      found.putIfAbsent(
          new Effect(
              settings.keySet(),
              isExact ? -1 : turnsReadyBy(furthest.turn.strand(), arrival),
              isExact ? arrival : arrival / Clock.MILLISECOND),
          new Departure(furthest.delay.source(), at, settings));
    }
  }

  private int turnsReadyBy(Strand strand, long time) {
    List<Turn> turns = begun.getOrDefault(strand, List.of());
    int low = 0;
    for (int high = turns.size(); low < high; ) {
      int middle = (low + high) >>> 1;
      if (turns.get(middle).startedAt() <= time) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  private Turn commonAncestor(Turn first, Turn second) {
    Turn a = first;
    Turn b = second;
    while (!a.equals(b)) {
      work++;
      Turn younger = a.index() > b.index() ? a : b;
      Turn cause = younger.cause();
      if (cause == null) {
        return younger;
      }
      b = younger.equals(a) ? b : a;
      a = cause;
    }
    return a;
  }
}
