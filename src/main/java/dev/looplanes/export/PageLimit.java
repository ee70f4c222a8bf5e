package dev.looplanes.export;

import dev.looplanes.narration.Sentence;
import dev.looplanes.scene.draw.Part;
import dev.looplanes.scene.draw.Sheet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Bounds the pages of the program and of each run, and remembers what that has left out. */
final class PageLimit {
  static final int MOST_PAGES = 100;

  private final Sheet sheet;
  private final Set<String> shortfalls = new LinkedHashSet<>();

  PageLimit(Sheet sheet) {
    this.sheet = sheet;
  }

  /** Each of these gives a banner for the last page. */
  Part stopsProgram(int linesLeft) {
    return report(sheet.words().say("picture.limit.program", MOST_PAGES, linesLeft));
  }

  Part stopsOutput(int linesLeft) {
    return report(sheet.words().say("picture.limit.output", MOST_PAGES, linesLeft));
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
