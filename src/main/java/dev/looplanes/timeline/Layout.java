package dev.looplanes.timeline;

import dev.looplanes.narration.Narrator;
import dev.looplanes.narration.Phrases;
import dev.looplanes.narration.Sentence;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A whole picture as shapes: title, timeline, ending, program and output. */
record Layout(String title, double height, List<Shape> shapes) {
  static final double WIDTH = 1600;
  static final TextStyle CAPTION = new TextStyle(Face.SEMI_BOLD, 13);
  static final TextStyle CODE = new TextStyle(Face.MONO, 15);
  static final double CODE_ROW = 23;

  private static final double MARGIN = 28;
  private static final double RIGHT = WIDTH - MARGIN;
  private static final double PANEL_SPLIT = 930;
  private static final double PANEL_PADDING = 16;
  private static final TextStyle TITLE = new TextStyle(Face.BOLD, 26);
  private static final TextStyle VERDICT = new TextStyle(Face.SEMI_BOLD, 15);
  private static final TextStyle PROSE = new TextStyle(Face.REGULAR, 15);

  static Layout of(
      Trace trace,
      @Nullable Verdict verdict,
      String title,
      Narrator narrator,
      Theme theme,
      TextMeasure measure) {
    Sheet sheet = new Sheet(narrator, theme, new Typesetter(measure));
    drawHeading(sheet, trace, title, verdict == null ? RIGHT : drawVerdict(sheet, verdict));
    double y = new Bands(sheet, trace, MARGIN, RIGHT).draw(74);
    y = drawEnding(sheet, trace, y);
    double height = Math.ceil(drawPanels(sheet, trace, y) + MARGIN);
    List<Shape> shapes = new ArrayList<>();
    shapes.add(new Shape.Box(0, 0, WIDTH, height, 0, theme.page(), null, false, Shape.ALWAYS));
    shapes.addAll(sheet.shapes());
    return new Layout(Typesetter.printable(title), height, shapes);
  }

  /**
   * The runtime's lanes, but for those that are no part of the loop and that this run never uses.
   */
  static List<Lane> lanesOf(Trace trace, Set<Lane> used) {
    return trace.lanes().stream()
        .filter(lane -> used.contains(lane) || lane.isPhase() || lane.isShortQueue())
        .toList();
  }

  static boolean isTrouble(Ending ending) {
    return !(ending instanceof Ending.RanDry || ending instanceof Ending.ExitCalled);
  }

  /** Gives the right edge of the room that it leaves. */
  private static double drawVerdict(Sheet sheet, Verdict verdict) {
    String text = sheet.narrator().verdictOfRun(verdict);
    double width = sheet.type().width(text, VERDICT);
    Colour colour =
        verdict.complete() && !verdict.isRace() ? sheet.theme().fixed() : sheet.theme().caution();
    sheet.write(text, VERDICT, colour, new Point(RIGHT - width, 46), width);
    return RIGHT - width - MARGIN;
  }

  private static void drawHeading(Sheet sheet, Trace trace, String title, double right) {
    Theme theme = sheet.theme();
    String modules = sheet.words().text(Phrases.key("picture.modules", trace.moduleSystem()));
    String subtitle = sheet.words().text("picture.subtitle", trace.runtime().product(), modules);
    double subtitleWidth = sheet.type().width(subtitle, PROSE);
    double room = right - MARGIN - subtitleWidth - 18;
    double x = sheet.write(title, TITLE, theme.text(), new Point(MARGIN, 42), room);
    sheet.write(subtitle, PROSE, theme.muted(), new Point(x + 18, 46), subtitleWidth);
  }

  private static double drawEnding(Sheet sheet, Trace trace, double top) {
    Optional<Ending> ending = trace.ending();
    if (ending.isEmpty() || ending.get() instanceof Ending.RanDry) {
      return top;
    }
    Theme theme = sheet.theme();
    Colour colour = isTrouble(ending.get()) ? theme.error() : theme.muted();
    double left = MARGIN + PANEL_PADDING;
    List<Shape> words = new ArrayList<>();
    double x = left;
    double y = top + 21;
    for (Sentence.Fragment fragment : sheet.narrator().ending(trace).fragments()) {
      TextStyle style = fragment.code() ? CODE : PROSE;
      for (String word : fragment.text().split("(?<= )", -1)) {
        String fitted = sheet.type().fit(word, style, RIGHT - PANEL_PADDING - left);
        if (x + sheet.type().width(fitted, style) > RIGHT - PANEL_PADDING) {
          x = left;
          y += CODE_ROW;
        }
        if (!fitted.isBlank()) {
          words.add(sheet.type().set(fitted, style, theme.text(), x, y, Shape.ALWAYS));
        }
        x += sheet.type().width(fitted, style);
      }
    }
    double height = y + 21 - top;
    sheet.add(
        new Shape.Box(
            MARGIN,
            top,
            RIGHT - MARGIN,
            height,
            8,
            theme.tint(colour),
            colour,
            false,
            Shape.ALWAYS));
    words.forEach(sheet::add);
    return top + height + 14;
  }

  private static double drawPanels(Sheet sheet, Trace trace, double top) {
    double outputLeft = PANEL_SPLIT + 14;
    double contents = top + 36;
    double program =
        new ProgramText(sheet, trace)
            .draw(MARGIN + PANEL_PADDING, PANEL_SPLIT - PANEL_PADDING, contents);
    double output =
        new Transcript(sheet, trace)
            .draw(outputLeft + PANEL_PADDING, RIGHT - PANEL_PADDING, contents);
    double height = Math.max(program, output) + 12 - top;
    drawFrame(sheet, "picture.program", new Figures.Place(MARGIN, PANEL_SPLIT, top, height));
    drawFrame(sheet, "picture.output", new Figures.Place(outputLeft, RIGHT, top, height));
    return top + height;
  }

  private static void drawFrame(Sheet sheet, String titleKey, Figures.Place place) {
    double width = place.right() - place.left();
    Theme theme = sheet.theme();
    sheet.add(
        new Shape.Box(
            place.left(),
            place.top(),
            width,
            place.height(),
            10,
            null,
            theme.rule(),
            false,
            Shape.ALWAYS));
    Point at = new Point(place.left() + PANEL_PADDING, place.top() + 20);
    sheet.write(sheet.words().text(titleKey), CAPTION, theme.muted(), at, width);
  }
}
