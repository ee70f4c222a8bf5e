package dev.looplanes.scene.timeline;

import dev.looplanes.narration.Narrator;
import dev.looplanes.narration.Phrases;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Step;
import dev.looplanes.trace.Trace;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** One iteration of the loop, a run of empty or folded ones, or what comes before or after. */
public record Section(int first, int end, String title, String time) implements StepRange {
  private record Draft(int first, long at, long fromIteration, long toIteration, Part part) {}

  private enum Part {
    START,
    LOOP,
    AFTER_LOOP,
    END
  }

  static List<Section> of(Trace trace, List<Bar> bars, Narrator narrator) {
    BitSet occupied = new BitSet();
    bars.forEach(bar -> occupied.set(bar.first()));
    List<Draft> drafts = draft(trace.steps());
    List<Section> sections = new ArrayList<>();
    for (int i = 0; i < drafts.size(); i++) {
      Draft opening = drafts.get(i);
      int nextBar = occupied.nextSetBit(opening.first);
      while (opening.part == Part.LOOP
          && i + 2 < drafts.size()
          && drafts.get(i + 1).part == Part.LOOP
          && (nextBar < 0 || nextBar >= drafts.get(i + 2).first)) {
        i++;
      }
      sections.add(
          new Section(
              opening.first,
              i + 1 < drafts.size() ? drafts.get(i + 1).first : trace.steps().size(),
              title(
                  trace,
                  opening,
                  drafts.get(i).toIteration,
                  narrator.phrases().on(trace.runtime())),
              narrator.instant(opening.at)));
    }
    return sections;
  }

  private static List<Draft> draft(List<Step> steps) {
    List<Draft> drafts = new ArrayList<>();
    for (int i = 0; i < steps.size(); i++) {
      Step step = steps.get(i);
      Part part = partOf(step);
      long iteration = step.state().iteration();
      Draft last = drafts.isEmpty() ? null : drafts.get(drafts.size() - 1);
      if (last == null) {
        drafts.add(new Draft(i, 0, iteration, iteration, part));
      } else if (last.toIteration != iteration && step.event() instanceof Event.Folded) {
        // A fold's state is the one after it, so it began where the step before left off.
        long at = steps.get(i - 1).state().at();
        drafts.add(new Draft(i, at, Math.max(1, last.toIteration), iteration, Part.LOOP));
      } else if (last.toIteration != iteration || last.part != part) {
        drafts.add(new Draft(i, step.state().at(), iteration, iteration, part));
      }
    }
    return drafts;
  }

  private static Part partOf(Step step) {
    if (step.event() instanceof Event.Ended) {
      return Part.END;
    }
    if (step.state().iteration() == 0) {
      return Part.START;
    }
    return step.state().phase() == null ? Part.AFTER_LOOP : Part.LOOP;
  }

  private static String title(Trace trace, Draft opening, long lastIteration, Phrases words) {
    return switch (opening.part) {
      case START -> words.text("chart.start");
      case AFTER_LOOP -> words.text("chart.after-loop");
      case LOOP ->
          opening.fromIteration == lastIteration
              ? words.text("chart.iteration", lastIteration)
              : words.text("chart.iterations", opening.fromIteration, lastIteration);
      case END -> {
        Ending ending = trace.ending().orElseThrow();
        yield ending instanceof Ending.LimitReached
                || ending instanceof Ending.Unsupported
                || ending instanceof Ending.Cancelled
            ? words.text("chart.stopped")
            : words.text("chart.exit", ending.status());
      }
    };
  }
}
