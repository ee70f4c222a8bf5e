package dev.looplanes.scene.stage.state;

import dev.looplanes.narration.Phrases;
import dev.looplanes.narration.Sentence;
import dev.looplanes.trace.Lane;
import org.jspecify.annotations.Nullable;

/**
 * A part of the stage that holds chips.
 *
 * @param lane the one whose colour it has
 */
public record Zone(Kind kind, Lane lane) {
  public static final Zone STACK = new Zone(Kind.STACK, Lane.MAIN);
  public static final Zone POOL = new Zone(Kind.POOL, Lane.POLL);
  public static final Zone POOL_QUEUE = new Zone(Kind.POOL_QUEUE, Lane.POLL);
  public static final Zone PROMISES = new Zone(Kind.PROMISES, Lane.MICROTASK);
  public static final Zone HANDLES = new Zone(Kind.HANDLES, Lane.MAIN);
  public static final Zone MICROTASKS = new Zone(Kind.MICROTASKS, Lane.MICROTASK);
  public static final Zone MACROTASKS = new Zone(Kind.MACROTASKS, Lane.TIMERS);
  public static final Zone OUTSIDE = new Zone(Kind.OUTSIDE, Lane.MAIN);

  /** What it holds. The last three are the simple view's. */
  public enum Kind {
    LANE,
    STACK,
    POOL,
    POOL_QUEUE,
    /** A graph, and not a row of chips. */
    PROMISES,
    /** In a page, its stand-in elements. */
    HANDLES,
    MICROTASKS,
    MACROTASKS,
    OUTSIDE
  }

  public static Zone of(Lane lane) {
    return new Zone(Kind.LANE, lane);
  }

  // These two are written out because the generated ones are slow to start, and run for every chip.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Zone that && kind == that.kind && lane == that.lane;
  }

  @Override
  public int hashCode() {
    return kind.hashCode() * 31 + lane.hashCode();
  }

  /** Such as {@code next-tick} or {@code pool-queue}. */
  public String id() {
    return Phrases.nameOf(member());
  }

  /** Where on the stage it goes. The stack is no queue. */
  public Lane.Role role() {
    return switch (kind) {
      case LANE -> lane.role();
      case STACK -> Lane.Role.NO_QUEUE;
      case MICROTASKS -> Lane.Role.SHORT_QUEUE;
      case MACROTASKS -> Lane.Role.PHASE;
      case POOL, POOL_QUEUE, PROMISES, HANDLES, OUTSIDE -> Lane.Role.OUTSIDE;
    };
  }

  public String title(Phrases words) {
    return words.text(
        kind == Kind.LANE && lane.isPhase()
            ? Phrases.key("lane.name", lane)
            : Phrases.key("zone.title", member()));
  }

  /** What goes into it, in a word or two. */
  public String hint(Phrases words) {
    return words.text(Phrases.key("zone.hint", member()));
  }

  public Sentence explanation(Phrases words) {
    return words.say(Phrases.key("zone.about", member()));
  }

  private Enum<?> member() {
    return kind == Kind.LANE ? lane : kind;
  }
}
