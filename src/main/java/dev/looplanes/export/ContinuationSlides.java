package dev.looplanes.export;

import dev.looplanes.scene.draw.Part;
import dev.looplanes.scene.draw.Rect;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.timeline.Chart;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** The numbered slides of a program or a run that is too long for one. */
final class ContinuationSlides {
  private static final double NARROWEST_OUTPUT = 258;
  private static final double WIDEST_OUTPUT = 420;
  private static final double MOST_AIR = 14;

  /** What the banner of a {@link PageLimit} takes. */
  private static final int ROWS_OF_A_BANNER = 4;

  private final Subject subject;
  private final Sheet sheet;
  private final PageLimit limit;
  private final Panels panels;
  private final Grid grid;
  private final double zoom;
  private final double width;
  private final double height;

  ContinuationSlides(Subject subject, Sheet sheet, PageLimit limit, double zoom) {
    this.subject = subject;
    this.sheet = sheet;
    this.limit = limit;
    this.panels = new Panels(sheet);
    this.grid = new Grid(sheet);
    this.zoom = zoom;
    this.width = Slide.BODY_WIDTH / zoom;
    this.height = Slide.BODY_HEIGHT / zoom;
  }

  /** The largest at which the program takes one slide and few of its lines wrap, or else 1. */
  static double zoomFor(ProgramText program) {
    for (double zoom : Slide.ZOOMS) {
      double room = Slide.BODY_WIDTH / zoom - 2 * Panels.PADDING;
      int rows = FlowingLines.rowsIn(Slide.BODY_HEIGHT / zoom);
      if (program.width() <= room
          && program.stretch(0, program.count(), room, program.columnsIn(room, rows), rows).end()
              == program.count()) {
        return zoom;
      }
    }
    return 1;
  }

  List<Slide> of(ProgramText program) {
    return listing(program, panels::program, limit.ofProgram());
  }

  /** What the run prints, with no timeline. */
  List<Slide> ofOutput(ShownRun run) {
    return listing(
        new OutputText(sheet, run, run), lines -> panels.output(run, lines), limit.ofOutput(run));
  }

  private List<Slide> listing(
      FlowingLines lines, UnaryOperator<Part> frame, PageLimit.Bound bound) {
    double room = width - 2 * Panels.PADDING;
    int rows = FlowingLines.rowsIn(height);
    int columns = lines.columnsIn(room, rows);
    List<Slide> slides = new ArrayList<>();
    int from = 0;
    do {
      boolean isLast = slides.size() == bound.pages() - 1;
      FlowingLines.Stretch stretch =
          lines.stretch(
              from, lines.count(), room, columns, isLast ? rows - ROWS_OF_A_BANNER : rows);
      from = stretch.end();
      Part banner =
          isLast && from < lines.count()
              ? bound.banner().apply(lines.count() - from)
              : Part.NOTHING;
      slides.add(
          Slide.of(subject, sheet, grid.stack(frame.apply(stretch.part()), banner), zoom, ""));
    } while (from < lines.count() && slides.size() < bound.pages());
    return slides;
  }

  /**
   * Each has some bands, beside what is printed during them. The columns and the lanes are in the
   * same places on all.
   */
  List<Slide> ofTimelines() {
    List<Bands> sides = SlideTimeline.bandsOf(subject, sheet);
    List<OutputText> printed =
        subject.runs().stream().map(run -> new OutputText(sheet, run, run)).toList();
    double wanted =
        subject.isQuestion()
            ? 0
            : printed.stream()
                .mapToDouble(
                    lines ->
                        lines.count() > 2 * FlowingLines.rowsIn(height)
                            ? WIDEST_OUTPUT
                            : lines.width() + 2 * Panels.PADDING)
                .max()
                .orElseThrow();
    double ofTimeline =
        width - Grid.GAP - Math.max(NARROWEST_OUTPUT, Math.min(WIDEST_OUTPUT, wanted));
    double air = air(sides, ofTimeline);
    double pitch = tallest(sides, air) + Grid.GAP;
    List<Slide> slides = new ArrayList<>();
    for (int i = 0; i < sides.size(); i++) {
      slides.addAll(new Side(sides.get(i), printed.get(i), ofTimeline, air, pitch).slides());
    }
    return slides;
  }

  private static double tallest(List<Bands> sides, double air) {
    return sides.stream().mapToDouble(bands -> bands.uniformHeight(air)).max().orElseThrow();
  }

  /** As much as costs no slide a band, with room for the banners if that is to be had. */
  private double air(List<Bands> sides, double ofTimeline) {
    double least = tallest(sides, SlideTimeline.TIGHT);
    double rows = tallest(sides, SlideTimeline.TIGHT + 1) - least;
    int bands = Math.max(1, (int) ((height + Grid.GAP) / (least + Grid.GAP)));
    double banners =
        sheet.heightOf(
            grid.stack(sides.get(0).preface(), panels.contrast(subject), closing(subject.first())),
            ofTimeline);
    double spare = height + Grid.GAP - bands * (least + Grid.GAP);
    if (banners > 0 && spare > banners + Grid.GAP) {
      spare -= banners + Grid.GAP;
    }
    return Math.min(MOST_AIR, SlideTimeline.TIGHT + Math.max(0, spare - 0.1) / (bands * rows));
  }

  private Part closing(ShownRun run) {
    return subject.isQuestion()
        ? new LessonPanels(subject, sheet).question(LessonPanels.PROSE / zoom)
        : panels.ending(run);
  }

  /** The slides of one run. */
  private final class Side {
    private final Bands bands;
    private final ShownRun run;
    private final OutputText printed;
    private final double ofTimeline;
    private final double air;
    private final double pitch;
    private final double ofOutput;
    private final int rows = FlowingLines.rowsIn(height);
    private final int columns;
    private final List<Chart> lines;
    private final List<Slide> slides = new ArrayList<>();

    Side(Bands bands, OutputText printed, double ofTimeline, double air, double pitch) {
      this.bands = bands;
      this.run = bands.run();
      this.printed = printed;
      this.ofTimeline = ofTimeline;
      this.air = air;
      this.pitch = pitch;
      this.ofOutput = width - ofTimeline - Grid.GAP - 2 * Panels.PADDING;
      this.lines = bands.lines(ofTimeline);
      // Columns are for a run that prints much between one band and the next.
      this.columns =
          printed.count() > rows * Math.max(1, lines.size()) / 2
              ? printed.columnsIn(ofOutput, rows)
              : 1;
    }

    List<Slide> slides() {
      int from = 0;
      int line = 0;
      do {
        int to = endOfSlide(from, line);
        int first = from == 0 ? run.first() : lines.get(from).first();
        int end = to == lines.size() ? run.end() : lines.get(to).first();
        int last = subject.isQuestion() ? 0 : printed.countBefore(end);
        String remark = sheet.words().text("picture.page-steps", first + 1, end);
        // The same bands again, for as long as their output goes on.
        int start = line;
        do {
          boolean isRepeat = line > start;
          FlowingLines.Stretch stretch = printed.stretch(line, last, ofOutput, columns, rows);
          int shown = line;
          line = stretch.end();
          if (slides.size() >= PageLimit.MOST_PAGES - 1 && (line < last || to < lines.size())) {
            Part reason =
                isRepeat
                    ? limit.ofOutput(PageLimit.MOST_PAGES).banner().apply(printed.count() - shown)
                    : Part.NOTHING;
            int next = isRepeat ? end : first;
            Part rest = next < run.end() ? limit.stopsTimeline(next) : Part.NOTHING;
            add(grid.stack(reason, rest, panels.contrast(subject), closing(run)), Part.NOTHING, "");
            return slides;
          }
          Part output = panels.output(run, stretch.part());
          if (fits(from, to) || line < last) {
            add(
                grid.stack(bands(from, to), fits(from, to) ? banners(from, to) : Part.NOTHING),
                output,
                remark);
          } else {
            add(bands(from, to), output, remark);
            add(banners(from, to), Part.NOTHING, remark);
          }
        } while (line < last);
        from = to;
      } while (from < lines.size());
      return slides;
    }

    /** The first band that is for a later slide. */
    private int endOfSlide(int from, int line) {
      int room = printed.stretch(line, printed.count(), ofOutput, columns, rows).end();
      int to = Math.min(lines.size(), from + 1);
      while (to < lines.size()
          && fits(from, to + 1)
          && (subject.isQuestion() || printed.countBefore(lines.get(to).end()) <= room)) {
        to++;
      }
      return to;
    }

    private boolean fits(int from, int to) {
      double banners = sheet.heightOf(banners(from, to), ofTimeline);
      return banners == 0
          ? to - from <= 1 || (to - from) * pitch - Grid.GAP <= height
          : (to - from) * pitch + banners <= height;
    }

    private Part bands(int from, int to) {
      return place -> {
        double bottom = place.top();
        for (int i = from; i < to; i++) {
          double top = place.top() + (i - from) * pitch;
          bottom =
              bands
                  .uniformBand(lines.get(i), air)
                  .draw(new Rect(place.left(), place.right(), top, 0));
        }
        return bottom;
      };
    }

    /** Under the bands that they are about, so that they move no lane. */
    private Part banners(int from, int to) {
      boolean isLast = to == lines.size();
      boolean explains =
          (run.isMarkedWithin(run) && !lines.isEmpty())
              ? lines.subList(from, to).stream().anyMatch(run::isMarkedWithin)
              : isLast;
      return grid.stack(
          from == 0 ? bands.preface() : Part.NOTHING,
          explains ? panels.contrast(subject) : Part.NOTHING,
          isLast ? closing(run) : Part.NOTHING);
    }

    private void add(Part timeline, Part output, String remark) {
      Part beside = subject.isQuestion() ? new LessonPanels(subject, sheet).answer(run) : output;
      Subject shown = subject.isComparison() ? subject.only(run) : subject;
      slides.add(Slide.of(shown, sheet, grid.beside(timeline, ofTimeline, beside), zoom, remark));
    }
  }
}
