package dev.looplanes.export;

import dev.looplanes.analysis.edit.Edit;
import dev.looplanes.scene.draw.Face;
import dev.looplanes.scene.draw.Group;
import dev.looplanes.scene.draw.Part;
import dev.looplanes.scene.draw.Point;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.draw.TextStyle;
import dev.looplanes.scene.timeline.BarPainter;
import dev.looplanes.scene.timeline.Chart;
import dev.looplanes.trace.Lane;
import java.util.ArrayList;
import java.util.List;

/** A picture on one page, as long as it needs to be, with the middle of a long run left out. */
final class FullLength {
  private static final double WIDTH = 1600;
  private static final double MARGIN = 28;
  private static final double ROOM = WIDTH - 2 * MARGIN;
  private static final int MOST_BANDS = 20;
  private static final int MOST_ROWS = 120;
  private static final int CONTEXT = 3;
  private static final int MOST_ROWS_TO_SCALE = 32;
  private static final double ZOOM_TO_SCALE = 1.15;

  private static final double PROGRAM_BESIDE_ONE = 902;
  private static final double PROGRAM_BESIDE_TWO = 700;
  private static final TextStyle TITLE = new TextStyle(Face.BOLD, 26);

  private final Subject subject;
  private final Sheet sheet;
  private final Panels panels;
  private final Grid grid;

  FullLength(Subject subject, Sheet sheet) {
    this.subject = subject;
    this.sheet = sheet;
    this.panels = new Panels(sheet);
    this.grid = new Grid(sheet);
  }

  PageLayout layOut() {
    Part title =
        panels.heading(subject.title(), TITLE, subject.subtitle(sheet.words()), subject.verdict());
    Group page =
        sheet
            .aside(grid.stack(title, middle(), panels()), ROOM, 0)
            .placed(new Point(MARGIN, MARGIN), 1);
    return PageLayout.onAPage(
        subject.title(),
        WIDTH,
        Math.ceil(page.height() + 2 * MARGIN),
        sheet.palette(),
        page.shapes());
  }

  private Part middle() {
    ShownRun first = subject.first();
    if (subject.isStill()) {
      return grid.stack(Still.onAPage(sheet, subject), panels.reason(first));
    }
    Part contrast = panels.contrast(subject.contrast());
    List<? extends Part> timelines =
        subject.isToScale()
            ? TimeDiagram.of(subject, sheet, MOST_ROWS_TO_SCALE).stream()
                .map(diagram -> grid.enlarged(diagram, ZOOM_TO_SCALE))
                .toList()
            : subject.runs().stream().map(this::timeline).toList();
    if (!subject.isComparison()) {
      return grid.stack(timelines.get(0), contrast, panels.ending(first));
    }
    List<Part> parts = new ArrayList<>(List.of(contrast));
    for (int i = 0; i < timelines.size(); i++) {
      ShownRun side = subject.runs().get(i);
      parts.add(grid.stack(panels.headingOf(side, subject), timelines.get(i), panels.ending(side)));
    }
    return grid.stack(parts);
  }

  private Part timeline(ShownRun run) {
    Bands bands = new Bands(sheet, run, BarPainter.detailed(sheet, run.whole()), 8);
    List<Chart> lines = bands.lines(ROOM);
    List<Lane> lanes =
        lines.size() > 1 || subject.isComparison() ? bands.usedLanes() : bands.allLanes();
    List<Part> parts = new ArrayList<>(List.of(bands.preface()));
    int drawn = run.first();
    for (Chart line : run.abridged(lines, MOST_BANDS / subject.runs().size())) {
      if (line.first() > drawn) {
        parts.add(panels.note(sheet.words().text("picture.omitted-steps", line.first() - drawn)));
      }
      parts.add(bands.band(line, lanes, 4));
      drawn = line.end();
    }
    return grid.stack(parts);
  }

  private Part panels() {
    Part outputs =
        grid.abreast(
            subject.runs().stream()
                .map(
                    run ->
                        panels.output(
                            run,
                            new OutputText(sheet, run, run).lines(MOST_ROWS, subject.isStill())))
                .toList());
    if (!subject.options().withCode()) {
      return outputs;
    }
    double width = subject.isComparison() ? PROGRAM_BESIDE_TWO : PROGRAM_BESIDE_ONE;
    ProgramText program = ProgramText.of(sheet, subject, List.of());
    Edit edit = subject.edit();
    if (edit != null && !edit.diff().isUnchanged() && program.count() > MOST_ROWS) {
      program = ProgramText.ofChanges(sheet, subject, CONTEXT);
    }
    return grid.beside(panels.program(program.excerpt(MOST_ROWS)), width, outputs);
  }
}
