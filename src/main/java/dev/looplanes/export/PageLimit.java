package dev.looplanes.export;

import dev.looplanes.narration.Sentence;
import dev.looplanes.scene.draw.Part;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.trace.Ending;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;

/** Bounds the pages of the program and of each run, and remembers what that has left out. */
final class PageLimit {
  static final int MOST_PAGES = 100;

  /** For the output of a run that had to be stopped, which has no end to reach. */
  private static final int MOST_OF_AN_ENDLESS_RUN = 3;

  /** So many pages, and the banner that goes on the last if lines are left over. */
  record Bound(int pages, IntFunction<Part> banner) {}

  private final Sheet sheet;
  private final Set<String> shortfalls = new LinkedHashSet<>();

  PageLimit(Sheet sheet) {
    this.sheet = sheet;
  }

  Bound ofProgram() {
    return bound("picture.limit.program", MOST_PAGES);
  }

  Bound ofOutput(ShownRun run) {
    boolean isEndless =
        run.reachesTheEnd() && run.trace().ending().orElseThrow() instanceof Ending.LimitReached;
    return ofOutput(isEndless ? MOST_OF_AN_ENDLESS_RUN : MOST_PAGES);
  }

  Bound ofOutput(int pages) {
    return bound("picture.limit.output", pages);
  }

  private Bound bound(String key, int pages) {
    return new Bound(pages, linesLeft -> report(sheet.words().say(key, pages, linesLeft)));
  }

  /** The step counts from 0. */
  Part stopsTimeline(int firstLeftOut) {
    return report(
        sheet
            .words()
            .say("picture.limit.timeline", MOST_PAGES, Integer.toString(firstLeftOut + 1)));
  }

  private Part report(Sentence sentence) {
    shortfalls.add(sentence.text());
    return new Panels(sheet).shortfall(sentence);
  }

  List<String> shortfalls() {
    return List.copyOf(shortfalls);
  }
}
