package dev.looplanes.export;

import dev.looplanes.analysis.edit.Edit;
import dev.looplanes.scene.draw.Part;
import dev.looplanes.scene.draw.Rect;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.timeline.Bar;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A picture as slides: one if all fits on it; or else the program first, and then the timeline on
 * one more or on {@link ContinuationSlides several}.
 */
final class Deck {
  /** More boxes than fit on a slide in any arrangement. */
  private static final int MOST_BARS = 60;

  private static final int MOST_LINES_OF_CODE = 40;
  private static final int MOST_LINES_OF_OUTPUT = 18;
  private static final int FEWEST_LINES_OF_OUTPUT = 3;
  private static final int MOST_ROWS_TO_SCALE = 10;
  private static final int MOST_ROWS_OF_AN_EDIT = 12;

  private final Subject subject;
  private final Sheet sheet;
  private final Panels panels;
  private final Grid grid;

  private Deck(Subject subject, Sheet sheet) {
    this.subject = subject;
    this.sheet = sheet;
    this.panels = new Panels(sheet);
    this.grid = new Grid(sheet);
  }

  static List<Supplier<PageLayout>> of(List<Subject> subjects, Sheet sheet) {
    List<Supplier<Slide>> slides = new ArrayList<>();
    for (Subject one : subjects) {
      if (one.isStill()) {
        slides.add(() -> new Slide(one, new StillSlide(one, sheet).body(), ""));
      } else {
        new Deck(one, sheet).slides().forEach(slide -> slides.add(() -> slide));
      }
    }
    return IntStream.range(0, slides.size())
        .<Supplier<PageLayout>>mapToObj(
            i -> () -> slides.get(i).get().layOut(sheet, i + 1, slides.size()))
        .toList();
  }

  private List<Slide> slides() {
    Edit edit = subject.edit();
    if (edit != null && subject.isToScale()) {
      return List.of(
          new Slide(subject, new EditSlide(subject, edit, sheet, diagrams().get(0)).body(), ""));
    }
    ContinuationSlides continuation = new ContinuationSlides(subject, sheet);
    List<Slide> slides = new ArrayList<>();
    if (subject.options().withCode()) {
      // The sides of a comparison number their callbacks differently.
      List<Bar> tagged = subject.isComparison() ? List.of() : subject.first().chart().bars();
      ProgramText program = ProgramText.of(sheet, subject, tagged);
      Optional<Slide> only = withProgram(program);
      if (only.isEmpty() && edit != null && !edit.diff().isUnchanged()) {
        ProgramText changes = ProgramText.ofChanges(sheet, subject, 1);
        only = withProgram(changes);
        program = program.count() <= MOST_LINES_OF_CODE ? program : changes;
      }
      if (only.isPresent()) {
        return List.of(only.get());
      }
      slides.addAll(continuation.of(program));
    }
    slides.addAll(
        onOneSlide(null)
            .map(List::of)
            .orElseGet(
                () ->
                    subject.isToScale() ? List.of(timelinesAlone()) : continuation.ofTimelines()));
    return slides;
  }

  private Optional<Slide> withProgram(ProgramText program) {
    return program.count() <= MOST_LINES_OF_CODE ? onOneSlide(program) : Optional.empty();
  }

  private Optional<Slide> onOneSlide(@Nullable ProgramText program) {
    if (!subject.isToScale()
        && subject.runs().stream().mapToInt(run -> run.chart().bars().size()).sum() > MOST_BARS) {
      return Optional.empty();
    }
    Composition composition = new Composition(sheet, banners());
    if (program != null) {
      composition.addProgram(program);
    }
    subject.runs().forEach(run -> addOutput(composition, run, MOST_LINES_OF_OUTPUT));
    return composition.withOneOf(diagrams()).map(body -> new Slide(subject, body, ""));
  }

  /** A timeline to scale is never cut into slides, so it is the output that gives way. */
  private Slide timelinesAlone() {
    Part outputs =
        grid.abreast(
            subject.runs().stream()
                .map(
                    run ->
                        panels.output(
                            run,
                            new OutputText(sheet, run, run).lines(FEWEST_LINES_OF_OUTPUT, false)))
                .toList());
    return new Slide(
        subject, Slide.body(sheet, grid.stack(diagrams().get(0), banners(), outputs), 1), "");
  }

  private Part banners() {
    return grid.stack(
        panels.contrast(subject.contrast()),
        subject.isComparison() ? Part.NOTHING : panels.ending(subject.first()));
  }

  /** The ways to draw the timelines. Two on one time axis must be one over the other. */
  private List<Diagram> diagrams() {
    if (subject.isToScale()) {
      List<Diagram> timelines =
          TimeDiagram.of(
              subject, sheet, subject.edit() == null ? MOST_ROWS_TO_SCALE : MOST_ROWS_OF_AN_EDIT);
      return subject.isComparison() ? List.of(pair(timelines, false)) : timelines;
    }
    List<Diagram> timelines =
        subject.runs().stream().<Diagram>map(run -> new SlideTimeline(sheet, run)).toList();
    return subject.isComparison()
        ? List.of(pair(timelines, false), pair(timelines, true))
        : timelines;
  }

  private void addOutput(Composition composition, ShownRun run, int most) {
    OutputText printed = new OutputText(sheet, run, run);
    composition.addOutput(panels.output(run, printed.lines(most, false)), printed.width());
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
