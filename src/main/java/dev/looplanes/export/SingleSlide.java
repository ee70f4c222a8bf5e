package dev.looplanes.export;

import dev.looplanes.export.Composition.Fit;
import dev.looplanes.scene.draw.Group;
import dev.looplanes.scene.draw.Part;
import dev.looplanes.scene.draw.Rect;
import dev.looplanes.scene.draw.Sheet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * Finds out whether a timeline and its output, and maybe the program, fit on one slide, and how.
 */
final class SingleSlide {
  /** More than fit on a slide in any arrangement, as are the next. */
  private static final int MOST_BARS = 60;

  private static final int MOST_LINES_OF_OUTPUT = 80;
  private static final int MOST_ROWS_TO_SCALE = 10;
  private static final int MOST_ROWS_OF_AN_EDIT = 12;
  private static final double LARGEST_QUESTION = 30;

  /** What is given up to make it fit, from the least to the most. */
  enum Squeeze {
    NONE,
    /** Lower rows, and output in columns. */
    TIGHT,
    /** That, and a {@link CallbackList} for the bands. */
    LIST
  }

  private final Subject subject;
  private final Sheet sheet;
  private final Panels panels;
  private final LessonPanels lesson;
  private final Grid grid;
  private final Part question;

  SingleSlide(Subject subject, Sheet sheet) {
    this.subject = subject;
    this.sheet = sheet;
    this.panels = new Panels(sheet);
    this.lesson = new LessonPanels(subject, sheet);
    this.grid = new Grid(sheet);
    this.question = subject.isQuestion() ? lesson.question(LessonPanels.PROSE) : Part.NOTHING;
  }

  /** The addition goes under the banners. */
  Optional<Fit> fit(
      @Nullable ProgramText program, Part addition, Squeeze squeeze, double largestZoom) {
    List<ShownRun> runs = subject.runs();
    if ((program != null && program.count() > ProgramText.MOST_ON_A_SLIDE)
        || (!subject.isToScale() && !hasFewBars())) {
      return Optional.empty();
    }
    boolean isCrowded = squeeze != Squeeze.NONE;
    Composition composition =
        new Composition(sheet, program, grid.stack(banners(), addition), isCrowded);
    if (subject.isQuestion()) {
      composition.addAnswers(runs.stream().map(lesson::answer).toList());
    } else {
      List<OutputText> printed = runs.stream().map(run -> new OutputText(sheet, run, run)).toList();
      if (printed.stream().anyMatch(lines -> lines.count() > MOST_LINES_OF_OUTPUT)) {
        return Optional.empty();
      }
      composition.addOutputs(runs, printed);
    }
    double taken = sheet.heightOf(question, Slide.BODY_WIDTH);
    return composition.withOneOf(
        diagrams(squeeze),
        Slide.BODY_HEIGHT - (taken > 0 ? taken + Grid.GAP : 0),
        isCrowded ? Math.min(largestZoom, Slide.LARGEST_CROWDED_ZOOM) : largestZoom);
  }

  Slide slide(Fit fit) {
    Part body = grid.enlarged(fit.layout().apply(fit.parts()), fit.zoom());
    return Slide.of(subject, sheet, grid.stack(question, body), 1, "");
  }

  /**
   * The slide before that one: the program stays where it is, and the question has the place of the
   * timeline. Absent if that is too small for it.
   */
  Optional<Slide> questionBefore(Fit fit, @Nullable ProgramText untagged) {
    Composition.Parts answer = fit.parts();
    Subject asked = subject.asQuestion();
    Part card = new LessonPanels(asked, sheet).questionUpTo(LARGEST_QUESTION / fit.zoom());
    List<Part> blanks = new ArrayList<>();
    for (int i = 0; i < answer.outputs().size(); i++) {
      blanks.add(grid.inPlaceOf(answer.outputs().get(i), lesson.answer(subject.runs().get(i))));
    }
    AtomicBoolean overflows = new AtomicBoolean();
    Part watched =
        place -> {
          double bottom = card.draw(place);
          overflows.set(bottom > place.bottom() + 0.01);
          return bottom;
        };
    Part body =
        fit.layout()
            .apply(
                new Composition.Parts(
                    grid.inPlaceOf(answer.diagram(), watched),
                    grid.inPlaceOf(answer.banners(), Part.NOTHING),
                    grid.inPlaceOf(answer.diagramOverBanners(), watched),
                    untagged == null
                        ? Part.NOTHING
                        : panels.program(fit.program().lines().apply(untagged)),
                    blanks));
    Group drawn = Slide.body(sheet, body, fit.zoom());
    return overflows.get() ? Optional.empty() : Optional.of(new Slide(asked, () -> drawn, ""));
  }

  /** Whether the timelines fit on one slide, and an output is too long to stand beside them. */
  boolean isHeldBackByOutput() {
    int rows = FlowingLines.rowsIn(Slide.BODY_HEIGHT);
    return !subject.isQuestion()
        && hasFewBars()
        && subject.runs().stream().anyMatch(run -> new OutputText(sheet, run, run).count() > rows)
        && Slide.fits(sheet, grid.stack(timelines(), banners()), 1);
  }

  private boolean hasFewBars() {
    return subject.runs().stream().mapToInt(run -> run.chart().bars().size()).sum() <= MOST_BARS;
  }

  /** Without the output, which follows on other slides. A timeline to scale is never cut up. */
  Slide timelinesAlone() {
    return Slide.of(subject, sheet, grid.stack(question, timelines(), banners()), 1, "");
  }

  /** The same over the program, if both fit. */
  Optional<Slide> timelinesOver(ProgramText program) {
    Part body =
        grid.stack(
            question, timelines(), banners(), panels.program(program.lines(0, program.count())));
    return program.count() <= ProgramText.MOST_ON_A_SLIDE && Slide.fits(sheet, body, 1)
        ? Optional.of(Slide.of(subject, sheet, body, 1, ""))
        : Optional.empty();
  }

  /** One over the other. */
  Diagram timelines() {
    return diagrams(Squeeze.NONE).get(0);
  }

  private Part banners() {
    return grid.stack(
        panels.contrast(subject),
        subject.isComparison() ? Part.NOTHING : panels.ending(subject.first()));
  }

  /** The ways to draw the timelines. Two on one time axis must be one over the other. */
  private List<Diagram> diagrams(Squeeze squeeze) {
    if (squeeze == Squeeze.LIST) {
      return subject.isToScale()
              || subject.isComparison()
              || subject.first().chart().bars().isEmpty()
          ? List.of()
          : List.of(new CallbackList(sheet, subject.first()));
    }
    if (subject.isToScale()) {
      List<Diagram> timelines =
          TimeDiagram.of(
              subject, sheet, subject.edit() == null ? MOST_ROWS_TO_SCALE : MOST_ROWS_OF_AN_EDIT);
      return subject.isComparison() ? List.of(pair(timelines, false)) : timelines;
    }
    double air = squeeze == Squeeze.NONE ? 0 : SlideTimeline.TIGHT;
    List<Diagram> timelines =
        SlideTimeline.bandsOf(subject, sheet).stream()
            .<Diagram>map(bands -> new SlideTimeline(sheet, bands, air))
            .toList();
    return subject.isComparison()
        ? List.of(pair(timelines, false), pair(timelines, true))
        : timelines;
  }

  /** Both sides under their headings, one over the other or abreast. */
  private Diagram pair(List<Diagram> timelines, boolean isAbreast) {
    List<Part> sides = new ArrayList<>();
    for (int i = 0; i < timelines.size(); i++) {
      ShownRun side = subject.runs().get(i);
      sides.add(grid.stack(panels.headingOf(side, subject), timelines.get(i), panels.ending(side)));
    }
    return new Diagram() {
      @Override
      public int wraps(double width) {
        return timelines.stream().mapToInt(one -> one.wraps(width / abreast())).max().orElse(0);
      }

      @Override
      public int abreast() {
        return isAbreast ? 2 : 1;
      }

      @Override
      public double draw(Rect place) {
        return (isAbreast ? grid.abreast(sides) : grid.evenly(sides)).draw(place);
      }
    };
  }
}
