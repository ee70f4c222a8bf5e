package dev.looplanes.simulation.search;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.loop.Clock;
import dev.looplanes.loop.Cost;
import dev.looplanes.loop.timing.Access;
import dev.looplanes.loop.timing.Delay;
import dev.looplanes.loop.timing.Schedule;
import dev.looplanes.loop.timing.ThreadHistory;
import dev.looplanes.loop.timing.Turn;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Variation;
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
  private static final long ITERATION = Cost.ITERATION.usualNanos();

  /** Where the waits of a departure would put their turn. Two that agree do the same. */
  private record Effect(Set<Object> waits, int turnsBefore, long time) {}

  private record Place(@Nullable Span origin, boolean isHeard) {}

  private final Schedule schedule;
  private final long margin;
  private final Map<ThreadHistory, List<Turn>> begun;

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
    this.begun = byThread(schedule.begun().stream());
    Map<ThreadHistory, List<Turn>> neverRan =
        byThread(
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
        (history, turns) -> {
          for (int i = 0; i < turns.size() && !isOverwhelmed(); i++) {
            findRivals(turns, i, neverRan.getOrDefault(history, List.of()));
          }
        });
    schedule.accesses().stream()
        .collect(Collectors.groupingBy(Access::path, LinkedHashMap::new, Collectors.toList()))
        .values()
        .forEach(this::findClashes);
  }

  private static Map<ThreadHistory, List<Turn>> byThread(Stream<Turn> turns) {
    return turns.collect(
        Collectors.groupingBy(Turn::history, LinkedHashMap::new, Collectors.toList()));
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
    PrecedingWaits preceding = waitsBefore(late, ownWaitsOf(late));
    if (preceding.reach() == 0) {
      return;
    }
    long latest = late.startedAt() + preceding.reach();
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
          putAfter(late, preceding, rival, timeFreed);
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
        .forEach(rival -> putAfter(late, preceding, rival, 0));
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
      PrecedingWaits preceding = waitsBefore(late, late.delays());
      putAfter(late, preceding, rivals.get(0), 0);
      putAfter(late, preceding, rivals.get(rivals.size() - 1), 0);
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

  private PrecedingWaits waitsBefore(Turn turn, List<Delay> own) {
    PrecedingWaits preceding = new PrecedingWaits(turn, own);
    work += preceding.ancestorsRead();
    return preceding;
  }

  /**
   * @param timeFreed how much sooner the rival comes once the other is out of its way
   */
  private void putAfter(Turn late, PrecedingWaits preceding, Turn rival, long timeFreed) {
    if (!late.sharesAQueueWith(rival)) {
      long rivalsStart = Math.max(rival.startedAt() - timeFreed, late.startedAt());
      long extra =
          isAResult(late)
              ? readyTimeAfter(rival, rivalsStart, late) - late.readyAt()
              : shiftPast(rival, rivalsStart, late);
      lengthen(late, preceding, rival, extra, late.startedAt());
    }
  }

  private static long readyTimeAfter(Turn rival, long rivalsStart, Turn result) {
    if (isAResult(rival) && rival.readyAt() >= result.readyAt()) {
      // A poll that has both serves two ports in their own order, so that takes a later one.
      return isFromThePool(result)
          ? rival.readyAt()
          : Math.max(rivalsStart, rival.readyAt()) + ITERATION;
    }
    if (rival.hasRun() && rival.lane() != Lane.TIMERS) {
      return rivalsStart;
    }
    // A timer that is due must have been seen by a timers phase before the poll.
    return Math.max(rivalsStart, rival.readyAt() + (rival.lane() == Lane.POLL ? 0 : 3 * ITERATION));
  }

  /** Timers go by whole milliseconds, and all else by whole iterations. */
  private static long shiftPast(Turn rival, long rivalsStart, Turn late) {
    return late.lane() == Lane.TIMERS && rival.lane() == Lane.TIMERS
        ? rival.readyAt() - late.readyAt() + Clock.MILLISECOND
        : Math.max(Math.max(rivalsStart, rival.readyAt()) - late.startedAt(), ITERATION);
  }

  private void findClashes(List<Access> accesses) {
    for (int i = 0; i < accesses.size() && !isOverwhelmed(); i++) {
      Access first = accesses.get(i);
      Delay acting = first.acting();
      PrecedingWaits preceding =
          waitsBefore(first.turn(), acting == null ? List.of() : List.of(acting));
      int rivals = 0;
      long reach = preceding.reach();
      int end = reach == 0 ? 0 : Math.min(accesses.size(), i + MOST_TURNS_AHEAD);
      for (int later = i + 1; later < end; later++) {
        work++;
        Access second = accesses.get(later);
        if ((first.isExclusive() || second.isExclusive())
            && second.at() >= first.at()
            && second.at() - first.at() <= reach
            && (acting != null || second.acting() != null)
            && !commonAncestor(first.turn(), second.turn()).equals(first.turn())) {
          if (++rivals > MOST_RIVALS) {
            skippedSome = true;
            break;
          }
          long extra = second.at() - first.at();
          lengthen(first.turn(), preceding, second.turn(), extra, first.at());
        }
      }
    }
  }

  /** Only the waits that do not lead to the rival as well are of use. */
  private void lengthen(Turn late, PrecedingWaits preceding, Turn rival, long extra, long at) {
    if (extra < 0) {
      return;
    }
    preceding
        .stretchBy(extra + margin, commonAncestor(late, rival))
        .ifPresent(
            stretch ->
                found.putIfAbsent(
                    effectOf(stretch, late),
                    new Departure(stretch.source(), at, stretch.lengths())));
  }

  private Effect effectOf(PrecedingWaits.Stretch stretch, Turn late) {
    Set<Object> waits = stretch.lengths().keySet();
    long readyAt = stretch.readyAt();
    return stretch.turn().equals(late)
        ? new Effect(waits, -1, readyAt)
        : new Effect(
            waits, turnsReadyBy(stretch.turn().history(), readyAt), readyAt / Clock.MILLISECOND);
  }

  private int turnsReadyBy(ThreadHistory history, long time) {
    List<Turn> turns = begun.getOrDefault(history, List.of());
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
