package dev.looplanes.export;

import dev.looplanes.narration.Phrases;
import dev.looplanes.scene.draw.Colour;
import dev.looplanes.scene.draw.Face;
import dev.looplanes.scene.draw.Group;
import dev.looplanes.scene.draw.Part;
import dev.looplanes.scene.draw.Point;
import dev.looplanes.scene.draw.Shape;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.draw.TextStyle;
import dev.looplanes.trace.Verdict;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A 16:9 page. Its title and footer are the same size throughout a deck; its body is drawn at the
 * sizes of a full-length picture and then enlarged, when the page is asked for.
 *
 * @param remark for the footer, or empty
 */
record Slide(Subject subject, Supplier<Group> body, String remark) {
  private static final double WIDTH = 1280;
  private static final double HEIGHT = 720;
  private static final double MARGIN = 30;
  private static final double TITLE_MIDDLE = 39;
  private static final double BODY_TOP = 70;
  private static final double FOOTER_MIDDLE = 702;
  static final double BODY_WIDTH = WIDTH - 2 * MARGIN;
  static final double BODY_HEIGHT = 616;

  /** From the largest down. At 1, code is 22.5 pixels high on a slide of 1920 by 1080. */
  static final List<Double> ZOOMS =
      IntStream.rangeClosed(0, 16).mapToObj(step -> 1.8 - step / 20.0).toList();

  /** What does not fit at ease fits at no larger one. */
  static final double LARGEST_CROWDED_ZOOM = 1.21;

  private static final int LARGEST_TITLE = 34;
  private static final int SMALLEST_TITLE = 24;
  private static final TextStyle VERDICT = new TextStyle(Face.SEMI_BOLD, 18);
  private static final TextStyle FOOTER = new TextStyle(Face.REGULAR, 15);

  static Slide of(Subject subject, Sheet sheet, Part body, double zoom, String remark) {
    return new Slide(subject, () -> body(sheet, body, zoom), remark);
  }

  static boolean fits(Sheet sheet, Part part, double zoom) {
    return sheet.heightOf(part, BODY_WIDTH / zoom) <= BODY_HEIGHT / zoom;
  }

  /** At the zoom, or as much smaller as it has to be. */
  static Group body(Sheet sheet, Part part, double zoom) {
    Group drawn = sheet.aside(part, BODY_WIDTH / zoom, BODY_HEIGHT / zoom);
    return drawn.placed(new Point(MARGIN, BODY_TOP), Math.min(zoom, BODY_HEIGHT / drawn.height()));
  }

  PageLayout layOutAlone(Sheet sheet) {
    return layOut(sheet, titleSize(sheet), 1, 1);
  }

  PageLayout layOut(Sheet sheet, double titleSize, int number, int count) {
    Part frame =
        place -> {
          drawTitle(sheet, titleSize);
          drawFooter(sheet, count == 1 ? "" : sheet.words().text("picture.page", number, count));
          return HEIGHT;
        };
    List<Shape> shapes =
        Stream.concat(
                sheet.aside(frame, WIDTH, HEIGHT).shapes().stream(), body.get().shapes().stream())
            .toList();
    return PageLayout.onAPage(subject.title(), WIDTH, HEIGHT, sheet.palette(), shapes);
  }

  /** The largest at which its title fits. A deck takes the smallest of these. */
  double titleSize(Sheet sheet) {
    double room = BODY_WIDTH - widthOfVerdict(sheet) - MARGIN;
    double natural = sheet.type().width(subject.title(), new TextStyle(Face.BOLD, LARGEST_TITLE));
    return Math.max(
        SMALLEST_TITLE, Math.min(LARGEST_TITLE, Math.floor(LARGEST_TITLE * room / natural)));
  }

  private double widthOfVerdict(Sheet sheet) {
    Verdict verdict = subject.verdict();
    return verdict == null ? 0 : new Panels(sheet).widthOf(verdict, VERDICT);
  }

  private void drawTitle(Sheet sheet, double size) {
    Panels panels = new Panels(sheet);
    Verdict verdict = subject.verdict();
    double taken = widthOfVerdict(sheet);
    double room = BODY_WIDTH - taken - MARGIN;
    Point at = new Point(MARGIN, TITLE_MIDDLE);
    sheet.write(subject.title(), new TextStyle(Face.BOLD, size), sheet.palette().text(), at, room);
    if (verdict != null) {
      double middle = TITLE_MIDDLE + 0.36 * (size - VERDICT.size());
      panels.draw(verdict, VERDICT, new Point(WIDTH - MARGIN - taken, middle), taken);
    }
  }

  private void drawFooter(Sheet sheet, String number) {
    String right = Phrases.joined(remark, number);
    double taken = sheet.type().width(right, FOOTER);
    Colour muted = sheet.palette().muted();
    sheet.write(right, FOOTER, muted, new Point(WIDTH - MARGIN - taken, FOOTER_MIDDLE), taken);
    Point at = new Point(MARGIN, FOOTER_MIDDLE);
    sheet.write(subject.subtitle(sheet.words()), FOOTER, muted, at, BODY_WIDTH - taken - MARGIN);
  }
}
