package dev.looplanes.export;

import dev.looplanes.narration.Sentence;
import dev.looplanes.scene.draw.Group;
import dev.looplanes.scene.draw.Part;
import dev.looplanes.scene.draw.Point;
import dev.looplanes.scene.draw.Rect;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.stage.StageFrame;
import dev.looplanes.scene.stage.layout.StageRoom;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Where the program, the output, the stage and the sentence go on every slide of a run's steps. */
final class StillLayout {
  /**
   * The program and the output are set at their smallest size on a slide, and so is a status on the
   * stage.
   */
  private static final double SMALLEST_TEXT = 13.8;

  private static final double WANTED_TEXT = 16;
  private static final double LARGEST_TEXT = 23;
  private static final double CAPTION_ZOOM = 1.25;
  private static final double NARROWEST_COLUMN = 250;
  private static final double WIDEST_COLUMN = 500;
  private static final int MOST_LINES_OF_OUTPUT = 8;
  private static final int MOST_ROWS = 26;

  private final Sheet sheet;
  private final Still still;
  private final Panels panels;
  private final StepCaption caption;
  private final double height;
  private final double column;
  private final @Nullable CodeWindow code;
  private final double codeHeight;

  StillLayout(Sheet sheet, Subject subject, Still still) {
    ShownRun run = subject.first();
    this.sheet = sheet;
    this.still = still;
    this.panels = new Panels(sheet);
    this.caption = still.caption(run, Slide.BODY_WIDTH / CAPTION_ZOOM);
    this.height = Slide.BODY_HEIGHT - caption.height() * CAPTION_ZOOM - Grid.GAP;
    ProgramText program =
        subject.options().withCode() ? ProgramText.of(sheet, subject, List.of()) : null;
    OutputText output = still.isQuestion() ? null : new OutputText(sheet, run, run.whole());
    this.column = widthOf(program, output);
    double ofOutput =
        output == null
            ? 0
            : Grid.GAP
                + Math.min(
                    height / 4,
                    sheet.heightOf(
                        panels.output(run, output.lines(MOST_LINES_OF_OUTPUT, true)), column));
    this.code =
        program == null
            ? null
            : new CodeWindow(
                sheet,
                program,
                run.trace(),
                column - 2 * Panels.PADDING,
                height - ofOutput - Panels.PANEL_HEIGHT);
    this.codeHeight =
        code == null ? 0 : output == null ? height : code.height() + Panels.PANEL_HEIGHT;
  }

  private static double widthOf(@Nullable ProgramText program, @Nullable OutputText output) {
    if (program == null && output == null) {
      return 0;
    }
    double wanted =
        Math.max(
            output == null ? 0 : output.width(),
            program == null ? 0 : program.width(0, program.count()));
    return Math.max(NARROWEST_COLUMN, Math.min(WIDEST_COLUMN, wanted + 2 * Panels.PADDING));
  }

  /** From the corner of the slide's body. */
  Point stageCorner() {
    return new Point(column == 0 ? 0 : column + Grid.GAP, 0);
  }

  /** The step counts from 1. */
  StageFrame stageAt(int step) {
    return still.stageAt(
        step,
        new StageRoom(
            Slide.BODY_WIDTH - stageCorner().x(),
            height,
            SMALLEST_TEXT,
            WANTED_TEXT,
            LARGEST_TEXT));
  }

  Sentence sentenceAt(int step) {
    return caption.sentenceAt(step);
  }

  /** All but the stage, at the subject's step. */
  Group aroundTheStage(Subject subject) {
    ShownRun run = subject.first();
    Part around =
        place -> {
          if (code != null) {
            panels
                .program(code.at(run.end(), ProgramText.of(sheet, subject, List.of())))
                .draw(Rect.at(0, 0, column, codeHeight));
          }
          if (!still.isQuestion()) {
            double top = code == null ? 0 : codeHeight + Grid.GAP;
            drawOutput(run, Rect.at(0, top, column, height - top));
          }
          new Grid(sheet)
              .enlarged(caption.at(run.end()), CAPTION_ZOOM)
              .draw(Rect.at(0, height + Grid.GAP, place.width(), 0));
          return place.bottom();
        };
    return sheet.aside(around, Slide.BODY_WIDTH, Slide.BODY_HEIGHT);
  }

  /** As many of the last lines as fit. */
  private void drawOutput(ShownRun run, Rect place) {
    OutputText soFar = new OutputText(sheet, run, run);
    IntStream.iterate(MOST_ROWS, rows -> rows > 0, rows -> rows - 1)
        .mapToObj(rows -> panels.output(run, soFar.lines(rows, true)))
        .filter(part -> sheet.heightOf(part, place.width()) <= place.height() + 0.01)
        .findFirst()
        .orElseGet(() -> panels.output(run, soFar.lines(0, true)))
        .draw(place);
  }
}
