package dev.looplanes.narration;

import dev.looplanes.analysis.Parting;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.Draw;
import dev.looplanes.trace.Variation;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Why two orders of one program part, where the cause is something that the program took in. */
final class DrawReasons {
  /** One visit of a piece of code to a path. */
  private record Visit(@Nullable Span span, String path, int number) {}

  private final Phrases words;
  private final ComparedRun first;
  private final ComparedRun second;

  DrawReasons(Phrases words, ComparedRun first, ComparedRun second) {
    this.words = words;
    this.first = first;
    this.second = second;
  }

  /** The first look at the disk that found it in another state. */
  Optional<Sentence> disk() {
    Map<Visit, Draw.Look> others = looksOf(second);
    for (Map.Entry<Visit, Draw.Look> visit : looksOf(first).entrySet()) {
      Draw.Look here = visit.getValue();
      Draw.Look there = others.get(visit.getKey());
      if (there != null && here.changes() != there.changes()) {
        return here.changes() > there.changes()
            ? changedBefore(here, first, second)
            : changedBefore(there, second, first);
      }
    }
    return Optional.empty();
  }

  private Optional<Sentence> changedBefore(
      Draw.Look look, ComparedRun changed, ComparedRun unchanged) {
    Span changer = look.changedBy();
    Span looker = look.span();
    String name = look.path().replaceFirst("^.*/(?=.)", "");
    return changer == null || looker == null
        ? Optional.empty()
        : Optional.of(
            words.say(
                "parting.disk",
                changed.where(),
                first.names().lineOf(changer),
                unchanged.where(),
                first.names().lineOf(looker),
                name));
  }

  private static Map<Visit, Draw.Look> looksOf(ComparedRun run) {
    Map<Visit, Integer> counts = new HashMap<>();
    Map<Visit, Draw.Look> looks = new LinkedHashMap<>();
    for (Draw.Look look : soFar(run, Draw.Look.class)) {
      int number = counts.merge(new Visit(look.span(), look.path(), 0), 1, Integer::sum);
      looks.put(new Visit(look.span(), look.path(), number), look);
    }
    return looks;
  }

  /** Puts the last random value that differs, or else the clock, before what came of it. */
  Sentence leadingTo(Sentence effect, Set<Variation> sources, Parting.Kind kind) {
    List<Draw.Chance> here = soFar(first, Draw.Chance.class);
    List<Draw.Chance> there = soFar(second, Draw.Chance.class);
    int shared = sources.contains(Variation.CHANCE) ? Math.min(here.size(), there.size()) : 0;
    for (int i = shared - 1; i >= 0; i--) {
      Span span = here.get(i).span();
      int order = Double.compare(here.get(i).value(), there.get(i).value());
      if (order != 0 && span != null && span.equals(there.get(i).span())) {
        return words.say(
            "parting.chance",
            first.names().lineOf(span),
            (order < 0 ? first : second).where(),
            (order < 0 ? second : first).where(),
            words.capitalised(effect));
      }
    }
    boolean couldBeTheClock =
        sources.contains(Variation.CLOCK)
            || (kind == Parting.Kind.TEXT && !sources.contains(Variation.WORKER));
    return !couldBeTheClock || soFar(first, Draw.Reading.class).isEmpty()
        ? effect
        : words.say("parting.clock", words.capitalised(effect));
  }

  /** A run that has nothing more to show at the parting may have drawn the cause since. */
  private static <D extends Draw> List<D> soFar(ComparedRun run, Class<D> kind) {
    int end = run.endOfTheCallback();
    return run.trace().draws().stream()
        .filter(draw -> draw.step() <= end && kind.isInstance(draw))
        .map(kind::cast)
        .toList();
  }
}
