package dev.looplanes.analysis.edit;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.CallbackRun;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.Trace;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Matches callbacks across an edit, and finds those that run later, sooner or out of turn. */
final class CallbackChanges {
  /** Where some code starts in the later text. */
  private record Position(String file, int offset) {}

  /** What the runs of one callback have in common. A position is absent if its code is gone. */
  private record Site(@Nullable Position origin, @Nullable Position code, String label) {}

  /** A callback, and each time that it ran. */
  private record Callback(Site site, List<CallbackRun> runs) {
    Task task() {
      return runs.get(0).task();
    }

    long worstLateness() {
      return runs.stream()
          .filter(run -> run.task().timing() != null)
          .mapToLong(run -> Math.max(0, run.from() - run.task().readyAt()))
          .max()
          .orElse(0);
    }
  }

  private final Map<String, FileDiff> files = new HashMap<>();
  private final List<Callback> earlier;
  private final List<Callback> later;
  private final Partners<Callback> partners;

  CallbackChanges(Trace before, Trace after, ProgramDiff diff) {
    diff.files().forEach(file -> files.put(file.before().fileName(), file));
    earlier = callbacksOf(before, this::followed);
    later = callbacksOf(after, span -> new Position(span.file(), span.start()));
    partners =
        new Partners<>(earlier, later)
            .by(callback -> callback.site.origin == null ? null : callback.site)
            .by(callback -> both(callback.site.code, callback.site.label))
            .by(callback -> both(callback.site.origin, callback.site.code))
            .by(callback -> both(callback.site.label, callback.task().kind()));
  }

  private static @Nullable Object both(@Nullable Object one, @Nullable Object other) {
    return one == null || other == null ? null : List.of(one, other);
  }

  private @Nullable Position followed(Span span) {
    FileDiff file = files.get(span.file());
    if (file == null) {
      return null;
    }
    int offset = file.follow(span.start());
    return offset < 0 ? null : new Position(file.after().fileName(), offset);
  }

  /** In the order of their first runs. */
  private static List<Callback> callbacksOf(Trace trace, Function<Span, @Nullable Position> place) {
    Map<List<Object>, Callback> byPlace = new LinkedHashMap<>();
    for (CallbackRun run : trace.journal().callbacks()) {
      Task task = run.task();
      Span origin = task.origin();
      Span code = task.code();
      if (!run.isHidden() && (task.isProgramCode() || (origin != null && task.timing() != null))) {
        Site site =
            new Site(
                origin == null ? null : place.apply(origin),
                code == null ? null : place.apply(code),
                task.label());
        byPlace
            .computeIfAbsent(
                List.of(Optional.ofNullable(origin), Optional.ofNullable(code), task.label()),
                added -> new Callback(site, new ArrayList<>()))
            .runs
            .add(run);
      }
    }
    return List.copyOf(byPlace.values());
  }

  /** For each timer that runs on both sides. */
  Stream<Change.Lateness> lateness() {
    return partners
        .paired()
        .boxed()
        .flatMap(index -> lateness(earlier.get(index), later.get(partners.of(index))).stream());
  }

  private static Optional<Change.Lateness> lateness(Callback was, Callback is) {
    return was.task().timing() == null || is.task().timing() == null
        ? Optional.empty()
        : Optional.of(
            new Change.Lateness(
                was.task(),
                is.task(),
                was.runs.size() > 1 || is.runs.size() > 1,
                was.worstLateness(),
                is.worstLateness()));
  }

  /** The first two, of those that run once on each side, that run the other way round. */
  Optional<Change> inOrder() {
    return partners.overtaken().stream()
        .filter(pair -> runsOnce(pair.earlier()) && runsOnce(pair.later()))
        .findFirst()
        .map(
            pair ->
                new Change.SilentlyReordered(
                    later.get(partners.of(pair.earlier())).task(),
                    later.get(partners.of(pair.later())).task()));
  }

  private boolean runsOnce(int index) {
    return earlier.get(index).runs.size() == 1 && later.get(partners.of(index)).runs.size() == 1;
  }
}
