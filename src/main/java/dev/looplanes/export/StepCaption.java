package dev.looplanes.export;

import dev.looplanes.narration.Sentence;
import dev.looplanes.scene.draw.Face;
import dev.looplanes.scene.draw.Palette;
import dev.looplanes.scene.draw.Part;
import dev.looplanes.scene.draw.Point;
import dev.looplanes.scene.draw.Rect;
import dev.looplanes.scene.draw.Shape;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.draw.Stroke;
import dev.looplanes.scene.draw.TextStyle;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Step;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The words under the stage: a step's sentence, or a question. Steps count from 1. */
final class StepCaption {
  /** Those of later steps are set smaller if they need more room. */
  private static final int STEPS_MEASURED = 1000;

  /** For three lines. */
  private static final double TALLEST = 76;

  private static final double SMALLEST_ZOOM = 0.6;
  private static final double QUESTION_HEIGHT = 44;
  private static final TextStyle LEAD = new TextStyle(Face.BOLD, 15);
  private static final TextStyle QUESTION = new TextStyle(Face.BOLD, 20);

  private final Sheet sheet;
  private final ShownRun run;
  private final boolean isQuestion;
  private final Panels panels;
  private final double height;

  StepCaption(Sheet sheet, ShownRun run, boolean isQuestion, double width) {
    this.sheet = sheet;
    this.run = run;
    this.isQuestion = isQuestion;
    this.panels = new Panels(sheet);
    this.height = isQuestion ? QUESTION_HEIGHT : Math.min(TALLEST, tallestReason(width));
  }

  private double tallestReason(double width) {
    return IntStream.rangeClosed(1, Math.min(STEPS_MEASURED, run.whole().end()))
        .mapToDouble(step -> sheet.heightOf(panels.reason(run.upTo(step)), width))
        .max()
        .orElse(0);
  }

  /** The same at every step, so that nothing around it moves. */
  double height() {
    return height;
  }

  Sentence sentenceAt(int step) {
    if (!isQuestion) {
      return sheet.narrator().reason(run.trace(), step - 1);
    }
    // Chosen by the state alone: the choice of question must not hint at the answer.
    Step now = run.trace().steps().get(step - 1);
    if (now.event() instanceof Event.Ended) {
      return sheet.words().say("still.ask-output");
    }
    boolean anyWaits =
        Stream.of(Lane.values()).anyMatch(lane -> now.state().backlog().in(lane).total() > 0);
    return sheet.words().say(anyWaits ? "still.ask-callback" : "still.ask-next");
  }

  Part at(int step) {
    return place -> {
      if (isQuestion) {
        drawQuestion(step, new Rect(place.left(), place.right(), place.top(), height));
      } else {
        fitted(panels.reason(run.upTo(step)), place.width())
            .draw(new Rect(place.left(), place.right(), place.top(), 0));
      }
      return place.top() + height;
    };
  }

  private Part fitted(Part reason, double width) {
    double zoom = 1;
    while (zoom > SMALLEST_ZOOM && zoom * sheet.heightOf(reason, width / zoom) > height + 0.01) {
      zoom -= 0.05;
    }
    return new Grid(sheet).enlarged(reason, zoom);
  }

  private void drawQuestion(int step, Rect place) {
    Palette palette = sheet.palette();
    sheet.add(
        new Shape.Box(place, 8, palette.marked(), Stroke.thin(palette.caution()), Shape.ALWAYS));
    double x =
        Panels.PADDING
            + sheet.write(
                sheet.words().text("still.step", step, run.whole().end()),
                LEAD,
                palette.caution(),
                new Point(
                    place.left() + Panels.PADDING,
                    place.middle() + 0.36 * (QUESTION.size() - LEAD.size())),
                place.width());
    sheet.write(
        sentenceAt(step).text(),
        QUESTION,
        palette.text(),
        new Point(x, place.middle()),
        place.right() - x);
  }
}
