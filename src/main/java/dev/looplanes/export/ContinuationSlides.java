package dev.looplanes.export;

import dev.looplanes.scene.draw.Part;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.timeline.BarPainter;
import dev.looplanes.scene.timeline.Chart;
import dev.looplanes.scene.timeline.StepRange;
import java.util.ArrayList;
import java.util.List;

/** The numbered slides of a program or a run that is too long for one. */
final class ContinuationSlides {
  private static final int MOST_OF_PROGRAM = 4;
  private static final int MOST_OF_TIMELINES = 16;
  private static final double ZOOM = 1.2;
  private static final double WIDTH = Slide.BODY_WIDTH / ZOOM;
  private static final double HEIGHT = Slide.BODY_HEIGHT / ZOOM;
  private static final double TIMELINE_WIDTH = WIDTH - 270;

  /** One is kept for saying what is left out. */
  private static final int ROWS =
      (int) ((HEIGHT - Panels.PANEL_HEIGHT - Grid.GAP) / PageLayout.CODE_ROW) - 1;

  /** The bands of one slide. */
  private record Page(int first, int end, List<Part> parts) implements StepRange {}

  private final Subject subject;
  private final Sheet sheet;
  private final Panels panels;
  private final Grid grid;

  ContinuationSlides(Subject subject, Sheet sheet) {
    this.subject = subject;
    this.sheet = sheet;
    this.panels = new Panels(sheet);
    this.grid = new Grid(sheet);
  }

  /** As large as fits on one slide, or else on several, in two columns if its lines are short. */
  List<Slide> of(ProgramText program) {
    int count = program.count();
    if (count <= ROWS) {
      Part whole = panels.program(program.lines(0, count));
      for (double zoom : Slide.ZOOMS) {
        if (zoom >= ZOOM && Slide.fits(sheet, whole, zoom)) {
          return List.of(new Slide(subject, Slide.body(sheet, whole, zoom), ""));
        }
      }
    }
    double room = WIDTH - 2 * Panels.PADDING;
    double half = (room - Grid.GAP) / 2;
    int columns = program.width(0, Math.min(count, 2 * ROWS * MOST_OF_PROGRAM)) <= half ? 2 : 1;
    List<Slide> slides = new ArrayList<>();
    for (int from = 0; from < count && slides.size() < MOST_OF_PROGRAM; ) {
      List<Part> parts = new ArrayList<>();
      while (parts.size() < columns) {
        int to = program.endOf(from, columns == 2 ? half : room, ROWS);
        parts.add(program.lines(from, to));
        from = to;
      }
      int rest = slides.size() == MOST_OF_PROGRAM - 1 ? count - from : 0;
      Part panel = panels.program(program.withRest(grid.abreast(parts), rest));
      slides.add(new Slide(subject, Slide.body(sheet, panel, ZOOM), ""));
    }
    return slides;
  }

  /** Each has some bands, beside what is printed during them. */
  List<Slide> ofTimelines() {
    List<Slide> slides = new ArrayList<>();
    for (ShownRun run : subject.runs()) {
      int drawn = run.first();
      for (Page page : run.abridged(pages(run), MOST_OF_TIMELINES / subject.runs().size())) {
        Part body = grid.beside(grid.stack(page.parts), TIMELINE_WIDTH, output(run, page));
        String remark =
            page.first > drawn
                ? sheet
                    .words()
                    .text("picture.after-omission", page.first + 1, page.end, page.first - drawn)
                : sheet.words().text("picture.page-steps", page.first + 1, page.end);
        Subject shown = subject.isComparison() ? subject.only(run) : subject;
        slides.add(new Slide(shown, Slide.body(sheet, body, ZOOM), remark));
        drawn = page.end;
      }
    }
    return slides;
  }

  /** A banner stays with the band that it is about. */
  private List<Page> pages(ShownRun run) {
    Bands bands =
        new Bands(sheet, run, BarPainter.detailed(sheet, run.whole()), SlideTimeline.MOST_THREADS);
    Part contrast = panels.contrast(subject.contrast());
    List<Chart> lines = bands.lines(TIMELINE_WIDTH);
    if (lines.isEmpty()) {
      return List.of(
          new Page(run.first(), run.end(), List.of(bands.preface(), contrast, panels.ending(run))));
    }
    List<Page> pages = new ArrayList<>();
    List<Part> parts = new ArrayList<>(List.of(bands.preface()));
    int first = run.first();
    double height = sheet.heightOf(bands.preface(), TIMELINE_WIDTH);
    for (Chart line : lines) {
      boolean isLast = line.end() == run.end();
      boolean explains = run.isMarkedWithin(run) ? run.isMarkedWithin(line) : isLast;
      Part part =
          grid.stack(
              bands.band(line, bands.lanesOf(line), 3),
              explains ? contrast : Part.NOTHING,
              isLast ? panels.ending(run) : Part.NOTHING);
      double needed = sheet.heightOf(part, TIMELINE_WIDTH) + Grid.GAP;
      if (height + needed > HEIGHT && line.first() > first) {
        pages.add(new Page(first, line.first(), parts));
        parts = new ArrayList<>();
        first = line.first();
        height = -Grid.GAP;
      }
      parts.add(part);
      height += needed;
    }
    pages.add(new Page(first, run.end(), parts));
    return pages;
  }

  private Part output(ShownRun run, Page page) {
    OutputText printed = new OutputText(sheet, run, page);
    for (int most = ROWS; ; most--) {
      Part panel = panels.output(run, printed.lines(most, false));
      if (most == 1 || sheet.heightOf(panel, WIDTH - TIMELINE_WIDTH - Grid.GAP) <= HEIGHT) {
        return panel;
      }
    }
  }
}
