package dev.looplanes.export;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.syntax.lexer.Highlight;
import dev.looplanes.js.syntax.lexer.Highlighter;
import dev.looplanes.scene.draw.Colour;
import dev.looplanes.scene.draw.NumberBadge;
import dev.looplanes.scene.draw.Palette;
import dev.looplanes.scene.draw.Part;
import dev.looplanes.scene.draw.Point;
import dev.looplanes.scene.draw.Rect;
import dev.looplanes.scene.draw.Shape;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.timeline.Bar;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Task;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The picture's copy of the program: numbered, coloured and wrapped. Lines count from 0. */
final class ProgramText {
  private static final int MOST_TAGS = 3;
  private static final double BADGE = 12;
  private static final String MORE = "…";

  private final Sheet sheet;
  private final List<String> lines;
  private final int[] offsets;
  private final List<Highlight> highlights;
  private final Map<Integer, List<Bar>> callbacks = new HashMap<>();
  private final int marked;
  private final Colour markedGround;
  private final double numbers;
  private int nextHighlight;

  /** The line that handed over one of these callbacks is tagged with its number. */
  ProgramText(Sheet sheet, Subject subject, List<Bar> tagged) {
    this.sheet = sheet;
    ShownRun run = subject.first();
    String source = run.trace().source().text().stripTrailing();
    this.lines = source.lines().toList();
    this.offsets = new int[lines.size() + 1];
    for (int i = 0; i < lines.size(); i++) {
      offsets[i + 1] = offsets[i] + lines.get(i).length() + 1;
    }
    this.highlights = Highlighter.highlight(source);
    for (Bar bar : tagged) {
      Task task = bar.task();
      if (task != null && task.isProgramCode() && bar.number() > 0) {
        callbacks.computeIfAbsent(task.line() - 1, line -> new ArrayList<>()).add(bar);
      }
    }
    Span blamed =
        run.trace()
            .ending()
            .filter(ending -> run.reachesTheEnd())
            .filter(PageLayout::isTrouble)
            .map(Ending::span)
            .orElse(null);
    Span span = blamed == null && subject.isStill() ? run.lastStep().span() : blamed;
    Palette palette = sheet.palette();
    this.marked = span == null ? -1 : span.line() - 1;
    this.markedGround = blamed == null ? palette.marked() : palette.tint(palette.error());
    this.numbers = sheet.type().width(Integer.toString(lines.size()), PageLayout.CODE) + 14;
  }

  int count() {
    return lines.size();
  }

  /** The width at which none of these lines wraps. */
  double width(int from, int to) {
    return numbers
        + 1
        + IntStream.range(from, to)
            .mapToDouble(
                line -> sheet.type().width(lines.get(line), PageLayout.CODE) + widthOfTags(line))
            .max()
            .orElse(0);
  }

  /** The first line, from the given one on, that no longer fits in so many rows. */
  int endOf(int from, double width, int rows) {
    int end = from;
    for (int left = rows; end < count(); end++) {
      left -= rowsOf(end, width).size();
      if (left < 0) {
        break;
      }
    }
    return end;
  }

  /** Where a second column would best begin: near the middle and outside any block. Or else 0. */
  int middle() {
    return IntStream.range(1, count())
        .filter(line -> lines.get(line).matches("[^\\s})\\]].*"))
        .boxed()
        .min(Comparator.comparingInt(line -> Math.abs(2 * line - count())))
        .orElse(0);
  }

  /** As many lines as fit in so many rows, around the marked one, and how many that leaves out. */
  Part excerpt(int rows) {
    return place -> {
      int from = 0;
      while (from < marked && endOf(from, place.width(), rows) < Math.min(count(), marked + 3)) {
        from = Math.max(from + 1, marked - rows);
      }
      int to = endOf(from, place.width(), rows);
      return withRest(lines(from, to), count() - (to - from)).draw(place);
    };
  }

  Part withRest(Part shown, int rest) {
    return rest == 0
        ? shown
        : new Grid(sheet)
            .stack(
                shown,
                new Panels(sheet).note(sheet.words().counted("picture.more-lines", rest).text()));
  }

  /** A blank line takes half a row, and has no number. */
  Part lines(int from, int to) {
    return place -> {
      nextHighlight = 0;
      double y = place.top();
      for (int line = from; line < to; line++) {
        y =
            lines.get(line).isBlank()
                ? y + PageLayout.CODE_ROW / 2
                : drawLine(line, new Rect(place.left(), place.right(), y, PageLayout.CODE_ROW));
      }
      return y;
    };
  }

  private List<String> rowsOf(int line, double width) {
    return sheet.type().wrap(lines.get(line), PageLayout.CODE, width - numbers - widthOfTags(line));
  }

  private double drawLine(int line, Rect place) {
    double x = place.left() + numbers;
    List<String> rows = rowsOf(line, place.width());
    double height = rows.size() * place.height();
    if (line == marked) {
      sheet.fill(place.left() - 6, place.top(), place.width() + 12, height, 4, markedGround);
      sheet.fill(place.left() - 6, place.top(), 3, height, 0, sheet.palette().muted());
    }
    String numeral = Integer.toString(line + 1);
    Point at = new Point(x - 14 - sheet.type().width(numeral, PageLayout.CODE), place.middle());
    sheet.write(numeral, PageLayout.CODE, sheet.palette().muted(), at, numbers);
    int last = rows.size() - 1;
    drawTags(
        line,
        new Point(
            x + sheet.type().width(rows.get(last), PageLayout.CODE),
            place.middle() + last * place.height()));
    int start = offsets[line];
    for (int i = 0; i < rows.size(); i++) {
      drawRow(rows.get(i), start, new Point(x, place.middle() + i * place.height()));
      start += rows.get(i).length();
    }
    return place.top() + height;
  }

  /** The last place is kept for saying that there are more. */
  private List<Bar> taggedOn(int line) {
    List<Bar> bars = callbacks.getOrDefault(line, List.of());
    return bars.size() > MOST_TAGS ? bars.subList(0, MOST_TAGS - 1) : bars;
  }

  private String moreOn(int line) {
    return callbacks.getOrDefault(line, List.of()).size() > MOST_TAGS ? MORE : "";
  }

  private double widthOfTags(int line) {
    return taggedOn(line).stream()
            .mapToDouble(bar -> new NumberBadge(bar.number(), BADGE).width(sheet) + 4)
            .sum()
        + (moreOn(line).isEmpty() ? 0 : sheet.type().width(MORE, PageLayout.CODE) + 4);
  }

  private void drawTags(int line, Point after) {
    Palette palette = sheet.palette();
    double x = after.x() + 6;
    for (Bar bar : taggedOn(line)) {
      x =
          3
              + new NumberBadge(bar.number(), BADGE)
                  .draw(
                      sheet,
                      new Point(x, after.y()),
                      palette.of(bar.lane()),
                      palette.page(),
                      Shape.ALWAYS);
    }
    sheet.write(
        moreOn(line), PageLayout.CODE, palette.muted(), new Point(x, after.y()), Double.MAX_VALUE);
  }

  private void drawRow(String row, int offset, Point start) {
    double x = start.x();
    for (int from = 0; from < row.length(); ) {
      while (nextHighlight < highlights.size()
          && highlights.get(nextHighlight).end() <= offset + from) {
        nextHighlight++;
      }
      Colour colour = sheet.palette().text();
      int to = row.length();
      if (nextHighlight < highlights.size()) {
        Highlight next = highlights.get(nextHighlight);
        boolean isWithin = next.start() <= offset + from;
        colour = isWithin ? sheet.palette().of(next.style()) : colour;
        to = Math.min(to, (isWithin ? next.end() : next.start()) - offset);
      }
      Point at = new Point(x, start.y());
      x = sheet.write(row.substring(from, to), PageLayout.CODE, colour, at, Double.MAX_VALUE);
      from = to;
    }
  }
}
