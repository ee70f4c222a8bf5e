package dev.looplanes.trace;

/**
 * Where a callback waits and runs from. The stage, the timeline and the styles follow these rows.
 */
public enum Lane {
  /** The body of a CommonJS file. An ES module's body is a microtask. */
  MAIN(Role.NO_QUEUE, Hue.SLATE),
  NEXT_TICK(Role.SHORT_QUEUE, Hue.BLUE),
  MICROTASK(Role.SHORT_QUEUE, Hue.PURPLE),
  TIMERS(Role.PHASE, Hue.ORANGE),
  PENDING(Role.PHASE, Hue.OLIVE),
  IDLE_PREPARE(Role.PHASE, Hue.SLATE),
  POLL(Role.PHASE, Hue.GREEN),
  CHECK(Role.PHASE, Hue.PINK),
  CLOSE(Role.PHASE, Hue.INDIGO),
  /** Listeners of {@code exit}, {@code unhandledRejection} and so on. */
  PROCESS(Role.NO_QUEUE, Hue.SLATE),
  /** A page's task queues. This lane and those below are a page's alone. */
  TASKS(Role.PHASE, Hue.ORANGE),
  ANIMATION_FRAMES(Role.PHASE, Hue.PINK),
  /** Changes to the page that have not been painted. */
  RENDERING(Role.PHASE, Hue.GREEN),
  IDLE(Role.PHASE, Hue.INDIGO),
  /** Tasks that the browser holds back until their time comes. */
  WEB_APIS(Role.OUTSIDE, Hue.ORANGE),
  /** Listeners that a page calls outside any queue, and its reports of errors. */
  REPORTS(Role.NO_QUEUE, Hue.SLATE);

  /** How the loop treats a lane. */
  public enum Role {
    /** The runtime calls these at once, so nothing waits here. */
    NO_QUEUE,
    /** Drained after every callback. */
    SHORT_QUEUE,
    /** A stop on the loop. */
    PHASE,
    /** Callbacks wait here to join a phase, and never run from here. */
    OUTSIDE
  }

  private final Role role;
  private final Hue hue;

  Lane(Role role, Hue hue) {
    this.role = role;
    this.hue = hue;
  }

  public Role role() {
    return role;
  }

  public Hue hue() {
    return hue;
  }

  public boolean isPhase() {
    return role == Role.PHASE;
  }

  public boolean isShortQueue() {
    return role == Role.SHORT_QUEUE;
  }
}
