package dev.looplanes.timeline;

import dev.looplanes.js.syntax.Highlight;
import dev.looplanes.js.syntax.Highlighter;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Trace;
import java.util.List;

/** The picture's copy of the program: numbered, coloured and wrapped. */
final class ProgramText {
  static final int MOST_ROWS = 120;

  private static final double NUMBERS = 46;

  private final Sheet sheet;
  private final String source;
  private final List<Highlight> highlights;
  private final int blamedLine;
  private int nextHighlight;

  ProgramText(Sheet sheet, Trace trace) {
    this.sheet = sheet;
    this.source = trace.source().text().stripTrailing();
    this.highlights = Highlighter.highlight(source);
    Span blamed = trace.ending().filter(Layout::isTrouble).map(Ending::span).orElse(null);
    this.blamedLine = blamed == null ? 0 : blamed.line();
  }

  /** Gives the y at which it ends. */
  double draw(double left, double right, double top) {
    List<String> lines = source.lines().toList();
    double y = top;
    int offset = 0;
    for (int i = 0; i < lines.size(); i++) {
      if (y - top >= MOST_ROWS * Layout.CODE_ROW) {
        String rest = sheet.words().counted("picture.more-lines", lines.size() - i).text();
        Point at = new Point(left + NUMBERS, y + Layout.CODE_ROW / 2);
        sheet.write(rest, Layout.CAPTION, sheet.theme().muted(), at, right - at.x());
        return y + Layout.CODE_ROW;
      }
      y = drawLine(i + 1, lines.get(i), offset, new Figures.Place(left, right, y, Layout.CODE_ROW));
      offset += lines.get(i).length() + 1;
    }
    return y;
  }

  private double drawLine(int number, String line, int offset, Figures.Place place) {
    Theme theme = sheet.theme();
    double x = place.left() + NUMBERS;
    List<String> rows = sheet.type().wrap(line, Layout.CODE, place.right() - x);
    double height = rows.size() * place.height();
    if (number == blamedLine) {
      double width = place.right() - place.left() + 12;
      sheet.fill(place.left() - 6, place.top(), width, height, 4, theme.tint(theme.error()));
    }
    String numeral = Integer.toString(number);
    Point at = new Point(x - 18 - sheet.type().width(numeral, Layout.CODE), place.middle());
    sheet.write(numeral, Layout.CODE, theme.muted(), at, NUMBERS);
    int start = offset;
    for (int i = 0; i < rows.size(); i++) {
      drawRow(rows.get(i), start, new Point(x, place.middle() + i * place.height()));
      start += rows.get(i).length();
    }
    return place.top() + height;
  }

  private void drawRow(String row, int offset, Point start) {
    double x = start.x();
    for (int from = 0; from < row.length(); ) {
      while (nextHighlight < highlights.size()
          && highlights.get(nextHighlight).end() <= offset + from) {
        nextHighlight++;
      }
      Colour colour = sheet.theme().text();
      int to = row.length();
      if (nextHighlight < highlights.size()) {
        Highlight next = highlights.get(nextHighlight);
        boolean isWithin = next.start() <= offset + from;
        colour = isWithin ? sheet.theme().of(next.style()) : colour;
        to = Math.min(to, (isWithin ? next.end() : next.start()) - offset);
      }
      Point at = new Point(x, start.y());
      x = sheet.write(row.substring(from, to), Layout.CODE, colour, at, Layout.WIDTH);
      from = to;
    }
  }
}
