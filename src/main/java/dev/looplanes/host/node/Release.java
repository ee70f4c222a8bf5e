package dev.looplanes.host.node;

import static dev.looplanes.js.value.Values.TRUE;
import static dev.looplanes.js.value.Values.string;

import dev.looplanes.js.compile.AsyncGeneratorRules;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.vm.Builtin;
import dev.looplanes.loop.libuv.LoopRules;
import dev.looplanes.trace.Environment;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A release of Node, as the few things in which it differs from the others.
 *
 * @param absences the files in {@code absent} whose names it lacks
 */
record Release(
    Versions versions,
    LoopRules loop,
    AsyncGeneratorRules generators,
    Loader loader,
    List<String> absences,
    Set<Quirk> quirks) {
  /**
   * How many generations of microtasks the module loader takes. Node's own counts for {@code
   * import()} vary between its minor releases.
   *
   * @param toReport those that still run after a module's body throws
   */
  record Loader(int toReport, int firstImport, int repeatedImport) {}

  /**
   * What {@code process.versions} and {@code process.release} say.
   *
   * @param lts the name of its long-term support line, if it has one
   */
  record Versions(String node, String uv, String v8, @Nullable String lts) {}

  private static final Release NODE_26 =
      new Release(
          new Versions("26.10.0", "1.52.1", "14.6.202.34-node.34", null),
          LoopRules.NODE_26,
          AsyncGeneratorRules.CURRENT,
          new Loader(4, 10, 7),
          List.of(),
          EnumSet.of(
              Quirk.WHOLE_FILE_IN_ONE_TRIP,
              Quirk.READS_ONE_CHUNK,
              Quirk.UNHEARD_END_WAITS,
              Quirk.DIRECT_STREAM_ITERATOR,
              Quirk.MESSAGES_CLOSE_AT_ONCE,
              Quirk.END_CALLBACK_BEFORE_FINISH,
              Quirk.JOINS_HTTP_CHUNKS,
              Quirk.DISCARDS_A_BODY_AT_ONCE,
              Quirk.PLAIN_ONCE_WRAPPER,
              Quirk.NO_MULTIPLE_RESOLVES,
              Quirk.FOLLOWERS_ABORT_AS_MADE,
              Quirk.UNUSED_CONNECTIONS_ARE_IDLE,
              Quirk.SHORT_SORTS_SEEK_NO_RUN,
              Quirk.FINISHED_IGNORES_CLOSED_STREAMS));

  private static final Release NODE_24 =
      new Release(
          new Versions("24.16.0", "1.52.1", "13.6.233.17-node.49", "Krypton"),
          LoopRules.NODE_24,
          AsyncGeneratorRules.CURRENT,
          new Loader(4, 10, 7),
          List.of("node24"),
          Set.of());

  private static final Release NODE_18 =
      new Release(
          new Versions("18.16.1", "1.44.2", "10.2.154.26-node.26", "Hydrogen"),
          LoopRules.NODE_18,
          new AsyncGeneratorRules(true, false),
          new Loader(6, 24, 12),
          List.of("node24", "node18"),
          olderWith(
              Quirk.SLOWER_BODIES,
              Quirk.CLOSE_KEEPS_IDLE_CONNECTIONS,
              Quirk.RESUMES_DESTROYED_STREAMS,
              Quirk.OLDER_WRITABLES,
              Quirk.TEXT_OF_NODE_18));

  private static final Release NODE_10 =
      new Release(
          new Versions("10.22.0", "1.39.0", "6.8.275.32-node.58", "Dubnium"),
          LoopRules.NODE_10,
          new AsyncGeneratorRules(true, true),
          new Loader(0, 0, 0),
          List.of("node24", "node18", "node10"),
          olderWith(
              Quirk.OLD_SYNTAX,
              Quirk.NO_NODE_PREFIX,
              Quirk.AWAIT_WRAPS_PROMISES,
              Quirk.REJECTIONS_ONLY_WARN,
              Quirk.FRACTIONAL_DELAYS,
              Quirk.NO_DRAIN_AFTER_A_THROWN_BODY,
              Quirk.PROMISED_READS_GO_PAST_THE_END,
              Quirk.PLAIN_PROMISE_FROM_ONCE,
              Quirk.TERSE_REPORTS,
              Quirk.REPORTS_UNWRAPPED_LISTENERS,
              Quirk.UNSTABLE_SORT,
              Quirk.NO_ERROR_CAUSE,
              Quirk.TEXT_OF_NODE_10));

  /** The quirks that Node 18 and 10 share, and the given ones. */
  private static Set<Quirk> olderWith(Quirk... own) {
    Set<Quirk> quirks =
        EnumSet.of(
            Quirk.READS_MODULES_ON_THE_POOL,
            Quirk.NO_SYNTAX_DETECTION,
            Quirk.NO_USING,
            Quirk.OLDER_LOADER,
            Quirk.SILENT_UNSETTLED_AWAIT,
            Quirk.SILENT_ODD_DELAYS,
            Quirk.PROMISED_TIMERS_TAKE_STRINGS,
            Quirk.ACCEPTS_ALL_CONNECTIONS_AT_ONCE,
            Quirk.SMALL_STREAM_BUFFERS,
            Quirk.NO_DEFAULT_KEEP_ALIVE,
            Quirk.UNCHECKED_EXIT_CODES,
            Quirk.REJECTIONS_SURVIVE_A_THROW);
    quirks.addAll(List.of(own));
    return quirks;
  }

  static Release of(Environment runtime) {
    return switch (runtime) {
      case NODE_10 -> NODE_10;
      case NODE_18 -> NODE_18;
      case NODE, BROWSER -> NODE_24;
      case NODE_26 -> NODE_26;
    };
  }

  String version() {
    return versions.node;
  }

  /** The release as the library sees it: {@code native.release} and {@code native.quirks}. */
  List<Builtin> primitives() {
    JsObject release = new JsObject(null);
    release.put("node", string(versions.node));
    release.put("uv", string(versions.uv));
    release.put("v8", string(versions.v8));
    if (versions.lts != null) {
      release.put("lts", string(versions.lts));
    }
    JsObject named = new JsObject(null);
    quirks.forEach(quirk -> named.put(quirk.name(), TRUE));
    return List.of(Builtin.constant("release", "", release), Builtin.constant("quirks", "", named));
  }

  boolean has(Quirk quirk) {
    return quirks.contains(quirk);
  }
}
