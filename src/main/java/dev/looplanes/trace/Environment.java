package dev.looplanes.trace;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;

/** A runtime that Looplanes simulates. (Java has a class of that name.) */
public enum Environment {
  NODE_26("node26", "Node 26"),
  NODE("node", "Node 24"),
  NODE_18("node18", "Node 18", Trait.NO_TYPESCRIPT),
  NODE_10(
      "node10",
      "Node 10",
      Trait.NO_TYPESCRIPT,
      Trait.NO_ES_MODULES,
      Trait.DRAINS_ONLY_AFTER_A_BATCH),
  BROWSER("browser", "Chromium", Trait.NO_TYPESCRIPT);

  /** What the window and the narration must know of a release. The rest is the engine's. */
  private enum Trait {
    NO_TYPESCRIPT,
    NO_ES_MODULES,
    DRAINS_ONLY_AFTER_A_BATCH
  }

  private final String id;
  private final String product;
  private final boolean stripsTypes;
  private final boolean hasEsModules;
  private final boolean drainsOnlyAfterABatch;

  Environment(String id, String product, Trait... traits) {
    this.id = id;
    this.product = product;
    this.stripsTypes = !List.of(traits).contains(Trait.NO_TYPESCRIPT);
    this.hasEsModules = !List.of(traits).contains(Trait.NO_ES_MODULES);
    this.drainsOnlyAfterABatch = List.of(traits).contains(Trait.DRAINS_ONLY_AFTER_A_BATCH);
  }

  /** Its name on the command line and in files. */
  public String id() {
    return id;
  }

  /** What it was measured on, which is the same in every language. */
  public String product() {
    return product;
  }

  /** If not, it runs even a {@code .mjs} file as CommonJS. */
  public boolean hasEsModules() {
    return hasEsModules;
  }

  /** If not, it reads even a {@code .ts} file as JavaScript. */
  public boolean stripsTypes() {
    return stripsTypes;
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
    return drainsOnlyAfterABatch;
  }

  /** Every id, as the command line's messages list them. */
  public static String listIds() {
    List<String> ids = Arrays.stream(values()).map(Environment::id).toList();
    int last = ids.size() - 1;
    return String.join(", ", ids.subList(0, last)) + " or " + ids.get(last);
  }

  public static Optional<Environment> withId(String id) {
    return Arrays.stream(values()).filter(runtime -> runtime.id.equals(id)).findFirst();
  }
}
