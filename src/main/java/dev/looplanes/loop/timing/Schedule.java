package dev.looplanes.loop.timing;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Variation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What one run draws on, across its threads: its choices, its chance, and the turns that they lead
 * to. The search reads it afterwards, to see what could have gone another way.
 */
public final class Schedule {
  private static final int MOST_TURNS = 20_000;
  private static final int MOST_ACCESSES = 20_000;
  private static final long NANOS_PER_MILLISECOND = 1_000_000;

  private final Timings choices;
  private final Chance chance;
  private final boolean isWatched;
  private final Set<Variation> drawn = EnumSet.noneOf(Variation.class);
  private final List<Turn> scheduled = new ArrayList<>();
  private final List<Turn> begun = new ArrayList<>();
  private final List<Access> accesses = new ArrayList<>();
  private final List<ThreadHistory> histories = new ArrayList<>();
  private Turn current = new Turn();
  private int turns;
  private long course;
  private long disk;
  private long pacedTime;
  private boolean hasForgotten;

  /** Unless it is watched, it keeps no turns, and choices cannot tell one wait from another. */
  public Schedule(Timings choices, Chance chance, boolean isWatched) {
    this.choices = choices;
    this.chance = chance;
    this.isWatched = isWatched;
  }

  static long mix(long first, long second) {
    long mixed = (Long.rotateLeft(first, 23) + second + 1) * 0x9E3779B97F4A7C15L;
    return mixed ^ (mixed >>> 29);
  }

  public Timings choices() {
    return choices;
  }

  public Chance chance() {
    return chance;
  }

  public void drewOn(Variation source) {
    drawn.add(source);
  }

  public Delay draw(Variation source, WaitRange window) {
    long key = current.nextKey();
    drewOn(source);
    hasForgotten |= turns >= MOST_TURNS && source != Variation.SPEED;
    return new Delay(key, source, choices.lengthOf(key, source, window), window.most());
  }

  /** The first turn of a new thread. */
  public Turn newThread() {
    ThreadHistory history = new ThreadHistory();
    histories.add(history);
    return schedule(history, Lane.MAIN, null, Turn.Now.START);
  }

  /** A turn that the running one causes, whichever thread that is on. */
  public Turn schedule(ThreadHistory history, Lane lane, @Nullable Span origin, Turn.Now now) {
    if (!isWatched) {
      return current;
    }
    boolean isKept = turns < MOST_TURNS;
    Turn turn = new Turn(isKept ? ++turns : turns + 1, history, current, isKept, lane, origin, now);
    if (isKept) {
      scheduled.add(turn);
    }
    return turn;
  }

  public void begin(Turn turn, Turn.Now now) {
    current = turn;
    turn.started = now;
    turn.endedAt = now.time();
    course = mix(mix(course, turn.key), now.time() / NANOS_PER_MILLISECOND);
    if (turn.cause != null) {
      begun.add(turn);
    }
  }

  public Turn current() {
    return current;
  }

  public void goesOnUntil(long time) {
    current.endedAt = time;
  }

  /** The running turn has run the program's code, or printed. */
  public void heard() {
    if (!current.isHeard) {
      current.isHeard = true;
      current.history.add(current);
    }
  }

  /** The number tells the states of the path apart. */
  public void accessed(Access access, int state) {
    // Added up, since lazy work on the pool is caught up with at no fixed point.
    long seen = mix(mix(access.turn().key, access.path().hashCode()), state);
    course += seen;
    disk += seen;
    if (isWatched && accesses.size() < MOST_ACCESSES) {
      accesses.add(access);
    } else {
      hasForgotten = true;
    }
  }

  /** Time that would be longer or shorter on another machine. */
  public void paced(long nanos) {
    pacedTime += nanos;
  }

  public long pacedTime() {
    return pacedTime;
  }

  public Set<Variation> drawn() {
    return Collections.unmodifiableSet(drawn);
  }

  /** In the order in which they were scheduled, whether or not they ran. */
  public List<Turn> scheduled() {
    return Collections.unmodifiableList(scheduled);
  }

  /** In the order in which each thread ran them. */
  public List<Turn> begun() {
    return Collections.unmodifiableList(begun);
  }

  public List<Access> accesses() {
    return Collections.unmodifiableList(accesses);
  }

  /** Whether the run went on drawing after the lists above were full. */
  public boolean hasForgotten() {
    return hasForgotten;
  }

  /** Equal for runs that did all the same things in the same milliseconds. */
  public long course() {
    return course;
  }

  /** Equal for runs in which the program's callbacks came in one order, and saw the same disk. */
  public long seen() {
    return disk + histories.stream().mapToLong(history -> history.seen).sum();
  }

  /** As {@link #seen}, however often a callback repeated itself. */
  public long seenButForRepeats() {
    return disk + histories.stream().mapToLong(history -> history.seenButForRepeats).sum();
  }
}
