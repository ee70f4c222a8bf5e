package dev.looplanes.export;

import dev.looplanes.scene.draw.Part;
import dev.looplanes.scene.draw.Sheet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A question about a whole run: the question, the program and a place for the answer. */
final class QuestionSlides {
  private static final double NARROWEST_ANSWER = 170;

  /** In zoom, for each row that wrapping adds. */
  private static final double PRICE_OF_A_WRAP = 0.08;

  /** The program and the answers at a zoom. */
  private record Fit(Part part, double zoom, double score) {}

  private final Subject subject;
  private final Sheet sheet;
  private final Panels panels;
  private final Grid grid;
  private final Part question;
  private final List<Part> answers;

  QuestionSlides(Subject subject, Sheet sheet) {
    this.subject = subject;
    this.sheet = sheet;
    this.panels = new Panels(sheet);
    this.grid = new Grid(sheet);
    LessonPanels lesson = new LessonPanels(subject, sheet);
    this.question = lesson.question(LessonPanels.PROSE);
    this.answers = subject.runs().stream().map(lesson::answer).toList();
  }

  /** One if the program fits under the question, at most at that zoom. Or else it follows. */
  List<Slide> slides(PageLimit limit, double largestZoom) {
    if (!subject.options().withCode()) {
      return List.of(slide(grid.abreast(answers), largestZoom));
    }
    ProgramText program = ProgramText.ofSlides(sheet, subject, List.of());
    Optional<Fit> fit = fit(program, largestZoom);
    if (fit.isPresent()) {
      return List.of(slide(fit.get().part, fit.get().zoom));
    }
    double zoom = Math.min(largestZoom, ContinuationSlides.zoomFor(program));
    List<Slide> slides = new ArrayList<>(List.of(slide(grid.abreast(answers), zoom)));
    slides.addAll(new ContinuationSlides(subject, sheet, limit, zoom).of(program));
    return slides;
  }

  /** The largest that its slides can have. */
  double zoom() {
    double largest = Slide.ZOOMS.get(0);
    if (!subject.options().withCode()) {
      return largest;
    }
    ProgramText program = ProgramText.ofSlides(sheet, subject, List.of());
    return fit(program, largest)
        .map(Fit::zoom)
        .orElseGet(() -> ContinuationSlides.zoomFor(program));
  }

  private Slide slide(Part below, double zoom) {
    return Slide.of(subject, sheet, grid.stack(question, grid.enlarged(below, zoom)), 1, "");
  }

  /** Below the largest zoom there is, one that is asked for is taken if it fits at all. */
  private Optional<Fit> fit(ProgramText program, double largestZoom) {
    double height = Slide.BODY_HEIGHT - sheet.heightOf(question, Slide.BODY_WIDTH) - Grid.GAP;
    boolean isGiven = largestZoom < Slide.ZOOMS.get(0);
    List<Fit> fits = new ArrayList<>();
    for (double zoom : Slide.ZOOMS) {
      if (zoom <= largestZoom && !(isGiven && !fits.isEmpty())) {
        for (int columns = 1; columns <= 2; columns++) {
          fit(program, zoom, height / zoom, columns).ifPresent(fits::add);
        }
      }
    }
    return fits.stream().max(Comparator.comparingDouble(Fit::score));
  }

  private Optional<Fit> fit(ProgramText program, double zoom, double height, int columns) {
    double whole = Slide.BODY_WIDTH / zoom;
    double widest = whole - Grid.GAP - NARROWEST_ANSWER - 2 * Panels.PADDING;
    double natural = columns * (program.width() + Grid.BETWEEN_COLUMNS) - Grid.BETWEEN_COLUMNS;
    double room = Math.min(widest, Math.max(natural, whole / 2));
    int count = program.count();
    FlowingLines.Stretch stretch =
        program.stretch(0, count, room, columns, FlowingLines.rowsIn(height));
    Part part =
        grid.beside(
            panels.program(stretch.part()), room + 2 * Panels.PADDING, grid.evenly(answers));
    if (stretch.end() < count || sheet.heightOf(part, whole) > height) {
      return Optional.empty();
    }
    Part lines = program.lines(0, count);
    double wrapped =
        sheet.heightOf(lines, Grid.widthOfColumn(room, columns))
            - sheet.heightOf(lines, program.width());
    return Optional.of(
        new Fit(part, zoom, zoom - PRICE_OF_A_WRAP * (wrapped / PageLayout.CODE_ROW + columns)));
  }
}
