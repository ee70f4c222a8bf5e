package dev.looplanes.host.node;

import dev.looplanes.js.compile.AsyncGeneratorRules;
import dev.looplanes.loop.LoopRules;
import dev.looplanes.trace.Environment;
import java.util.EnumSet;
import java.util.Set;

/** A release of Node, as the few things in which it differs from the others. */
record Release(
    String version,
    LoopRules loop,
    AsyncGeneratorRules generators,
    Loader loader,
    Set<Quirk> quirks) {
  /**
   * How many generations of microtasks the module loader takes. Node's own counts for {@code
   * import()} vary between its minor releases.
   *
   * @param toReport those that still run after a module's body throws
   */
  record Loader(int toReport, int firstImport, int repeatedImport) {}

  private static final Release NODE_24 =
      new Release(
          "24.16.0", LoopRules.NODE_24, AsyncGeneratorRules.CURRENT, new Loader(4, 9, 6), Set.of());

  private static final Release NODE_18 =
      new Release(
          "18.16.1",
          LoopRules.NODE_18,
          new AsyncGeneratorRules(true, false),
          new Loader(6, 24, 11),
          EnumSet.range(Quirk.READS_MODULES_ON_THE_POOL, Quirk.NO_DEFAULT_KEEP_ALIVE));

  private static final Release NODE_10 =
      new Release(
          "10.22.0",
          LoopRules.NODE_10,
          new AsyncGeneratorRules(true, true),
          new Loader(0, 0, 0),
          EnumSet.allOf(Quirk.class));

  static Release of(Environment runtime) {
    return switch (runtime) {
      case NODE_10 -> NODE_10;
      case NODE_18 -> NODE_18;
      case NODE, BROWSER -> NODE_24;
    };
  }

  boolean has(Quirk quirk) {
    return quirks.contains(quirk);
  }
}
