package dev.looplanes.export;

import dev.looplanes.analysis.edit.Edit;
import dev.looplanes.narration.Phrases;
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
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** A picture that is as long as it needs to be. Beyond some height it goes on in another file. */
final class FullLength {
  private static final double WIDTH = 1600;
  private static final double MARGIN = 28;
  private static final double ROOM = WIDTH - 2 * MARGIN;

  /** Of what a page has under its title. At scale 1 that stays well within a PNG's pixels. */
  private static final double MOST_HEIGHT = 6000;

  /** A page with room for fewer rows of a panel leaves it to the next. */
  private static final int FEWEST_ROWS = 30;

  /** Of the whole program of an edit, and of the panels in a series of stills. */
  private static final int MOST_ROWS = 120;

  private static final int CONTEXT = 3;
  private static final int MOST_THREADS = 8;
  private static final double AIR = 4;
  private static final int MOST_ROWS_TO_SCALE = 32;
  private static final double ZOOM_TO_SCALE = 1.15;
  private static final double PROSE = 20;

  private static final double PROGRAM_BESIDE_ONE = 902;
  private static final double PROGRAM_BESIDE_TWO = 700;
  private static final TextStyle TITLE = new TextStyle(Face.BOLD, 26);

  private final Subject subject;
  private final Sheet sheet;
  private final PageLimit limit;
  private final Panels panels;
  private final LessonPanels lesson;
  private final Grid grid;
  private final List<List<Part>> pages = new ArrayList<>();
  private double height;

  FullLength(Subject subject, Sheet sheet, PageLimit limit) {
    this.subject = subject;
    this.sheet = sheet;
    this.limit = limit;
    this.panels = new Panels(sheet);
    this.lesson = new LessonPanels(subject, sheet);
    this.grid = new Grid(sheet);
  }

  List<Supplier<PageLayout>> pages() {
    turnThePage();
    add(question());
    if (subject.isStill()) {
      add(stage());
    } else if (!subject.isQuestion() || subject.asksWhatIsNext()) {
      addTimelines();
    }
    addPanels();
    lesson.explanation(PROSE).forEach(this::add);
    return IntStream.range(0, pages.size())
        .<Supplier<PageLayout>>mapToObj(
            page ->
                () ->
                    layOut(
                        pages.get(page),
                        pages.size() == 1
                            ? ""
                            : sheet.words().text("picture.page", page + 1, pages.size())))
        .toList();
  }

  /** One page, with the code around the line that runs and the latest output. */
  PageLayout asOneOfASeries(boolean isLast) {
    ShownRun run = subject.first();
    Part output =
        subject.isQuestion()
            ? lesson.answer(run)
            : panels.output(run, new OutputText(sheet, run, run).lines(MOST_ROWS, true));
    List<Part> parts = new ArrayList<>(List.of(question(), stage()));
    parts.add(
        subject.options().withCode()
            ? beside(panels.program(program().excerpt(MOST_ROWS)), output)
            : output);
    if (isLast) {
      parts.addAll(lesson.explanation(PROSE));
    }
    return layOut(parts, "");
  }

  private PageLayout layOut(List<Part> parts, String number) {
    String subtitle = Phrases.joined(subject.subtitle(sheet.words()), number);
    Part title = panels.heading(subject.title(), TITLE, subtitle, subject.verdict());
    Group page =
        sheet
            .aside(grid.stack(title, grid.stack(parts)), ROOM, 0)
            .placed(new Point(MARGIN, MARGIN), 1);
    return PageLayout.onAPage(
        subject.title(),
        WIDTH,
        Math.ceil(page.height() + 2 * MARGIN),
        sheet.palette(),
        page.shapes());
  }

  private void turnThePage() {
    pages.add(new ArrayList<>());
    height = 0;
  }

  private void add(Part part) {
    double needed = sheet.heightOf(part, ROOM);
    if (needed > 0 && height > 0 && height + needed > MOST_HEIGHT) {
      turnThePage();
    }
    put(part, needed);
  }

  /** On this page, however long that makes it. */
  private void put(Part part, double needed) {
    pages.get(pages.size() - 1).add(part);
    height += needed > 0 ? needed + Grid.GAP : 0;
  }

  private void put(Part part) {
    put(part, sheet.heightOf(part, ROOM));
  }

  /** A still that is a question asks it in its caption. */
  private Part question() {
    return (subject.isQuestion() && !subject.isStill()) || subject.isLesson()
        ? lesson.question(PROSE)
        : Part.NOTHING;
  }

  private Part stage() {
    return grid.stack(Still.onAPage(sheet, subject), Still.captionOnAPage(sheet, subject));
  }

  private void addTimelines() {
    if (subject.isComparison()) {
      add(panels.contrast(subject));
    }
    if (subject.isToScale()) {
      List<Diagram> diagrams = TimeDiagram.of(subject, sheet, MOST_ROWS_TO_SCALE);
      for (int i = 0; i < diagrams.size(); i++) {
        ShownRun run = subject.runs().get(i);
        add(grid.stack(heading(run), grid.enlarged(diagrams.get(i), ZOOM_TO_SCALE), closing(run)));
      }
    } else {
      Bands.of(sheet, subject.runs(), run -> BarPainter.detailed(sheet, run.whole()), MOST_THREADS)
          .forEach(this::addBands);
    }
  }

  private Part heading(ShownRun run) {
    return subject.isComparison() ? panels.headingOf(run, subject) : Part.NOTHING;
  }

  private Part closing(ShownRun run) {
    return grid.stack(
        subject.isComparison() ? Part.NOTHING : panels.contrast(subject), panels.ending(run));
  }

  private void addBands(Bands bands) {
    ShownRun run = bands.run();
    List<Chart> lines = bands.lines(ROOM);
    List<Lane> lanes =
        lines.size() > 1 || subject.isComparison() ? bands.usedLanes() : bands.allLanes();
    int lastPage = pages.size() + PageLimit.MOST_PAGES - 1;
    Part opening = grid.stack(heading(run), bands.preface());
    for (Chart line : lines) {
      double needed = bands.heightOf(line, lanes, AIR);
      if (height + needed > MOST_HEIGHT) {
        if (pages.size() == lastPage) {
          put(limit.stopsTimeline(line.first()));
          break;
        }
        turnThePage();
        opening = line.first() == run.first() ? opening : heading(run);
      }
      put(opening);
      opening = Part.NOTHING;
      put(bands.band(line, lanes, AIR), needed);
    }
    put(grid.stack(opening, closing(run)));
  }

  private ProgramText program() {
    ProgramText whole = ProgramText.of(sheet, subject, List.of());
    Edit edit = subject.edit();
    return edit != null && !edit.diff().isUnchanged() && whole.count() > MOST_ROWS
        ? ProgramText.ofChanges(sheet, subject, CONTEXT)
        : whole;
  }

  private double widthOfProgram() {
    return subject.isComparison() ? PROGRAM_BESIDE_TWO : PROGRAM_BESIDE_ONE;
  }

  private Part beside(Part program, Part outputs) {
    return grid.beside(program, widthOfProgram(), outputs);
  }

  /** The program beside the outputs, each going on in its own column until all have ended. */
  private void addPanels() {
    boolean withCode = subject.options().withCode();
    int sides = subject.runs().size();
    double ofOutput = ((withCode ? ROOM - widthOfProgram() : ROOM + Grid.GAP) / sides) - Grid.GAP;
    List<Column> columns = new ArrayList<>();
    if (withCode) {
      columns.add(new Column(program(), widthOfProgram(), panels::program, limit.ofProgram()));
    }
    if (!subject.isQuestion()) {
      for (ShownRun run : subject.runs()) {
        columns.add(
            new Column(
                new OutputText(sheet, run, run),
                ofOutput,
                lines -> panels.output(run, lines),
                limit.ofOutput(run)));
      }
    }
    if (FlowingLines.rowsIn(MOST_HEIGHT - height) < FEWEST_ROWS
        && columns.stream().anyMatch(column -> column.lines.count() > FEWEST_ROWS)) {
      turnThePage();
    }
    for (int page = 1; ; page++) {
      int rows = Math.max(4 * FEWEST_ROWS, FlowingLines.rowsIn(MOST_HEIGHT - height));
      List<Part> parts = new ArrayList<>();
      for (Column column : columns) {
        parts.add(column.next(rows, page == 1));
      }
      if (subject.isQuestion()) {
        for (ShownRun run : subject.runs()) {
          parts.add(page == 1 ? lesson.answer(run) : Part.NOTHING);
        }
      }
      Part outputs = grid.abreast(parts.subList(withCode ? 1 : 0, parts.size()));
      Part row = withCode ? beside(parts.get(0), outputs) : outputs;
      List<Part> banners = new ArrayList<>();
      for (Column column : columns) {
        if (page == column.bound.pages() && column.left() > 0) {
          banners.add(column.giveUp());
        }
      }
      if (columns.stream().allMatch(column -> column.left() == 0)) {
        put(grid.stack(row, grid.stack(banners)));
        return;
      }
      put(grid.stack(row, grid.stack(banners)), MOST_HEIGHT);
      turnThePage();
    }
  }

  /** A listing, and how far the pages have got in it. */
  private static final class Column {
    private final FlowingLines lines;
    private final double width;
    private final UnaryOperator<Part> frame;
    private final PageLimit.Bound bound;
    private final int columns;
    private int from;

    Column(FlowingLines lines, double width, UnaryOperator<Part> frame, PageLimit.Bound bound) {
      this.lines = lines;
      this.width = width - 2 * Panels.PADDING;
      this.frame = frame;
      this.bound = bound;
      this.columns = lines.columnsIn(this.width, FlowingLines.rowsIn(MOST_HEIGHT));
    }

    int left() {
      return lines.count() - from;
    }

    /** Gives the banner that says so. */
    Part giveUp() {
      Part banner = bound.banner().apply(left());
      from = lines.count();
      return banner;
    }

    Part next(int rows, boolean isFirst) {
      if (left() == 0 && !isFirst) {
        return Part.NOTHING;
      }
      FlowingLines.Stretch stretch = lines.stretch(from, lines.count(), width, columns, rows);
      from = stretch.end();
      return frame.apply(stretch.part());
    }
  }
}
