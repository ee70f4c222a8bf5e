package dev.looplanes.analysis.findings;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Incident;
import dev.looplanes.trace.Trace;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * One kind of thing that went wrong at one place in the source.
 *
 * @param code what the user would change
 * @param step the one that shows it best
 * @param count how often it happened there; {@link Incident#MOST_OF_A_PLACE} may stand for more
 */
public record Finding(Span code, int step, int count, Evidence evidence) {
  /** The names are those of the command's JSON. */
  public enum Kind {
    BLOCKING("late-timer"),
    STARVATION("starvation"),
    POOL_FULL("thread-pool"),
    NOT_AWAITED("async-for-each"),
    NEVER_SETTLES("promise-never-settles"),
    SETTLED_TWICE("settled-twice"),
    MISSED_EVENT("missed-event");

    private final String lesson;

    Kind(String lesson) {
      this.lesson = lesson;
    }

    /** The id of the bundled lesson that explains it. */
    public String lesson() {
      return lesson;
    }
  }

  public Kind kind() {
    return evidence.kind();
  }

  /** In the order of their steps. None until the run has ended. */
  public static List<Finding> allIn(Trace trace) {
    Ending ending = trace.ending().orElse(null);
    if (ending == null) {
      return List.of();
    }
    ProgramTree tree = new ProgramTree(trace);
    Map<List<Object>, Finding> byPlace = new LinkedHashMap<>();
    Stream.of(
            new Delays(trace, tree).read(),
            new UnawaitedPromises(trace, tree, ending).read(),
            new PausedCalls(trace, tree).read(),
            new LostOutcomes(trace, tree, ending).read())
        .flatMap(Function.identity())
        .forEach(
            found -> byPlace.merge(List.of(found.kind(), found.code), found, Finding::joinedWith));
    return byPlace.values().stream()
        .sorted(
            Comparator.comparingInt(Finding::step).thenComparingInt(found -> found.code.start()))
        .toList();
  }

  /** The first speaks for both, unless the other is clearly worse. */
  private Finding joinedWith(Finding later) {
    Finding shown = later.evidence.delay() > 1.1 * evidence.delay() ? later : this;
    return new Finding(code, shown.step, count + later.count, shown.evidence);
  }

  static <I extends Incident> Stream<I> incidentsIn(Trace trace, Class<I> kind) {
    return trace.journal().incidents().stream().filter(kind::isInstance).map(kind::cast);
  }
}
