package dev.looplanes.trace;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;

/** A runtime that Looplanes simulates. (Java has a class of that name.) */
public enum Environment {
  NODE("node", "Node 24"),
  NODE_18("node18", "Node 18"),
  NODE_10("node10", "Node 10"),
  BROWSER("browser", "Chromium");

  private final String id;
  private final String product;

  Environment(String id, String product) {
    this.id = id;
    this.product = product;
  }

  /** Its name on the command line and in files. */
  public String id() {
    return id;
  }

  /** What it was measured on, which is the same in every language. */
  public String product() {
    return product;
  }

  /** Node 10 runs even a {@code .mjs} file as CommonJS. */
  public boolean hasEsModules() {
    return this != NODE_10;
  }

  /** In the order to show them. */
  public List<Lane> lanes() {
    return this == BROWSER
        ? List.of(
            Lane.MAIN,
            Lane.MICROTASK,
            Lane.TASKS,
            Lane.ANIMATION_FRAMES,
            Lane.RENDERING,
            Lane.IDLE,
            Lane.WEB_APIS,
            Lane.REPORTS)
        : List.copyOf(EnumSet.range(Lane.MAIN, Lane.PROCESS));
  }

  /** The lane of what the runtime prints outside any callback. */
  public Lane ownLane() {
    return this == BROWSER ? Lane.REPORTS : Lane.PROCESS;
  }

  /** Whether the short queues wait until a whole timer list, or batch of immediates, has run. */
  public boolean drainsOnlyAfterABatch() {
    return this == NODE_10;
  }

  public static Optional<Environment> withId(String id) {
    return Arrays.stream(values()).filter(runtime -> runtime.id.equals(id)).findFirst();
  }
}
