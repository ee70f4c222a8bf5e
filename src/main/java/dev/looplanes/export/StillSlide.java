package dev.looplanes.export;

import dev.looplanes.scene.draw.Group;
import dev.looplanes.scene.draw.Part;
import dev.looplanes.scene.draw.Point;
import dev.looplanes.scene.draw.Rect;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.stage.layout.StageRoom;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The body of a slide that shows one step. Every step of a run has the same layout. */
final class StillSlide {
  /**
   * The program and the output are set at their smallest size on a slide, and so is a status on the
   * stage.
   */
  private static final double SMALLEST_TEXT = 13.8;

  private static final double WANTED_TEXT = 16;
  private static final double LARGEST_TEXT = 23;
  private static final double REASON_ZOOM = 1.25;

  /** For two lines. */
  private static final double REASON_HEIGHT = 71;

  private static final double NARROWEST_COLUMN = 250;
  private static final double WIDEST_COLUMN = 500;
  private static final int MOST_LINES_OF_OUTPUT = 8;
  private static final int MOST_ROWS = 26;

  private final Subject subject;
  private final ShownRun run;
  private final Sheet sheet;
  private final Panels panels;
  private final Grid grid;

  StillSlide(Subject subject, Sheet sheet) {
    this.subject = subject;
    this.run = subject.first();
    this.sheet = sheet;
    this.panels = new Panels(sheet);
    this.grid = new Grid(sheet);
  }

  Group body() {
    return Slide.body(
        sheet,
        place -> {
          Part reason = grid.enlarged(panels.reason(run), REASON_ZOOM);
          double height =
              place.height()
                  - Math.max(REASON_HEIGHT, sheet.heightOf(reason, place.width()))
                  - Grid.GAP;
          double left =
              drawColumn(new Rect(place.left(), place.right(), place.top(), height)) + Grid.GAP;
          new Still(sheet, subject)
              .draw(
                  new Point(left, place.top()),
                  new StageRoom(
                      place.right() - left, height, SMALLEST_TEXT, WANTED_TEXT, LARGEST_TEXT));
          reason.draw(new Rect(place.left(), place.right(), place.top() + height + Grid.GAP, 0));
          return place.bottom();
        },
        1);
  }

  /** The program over what has been printed so far. Gives the x at which they end. */
  private double drawColumn(Rect room) {
    ProgramText program = ProgramText.of(sheet, subject, List.of());
    OutputText whole = new OutputText(sheet, run, run.whole());
    boolean hasCode = subject.options().withCode();
    double wanted =
        Math.max(whole.width(), hasCode ? program.width(0, program.count()) : 0)
            + 2 * Panels.PADDING;
    Rect column =
        Rect.at(
            room.left(),
            room.top(),
            Math.max(NARROWEST_COLUMN, Math.min(WIDEST_COLUMN, wanted)),
            room.height());
    double top = column.top();
    if (hasCode) {
      double ofOutput =
          Math.min(
              column.height() / 4,
              sheet.heightOf(
                  panels.output(run, whole.lines(MOST_LINES_OF_OUTPUT, true)), column.width()));
      Rect place =
          new Rect(column.left(), column.right(), top, column.height() - ofOutput - Grid.GAP);
      top =
          Grid.rigid(fullest(rows -> panels.program(program.excerpt(rows)), place)).draw(place)
              + Grid.GAP;
    }
    OutputText soFar = new OutputText(sheet, run, run);
    Rect rest = new Rect(column.left(), column.right(), top, column.bottom() - top);
    fullest(lines -> panels.output(run, soFar.lines(lines, true)), rest).draw(rest);
    return column.right();
  }

  /** With as many rows as fit. */
  private Part fullest(IntFunction<Part> withRows, Rect place) {
    return IntStream.iterate(MOST_ROWS, rows -> rows > 0, rows -> rows - 1)
        .mapToObj(withRows)
        .filter(part -> sheet.heightOf(part, place.width()) <= place.height())
        .findFirst()
        .orElseGet(() -> withRows.apply(0));
  }
}
