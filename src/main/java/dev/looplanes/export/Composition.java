package dev.looplanes.export;

import dev.looplanes.scene.draw.Group;
import dev.looplanes.scene.draw.Part;
import dev.looplanes.scene.draw.Sheet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Fits a diagram, the program and the output on one slide. It tries each arrangement at each size
 * of type, and takes the largest type, less a price for whatever is harder to read.
 */
final class Composition {
  private static final double NARROWEST_DIAGRAM = 440;
  private static final double NARROWEST_PANEL = 190;
  private static final double WIDEST_PROGRAM = 640;
  private static final double WIDEST_OUTPUT = 480;

  /** In zoom, as is the next. */
  private static final double PRICE_OF_A_WRAP = 0.35;

  private static final double PRICE_OF_COLUMNS = 0.07;

  /** A timeline that is held back by its width can leave the panels room for larger type. */
  private static final List<Double> PANEL_ZOOMS = List.of(1.0, 1.1, 1.2, 1.3);

  private static final double WORTH_OF_PANEL_ZOOM = 0.4;
  private static final int FEWEST_LINES_IN_COLUMNS = 8;

  /** A framed part, and the width that it would like. */
  private record Panel(Part part, double width) {}

  private record Arrangement(Part part, double diagramWidth, double price) {}

  private final Sheet sheet;
  private final Grid grid;
  private final Part banners;
  private final List<Panel> programs = new ArrayList<>();
  private final List<Part> outputs = new ArrayList<>();
  private double outputWidth = NARROWEST_PANEL;

  Composition(Sheet sheet, Part banners) {
    this.sheet = sheet;
    this.grid = new Grid(sheet);
    this.banners = banners;
  }

  /** The whole of it, in one column or in two. */
  void addProgram(ProgramText program) {
    int count = program.count();
    addProgram(program.lines(0, count), program.width(0, count));
    int middle = program.middle();
    if (count > FEWEST_LINES_IN_COLUMNS && middle > 0) {
      double left = program.width(0, middle) + Grid.GAP;
      Part columns = grid.beside(program.lines(0, middle), left, program.lines(middle, count));
      double width = left + Grid.GAP + program.width(middle, count) + 2 * Panels.PADDING;
      programs.add(new Panel(new Panels(sheet).program(columns), width));
    }
  }

  void addProgram(Part lines, double width) {
    programs.add(new Panel(new Panels(sheet).program(lines), framed(width, WIDEST_PROGRAM)));
  }

  void addOutput(Part panel, double width) {
    outputs.add(panel);
    outputWidth = Math.max(outputWidth, framed(width, WIDEST_OUTPUT));
  }

  private static double framed(double width, double widest) {
    return Math.max(NARROWEST_PANEL, Math.min(widest, width + 2 * Panels.PADDING));
  }

  /** The body of the slide with one of the diagrams, unless none fits in the smallest type. */
  Optional<Group> withOneOf(List<Diagram> diagrams) {
    Optional<Supplier<Group>> best = Optional.empty();
    double bestScore = Double.NEGATIVE_INFINITY;
    for (double zoom : Slide.ZOOMS) {
      double width = Slide.BODY_WIDTH / zoom;
      for (Diagram diagram : diagrams) {
        for (Arrangement arrangement : arrangements(diagram, width)) {
          if (zoom - arrangement.price <= bestScore
              || arrangement.diagramWidth < NARROWEST_DIAGRAM * diagram.abreast()) {
            continue;
          }
          double score =
              zoom - arrangement.price - PRICE_OF_A_WRAP * diagram.wraps(arrangement.diagramWidth);
          if (score > bestScore && Slide.fits(sheet, arrangement.part, zoom)) {
            bestScore = score;
            best = Optional.of(() -> Slide.body(sheet, arrangement.part, zoom));
          }
        }
      }
    }
    return best.map(Supplier::get);
  }

  private List<Arrangement> arrangements(Diagram diagram, double width) {
    List<Arrangement> all = new ArrayList<>();
    Part abreast = grid.abreast(outputs);
    double abreastWidth = outputs.size() * (outputWidth + Grid.GAP) - Grid.GAP;
    if (programs.isEmpty()) {
      double rest = width - outputWidth - Grid.GAP;
      all.add(new Arrangement(grid.stack(diagram, banners, abreast), width, 0));
      all.add(
          new Arrangement(
              grid.stack(grid.beside(diagram, rest, grid.stack(outputs)), banners), rest, 0));
      return all;
    }
    for (int i = 0; i < programs.size(); i++) {
      Panel program = programs.get(i);
      for (double zoom : PANEL_ZOOMS) {
        double spare = width / zoom - program.width - Grid.GAP - abreastWidth;
        if (spare >= 0) {
          Part panels =
              grid.enlarged(grid.beside(program.part, program.width + spare / 3, abreast), zoom);
          double price = i * PRICE_OF_COLUMNS - WORTH_OF_PANEL_ZOOM * (zoom - 1);
          all.add(new Arrangement(grid.stack(diagram, banners, panels), width, price));
        }
      }
    }
    Panel program = programs.get(0);
    double column = Math.max(program.width, abreastWidth);
    Part overOutput = grid.beside(grid.stack(Grid.rigid(program.part), abreast), column, diagram);
    all.add(new Arrangement(grid.stack(overOutput, banners), width - column - Grid.GAP, 0));
    double rest = width - program.width - Grid.GAP;
    if (rest >= abreastWidth) {
      Part alone = grid.beside(program.part, program.width, grid.stack(diagram, banners, abreast));
      all.add(new Arrangement(alone, rest, 0));
    }
    return all;
  }
}
