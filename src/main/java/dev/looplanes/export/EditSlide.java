package dev.looplanes.export;

import dev.looplanes.analysis.edit.Edit;
import dev.looplanes.scene.draw.Part;
import dev.looplanes.scene.draw.Sheet;
import java.util.ArrayList;
import java.util.List;

/**
 * The body of the one slide that has the runs before and after an edit, to scale. The timelines
 * come first; the changed lines, and the outputs if those differ, get the room that is left.
 */
final class EditSlide {
  private static final List<Double> ZOOMS = List.of(1.2, 1.1, 1.0);
  private static final List<Integer> CONTEXTS = List.of(1, 0);
  private static final int LINES_OF_OUTPUT = 4;
  private static final int MOST_ROWS = 26;
  private static final double OUTPUTS_WIDTH = 520;
  private static final double COLUMN_WIDTH = 500;

  private final Subject subject;
  private final Edit edit;
  private final Sheet sheet;
  private final Panels panels;
  private final Grid grid;
  private final Part sentence;
  private final Part timelines;
  private final List<Part> outputs = new ArrayList<>();

  EditSlide(Subject subject, Edit edit, Sheet sheet, Part timelines) {
    this.subject = subject;
    this.edit = edit;
    this.sheet = sheet;
    this.panels = new Panels(sheet);
    this.grid = new Grid(sheet);
    this.sentence = panels.summary(subject.contrast());
    this.timelines = timelines;
    if (subject.runs().stream().anyMatch(run -> run.write().isPresent())) {
      for (ShownRun run : subject.runs()) {
        outputs.add(
            panels.output(run, new OutputText(sheet, run, run).lines(LINES_OF_OUTPUT, false)));
      }
    }
  }

  /** What goes on the slide, and how much it is enlarged. */
  record Body(Part part, double zoom) {}

  Body body() {
    if (!subject.options().withCode() || edit.diff().isUnchanged()) {
      Part page =
          grid.stack(sentence, timelines, outputs.isEmpty() ? Part.NOTHING : grid.abreast(outputs));
      return new Body(
          page,
          ZOOMS.stream().filter(zoom -> Slide.fits(sheet, page, zoom)).findFirst().orElse(1.0));
    }
    List<ProgramText> diffs =
        CONTEXTS.stream().map(context -> ProgramText.ofChanges(sheet, subject, context)).toList();
    for (double zoom : ZOOMS) {
      for (ProgramText diff : diffs) {
        if (diff.count() <= MOST_ROWS) {
          Part page = below(panels.changes(diff.lines(0, diff.count())), zoom);
          if (Slide.fits(sheet, page, zoom)) {
            return new Body(page, zoom);
          }
        }
      }
    }
    return new Body(beside(diffs), 1);
  }

  private Part below(Part changes, double zoom) {
    double width = Slide.BODY_WIDTH / zoom - OUTPUTS_WIDTH - Grid.GAP;
    return grid.stack(
        sentence,
        timelines,
        outputs.isEmpty() ? changes : grid.beside(changes, width, grid.abreast(outputs)));
  }

  /** With context if there is room for that, and else as many of the changed lines as fit. */
  private Part beside(List<ProgramText> diffs) {
    Part printed = outputs.isEmpty() ? Part.NOTHING : Grid.rigid(grid.abreast(outputs));
    double room = Slide.BODY_HEIGHT - sheet.heightOf(sentence, Slide.BODY_WIDTH) - Grid.GAP;
    Part column = printed;
    for (ProgramText diff : diffs) {
      int rows = MOST_ROWS;
      do {
        column = grid.stack(Grid.rigid(panels.changes(diff.excerpt(rows))), printed);
      } while (sheet.heightOf(column, COLUMN_WIDTH) > room && --rows > 0);
      if (diff.endOf(0, COLUMN_WIDTH - 2 * Panels.PADDING, rows) == diff.count()) {
        break;
      }
    }
    return grid.stack(
        sentence, grid.beside(timelines, Slide.BODY_WIDTH - COLUMN_WIDTH - Grid.GAP, column));
  }
}
