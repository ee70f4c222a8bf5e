package dev.looplanes.export;

import dev.looplanes.scene.draw.Part;
import dev.looplanes.scene.draw.Sheet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Fits a diagram, the program and the output on one slide. It tries each arrangement at each size
 * of type, and takes the largest type, less a price for whatever is harder to read.
 */
final class Composition {
  private static final double NARROWEST_DIAGRAM = 440;
  private static final double NARROWEST_PANEL = 190;
  private static final double WIDEST_PROGRAM = 640;
  private static final double WIDEST_OUTPUT = 480;

  /** What else the program may be held to, on a crowded slide. */
  private static final List<Double> PROGRAM_WIDTHS = List.of(540.0, 720.0, 760.0, 900.0);

  private static final double NARROW_OUTPUT = 300;

  /** In zoom, as is the next. */
  private static final double PRICE_OF_A_WRAP = 0.35;

  private static final double PRICE_OF_COLUMNS = 0.07;

  /** A timeline that is held back by its width can leave the panels room for larger type. */
  private static final List<Double> PANEL_ZOOMS = List.of(1.0, 1.1, 1.2, 1.3);

  private static final double WORTH_OF_PANEL_ZOOM = 0.4;
  private static final int FEWEST_LINES_IN_COLUMNS = 8;

  /**
   * What a slide is made of. A slide with no program has nothing in its place. An arrangement takes
   * the diagram and the banners either apart or as one.
   */
  record Parts(
      Part diagram, Part banners, Part diagramOverBanners, Part program, List<Part> outputs) {}

  /** Where the parts go. It can be given other parts than those that it was chosen for. */
  record Fit(Function<Parts, Part> layout, Parts parts, double zoom, Form program) {}

  /** One way to set the program, and the width that its panel would then like. */
  record Form(Function<ProgramText, Part> lines, double width, double price, boolean isColumn) {}

  /** One way to set the outputs, and the width that each panel would then like. */
  private record Outputs(List<Part> panels, double width, double price) {}

  private record Arrangement(Function<Parts, Part> layout, double diagramWidth, double price) {}

  private static final Form NO_PROGRAM = new Form(program -> Part.NOTHING, 0, 0, false);

  private final Sheet sheet;
  private final Grid grid;
  private final Panels panels;
  private final Part banners;
  private final boolean isCrowded;
  private final @Nullable ProgramText program;
  private final List<Outputs> outputs = new ArrayList<>();

  /** For a crowded slide it tries more arrangements, which are less pleasant. */
  Composition(Sheet sheet, @Nullable ProgramText program, Part banners, boolean isCrowded) {
    this.sheet = sheet;
    this.grid = new Grid(sheet);
    this.panels = new Panels(sheet);
    this.program = program;
    this.banners = banners;
    this.isCrowded = isCrowded;
  }

  /** All that each run prints. */
  void addOutputs(List<ShownRun> runs, List<OutputText> printed) {
    double natural = printed.stream().mapToDouble(OutputText::width).max().orElseThrow();
    int lines = printed.stream().mapToInt(OutputText::count).max().orElseThrow();
    int most = isCrowded ? Math.max(1, Math.min(FlowingLines.MOST_COLUMNS, lines / 2)) : 1;
    for (int columns = 1; columns <= most; columns++) {
      List<Part> framed = new ArrayList<>();
      for (int i = 0; i < runs.size(); i++) {
        framed.add(panels.output(runs.get(i), printed.get(i).inColumns(columns)));
      }
      double price = (columns - 1) * PRICE_OF_COLUMNS;
      double width = framed(natural, WIDEST_OUTPUT);
      if (columns > 1) {
        width =
            columns * (Math.min(natural, NARROW_OUTPUT) + Grid.BETWEEN_COLUMNS)
                - Grid.BETWEEN_COLUMNS
                + 2 * Panels.PADDING;
      } else if (isCrowded && width > NARROW_OUTPUT) {
        outputs.add(new Outputs(framed, NARROW_OUTPUT, PRICE_OF_COLUMNS));
      }
      outputs.add(new Outputs(framed, width, price));
    }
  }

  /** In the place of the outputs. */
  void addAnswers(List<Part> answers) {
    outputs.add(new Outputs(answers, NARROWEST_PANEL, 0));
  }

  private static double framed(double width, double widest) {
    return Math.max(NARROWEST_PANEL, Math.min(widest, width + 2 * Panels.PADDING));
  }

  /** The whole of the program, in one column or in two. */
  private List<Form> forms() {
    if (program == null) {
      return List.of(NO_PROGRAM);
    }
    int count = program.count();
    Function<ProgramText, Part> column = text -> text.lines(0, count);
    double natural = program.width();
    List<Form> forms = new ArrayList<>();
    (isCrowded
            ? Stream.concat(Stream.of(WIDEST_PROGRAM), PROGRAM_WIDTHS.stream())
            : Stream.of(WIDEST_PROGRAM))
        .map(widest -> framed(natural, widest))
        .distinct()
        .forEach(
            width ->
                forms.add(
                    new Form(
                        column, width, isCrowded ? priceOfWrapping(program, width) : 0, true)));
    int middle = program.middle();
    if (count > FEWEST_LINES_IN_COLUMNS && middle > 0) {
      double left = program.width(0, middle) + Grid.GAP;
      forms.add(
          new Form(
              text -> grid.beside(text.lines(0, middle), left, text.lines(middle, count)),
              left + Grid.GAP + program.width(middle, count) + 2 * Panels.PADDING,
              PRICE_OF_COLUMNS,
              false));
    }
    return forms;
  }

  private double priceOfWrapping(ProgramText text, double width) {
    Part lines = text.lines(0, text.count());
    double added =
        sheet.heightOf(lines, width - 2 * Panels.PADDING) - sheet.heightOf(lines, text.width());
    return PRICE_OF_COLUMNS / 2 * added / PageLayout.CODE_ROW;
  }

  /** With one of the diagrams, unless none fits in the height in the smallest type. */
  Optional<Fit> withOneOf(List<Diagram> diagrams, double height, double largestZoom) {
    Fit best = null;
    double bestScore = Double.NEGATIVE_INFINITY;
    List<Form> forms = forms();
    for (Diagram diagram : diagrams) {
      Map<Double, Double> heights = new HashMap<>();
      for (Form form : forms) {
        Part code = program == null ? Part.NOTHING : panels.program(form.lines.apply(program));
        for (Outputs printed : outputs) {
          Parts parts =
              new Parts(diagram, banners, grid.stack(diagram, banners), code, printed.panels);
          for (double zoom : Slide.ZOOMS) {
            double width = Slide.BODY_WIDTH / zoom;
            for (Arrangement way : arrangements(form, printed, width)) {
              double unwrapped = zoom - way.price - form.price - printed.price;
              if (zoom > largestZoom
                  || unwrapped <= bestScore
                  || way.diagramWidth < NARROWEST_DIAGRAM * diagram.abreast()) {
                continue;
              }
              double score = unwrapped - PRICE_OF_A_WRAP * diagram.wraps(way.diagramWidth);
              if (score > bestScore
                  && heights.computeIfAbsent(way.diagramWidth, own -> sheet.heightOf(diagram, own))
                      <= height / zoom
                  && sheet.heightOf(way.layout.apply(parts), width) <= height / zoom) {
                bestScore = score;
                best = new Fit(way.layout, parts, zoom, form);
              }
            }
          }
        }
      }
    }
    return Optional.ofNullable(best);
  }

  private List<Arrangement> arrangements(Form form, Outputs printed, double width) {
    List<Arrangement> all = new ArrayList<>();
    double abreast = printed.panels.size() * (printed.width + Grid.GAP) - Grid.GAP;
    if (program == null) {
      double rest = width - printed.width - Grid.GAP;
      if (abreast <= width) {
        all.add(
            new Arrangement(
                the -> grid.stack(the.diagramOverBanners, grid.abreast(the.outputs)), width, 0));
      }
      all.add(
          new Arrangement(
              the ->
                  grid.stack(grid.beside(the.diagram, rest, grid.stack(the.outputs)), the.banners),
              rest,
              0));
      return all;
    }
    for (double zoom : isCrowded ? List.of(1.0) : PANEL_ZOOMS) {
      double spare = width / zoom - form.width - Grid.GAP - abreast;
      if (spare >= 0) {
        all.add(
            new Arrangement(
                the ->
                    grid.stack(
                        the.diagramOverBanners,
                        grid.enlarged(
                            grid.beside(
                                the.program, form.width + spare / 3, grid.abreast(the.outputs)),
                            zoom)),
                width,
                -WORTH_OF_PANEL_ZOOM * (zoom - 1)));
      }
    }
    if (!form.isColumn) {
      return all;
    }
    double column = Math.max(form.width, abreast);
    all.add(
        new Arrangement(
            the ->
                grid.stack(
                    grid.beside(
                        grid.stack(Grid.rigid(the.program), grid.abreast(the.outputs)),
                        column,
                        the.diagram),
                    the.banners),
            width - column - Grid.GAP,
            0));
    double rest = width - form.width - Grid.GAP;
    if (rest >= abreast) {
      all.add(
          new Arrangement(
              the ->
                  grid.beside(
                      the.program,
                      form.width,
                      grid.stack(the.diagramOverBanners, grid.abreast(the.outputs))),
              rest,
              0));
    }
    return all;
  }
}
