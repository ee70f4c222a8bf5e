package dev.looplanes.timeline;

import dev.looplanes.narration.Contrast;
import dev.looplanes.narration.Sentence;
import dev.looplanes.trace.Comparison;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What pictures have around their timelines: headings, banners and framed panels. */
final class Furniture {
  static final double LEFT = 28;
  static final double RIGHT = Layout.WIDTH - LEFT;
  static final double GAP = 14;

  private static final double PADDING = 16;
  private static final TextStyle TITLE = new TextStyle(Face.BOLD, 26);
  private static final TextStyle VERDICT = new TextStyle(Face.SEMI_BOLD, 15);
  private static final TextStyle PROSE = new TextStyle(Face.REGULAR, 15);
  private static final double ENDING_SIZE = 15;
  private static final double CONTRAST_SIZE = 18;

  /** Draws between two edges from a top, and gives the y at which it ends. */
  interface Contents {
    double draw(double left, double right, double top);
  }

  record Panel(String caption, double width, Contents contents) {}

  private final Sheet sheet;
  private final Theme theme;

  Furniture(Sheet sheet) {
    this.sheet = sheet;
    this.theme = sheet.theme();
  }

  void drawTitle(String title, String subtitle, @Nullable Verdict verdict) {
    drawHeading(title, TITLE, subtitle, verdict, 42);
  }

  void drawHeading(
      String title, TextStyle style, String subtitle, @Nullable Verdict verdict, double middle) {
    double small = middle + 0.36 * (style.size() - PROSE.size());
    double right = verdict == null ? RIGHT : drawVerdict(verdict, small);
    double subtitleWidth = sheet.type().width(subtitle, PROSE);
    double x =
        sheet.write(
            title, style, theme.text(), new Point(LEFT, middle), right - LEFT - subtitleWidth - 18);
    sheet.write(subtitle, PROSE, theme.muted(), new Point(x + 18, small), subtitleWidth);
  }

  /** Gives the right edge of the room that it leaves. */
  private double drawVerdict(Verdict verdict, double middle) {
    String text = sheet.narrator().verdictOfRun(verdict);
    double width = sheet.type().width(text, VERDICT);
    Colour colour = verdict.isFixed() ? theme.fixed() : theme.caution();
    sheet.write(text, VERDICT, colour, new Point(RIGHT - width, middle), width);
    return RIGHT - width - LEFT;
  }

  /** Nothing for a run that simply ran dry. Gives the y for what follows, as the next two do. */
  double drawEnding(Trace trace, double top) {
    Optional<Ending> ending = trace.ending();
    if (ending.isEmpty() || ending.get() instanceof Ending.RanDry) {
      return top;
    }
    Colour colour = Layout.isTrouble(ending.get()) ? theme.error() : theme.muted();
    return drawBanner(
        "", sheet.narrator().ending(trace), ENDING_SIZE, colour, theme.tint(colour), top);
  }

  double drawContrast(Comparison comparison, double top) {
    Contrast contrast = new Contrast(sheet.narrator(), comparison);
    boolean differs = comparison.parting() != null;
    return drawBanner(
        contrast.lead(),
        contrast.sentence(),
        CONTRAST_SIZE,
        differs ? theme.caution() : theme.muted(),
        differs ? theme.marked() : theme.stripe(),
        top);
  }

  private double drawBanner(
      String lead, Sentence sentence, double size, Colour colour, Colour ground, double top) {
    Typesetter type = sheet.type();
    List<Shape> words = new ArrayList<>();
    double left = LEFT + PADDING;
    double y = top + 1.4 * size;
    if (!lead.isEmpty()) {
      Shape.Text heading =
          type.set(lead, new TextStyle(Face.BOLD, size), colour, left, y, Shape.ALWAYS);
      words.add(heading);
      left = heading.right() + PADDING;
    }
    double x = left;
    for (Sentence.Fragment fragment : sentence.fragments()) {
      TextStyle style = new TextStyle(fragment.code() ? Face.MONO : Face.REGULAR, size);
      for (String word : fragment.text().split("(?<= )", -1)) {
        String fitted = type.fit(word, style, RIGHT - PADDING - left);
        if (x + type.width(fitted, style) > RIGHT - PADDING) {
          x = left;
          y += 1.53 * size;
        }
        if (!fitted.isBlank()) {
          words.add(type.set(fitted, style, theme.text(), x, y, Shape.ALWAYS));
        }
        x += type.width(fitted, style);
      }
    }
    double height = y + 1.4 * size - top;
    sheet.add(
        new Shape.Box(LEFT, top, RIGHT - LEFT, height, 8, ground, colour, false, Shape.ALWAYS));
    words.forEach(sheet::add);
    return top + height + GAP;
  }

  /** Side by side and equally tall. Gives the y at which they end. */
  double drawPanels(double top, List<Panel> panels) {
    double bottom = top;
    double left = LEFT;
    for (Panel panel : panels) {
      sheet.write(
          panel.caption,
          Layout.CAPTION,
          theme.muted(),
          new Point(left + PADDING, top + 20),
          panel.width - 2 * PADDING);
      bottom =
          Math.max(
              bottom,
              panel.contents.draw(left + PADDING, left + panel.width - PADDING, top + 36) + 12);
      left += panel.width + GAP;
    }
    left = LEFT;
    for (Panel panel : panels) {
      sheet.add(
          new Shape.Box(
              left, top, panel.width, bottom - top, 10, null, theme.rule(), false, Shape.ALWAYS));
      left += panel.width + GAP;
    }
    return bottom;
  }

  Panel program(Trace trace, double width) {
    return new Panel(
        sheet.words().text("picture.program"), width, new ProgramText(sheet, trace)::draw);
  }
}
