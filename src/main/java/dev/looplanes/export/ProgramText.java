package dev.looplanes.export;

import static java.util.Objects.requireNonNull;

import dev.looplanes.analysis.edit.Edit;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.syntax.lexer.Highlight;
import dev.looplanes.js.syntax.lexer.Highlighter;
import dev.looplanes.scene.draw.Colour;
import dev.looplanes.scene.draw.Face;
import dev.looplanes.scene.draw.NumberBadge;
import dev.looplanes.scene.draw.Palette;
import dev.looplanes.scene.draw.Part;
import dev.looplanes.scene.draw.Point;
import dev.looplanes.scene.draw.Rect;
import dev.looplanes.scene.draw.Shape;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.draw.TextStyle;
import dev.looplanes.scene.timeline.Bar;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Task;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The picture's copy of the program: numbered, coloured and wrapped. Lines count from 0, through
 * all the files.
 */
final class ProgramText implements FlowingLines {
  /** No more lines fit on a slide beside a timeline. */
  static final int MOST_ON_A_SLIDE = 40;

  private static final int MOST_TAGS = 3;
  private static final int MOST_MEASURED = 500;
  private static final double BADGE = 12;
  private static final String MORE = "…";
  private static final double AFTER_NUMBERS = 14;
  private static final double SIGN = 12;
  private static final TextStyle FILE_NAME = new TextStyle(Face.BOLD, 15);

  /** A line of one of the files. */
  private record Address(String file, int line) {}

  private final Sheet sheet;
  private final List<CodeLine> lines;
  private final Map<Source, List<Highlight>> highlightsByFile = new HashMap<>();
  private final Map<Address, List<Bar>> callbacks = new HashMap<>();
  private final int marked;
  private final Colour markedGround;
  private final double signs;
  private final double numbers;
  private final boolean showsTags;

  /**
   * The line that handed over one of these callbacks is tagged with its number. A question leaves
   * the room of a tag empty, so that its lines break as its answer's do.
   */
  static ProgramText of(Sheet sheet, Subject subject, List<Bar> tagged) {
    return subject.edit() != null
        ? ofChanges(sheet, subject, CodeLine.WHOLE)
        : new ProgramText(sheet, subject, CodeLine.of(subject.first().trace().files()), tagged);
  }

  /** As {@link #of}, but only the changes of an edit to a program that is too long for a slide. */
  static ProgramText ofSlides(Sheet sheet, Subject subject, List<Bar> tagged) {
    ProgramText whole = of(sheet, subject, tagged);
    Edit edit = subject.edit();
    return edit != null && !edit.diff().isUnchanged() && whole.count() > MOST_ON_A_SLIDE
        ? ofChanges(sheet, subject, 1)
        : whole;
  }

  /** What the subject's edit changed, with so many lines around each change. */
  static ProgramText ofChanges(Sheet sheet, Subject subject, int context) {
    return new ProgramText(
        sheet, subject, CodeLine.of(requireNonNull(subject.edit()).diff(), context), List.of());
  }

  private ProgramText(Sheet sheet, Subject subject, List<CodeLine> lines, List<Bar> tagged) {
    this.sheet = sheet;
    this.lines = lines;
    this.showsTags = !subject.isQuestion();
    for (Bar bar : tagged) {
      Task task = bar.task();
      if (task != null && task.isProgramCode() && bar.number() > 0) {
        Span origin = task.origin() != null ? task.origin() : requireNonNull(task.code());
        callbacks
            .computeIfAbsent(new Address(origin.file(), origin.line()), line -> new ArrayList<>())
            .add(bar);
      }
    }
    ShownRun run = subject.first();
    Span blamed =
        run.trace()
            .ending()
            .filter(
                ending -> run.reachesTheEnd() && subject.edit() == null && !subject.isQuestion())
            .filter(PageLayout::isTrouble)
            .map(Ending::span)
            .orElse(null);
    Span span = blamed == null && subject.isStill() ? run.lastStep().span() : blamed;
    Palette palette = sheet.palette();
    this.marked =
        IntStream.range(0, lines.size())
            .filter(line -> span != null && lines.get(line).holdsTheStartOf(span))
            .findFirst()
            .orElse(-1);
    this.markedGround = blamed == null ? palette.marked() : palette.tint(palette.error());
    this.signs = lines.stream().anyMatch(CodeLine::isChanged) ? SIGN : 0;
    int highest = lines.stream().mapToInt(CodeLine::number).max().orElse(0);
    this.numbers =
        sheet.type().width(Integer.toString(highest), PageLayout.CODE) + AFTER_NUMBERS + signs;
  }

  @Override
  public int count() {
    return lines.size();
  }

  private String textOf(int line) {
    return lines.get(line).text();
  }

  private boolean namesAFile(int line) {
    return lines.get(line).kind() == CodeLine.Kind.FILE_NAME;
  }

  @Override
  public double width() {
    return width(0, Math.min(count(), MOST_MEASURED));
  }

  /** The width at which none of these lines wraps. */
  double width(int from, int to) {
    return numbers
        + 1
        + IntStream.range(from, to)
            .mapToDouble(
                line -> sheet.type().width(textOf(line), PageLayout.CODE) + widthOfTags(line))
            .max()
            .orElse(0);
  }

  @Override
  public int endOf(int from, double width, int rows) {
    int end = from;
    for (double left = startsWithinAFile(from) && rows > 1 ? rows - 1 : rows;
        end < count();
        end++) {
      left -= textOf(end).isBlank() ? 0.5 : rowsOf(end, width).size();
      if (left < 0) {
        break;
      }
    }
    // A file's name stays with its first line.
    return end < count() && end > from + 1 && namesAFile(end - 1) ? end - 1 : end;
  }

  /** Where a second column would best begin: near the middle and outside any block. Or else 0. */
  int middle() {
    return IntStream.range(1, count())
        .filter(line -> textOf(line).matches("[^\\s})\\]].*") && !namesAFile(line - 1))
        .boxed()
        .min(
            Comparator.comparingInt(
                line -> Math.abs(2 * line - count()) - (namesAFile(line) ? count() / 4 : 0)))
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
  @Override
  public Part lines(int from, int to) {
    return place -> {
      double y = place.top();
      if (from < to && startsWithinAFile(from)) {
        y =
            drawName(
                lines.get(from), new Rect(place.left(), place.right(), y, PageLayout.CODE_ROW));
      }
      for (int line = from; line < to; line++) {
        Rect row = new Rect(place.left(), place.right(), y, PageLayout.CODE_ROW);
        y =
            switch (lines.get(line).kind()) {
              case FILE_NAME -> drawName(lines.get(line), row);
              case GAP -> drawGap(row);
              case PLAIN, REMOVED, ADDED ->
                  textOf(line).isBlank() ? y + PageLayout.CODE_ROW / 2 : drawLine(line, row);
            };
      }
      return y;
    };
  }

  /** Then the file is named again, so that no line is taken for another file's. */
  private boolean startsWithinAFile(int line) {
    return line < count() && namesAFile(0) && !namesAFile(line);
  }

  private double drawName(CodeLine line, Rect row) {
    Palette palette = sheet.palette();
    sheet.fill(row.left() - 6, row.top(), row.width() + 12, row.height(), 4, palette.stripe());
    sheet.write(
        line.file().fileName(),
        FILE_NAME,
        palette.text(),
        new Point(row.left(), row.middle()),
        row.width());
    return row.bottom();
  }

  private double drawGap(Rect row) {
    sheet.fill(row.left(), row.top() + row.height() / 4, row.width(), 1, 0, sheet.palette().rule());
    return row.top() + row.height() / 2;
  }

  private void drawChange(CodeLine line, Rect place) {
    Palette palette = sheet.palette();
    boolean isAdded = line.kind() == CodeLine.Kind.ADDED;
    Colour colour = isAdded ? palette.fixed() : palette.error();
    sheet.fill(
        place.left() - 6, place.top(), place.width() + 12, place.height(), 0, palette.tint(colour));
    Point at = new Point(place.left() + numbers - SIGN - 4, place.top() + PageLayout.CODE_ROW / 2);
    sheet.write(isAdded ? "+" : "−", PageLayout.CODE, colour, at, SIGN);
  }

  private List<String> rowsOf(int line, double width) {
    return sheet.type().wrap(textOf(line), PageLayout.CODE, width - numbers - widthOfTags(line));
  }

  private double drawLine(int line, Rect place) {
    double x = place.left() + numbers;
    List<String> rows = rowsOf(line, place.width());
    double height = rows.size() * place.height();
    if (line == marked) {
      sheet.fill(place.left() - 6, place.top(), place.width() + 12, height, 4, markedGround);
      sheet.fill(place.left() - 6, place.top(), 3, height, 0, sheet.palette().muted());
    }
    CodeLine code = lines.get(line);
    if (code.isChanged()) {
      drawChange(code, new Rect(place.left(), place.right(), place.top(), height));
    }
    String numeral = Integer.toString(code.number());
    Point at =
        new Point(
            x - AFTER_NUMBERS - signs - sheet.type().width(numeral, PageLayout.CODE),
            place.middle());
    sheet.write(numeral, PageLayout.CODE, sheet.palette().muted(), at, numbers);
    int last = rows.size() - 1;
    drawTags(
        line,
        new Point(
            x + sheet.type().width(rows.get(last), PageLayout.CODE),
            place.middle() + last * place.height()));
    int start = code.offset();
    List<Highlight> colours =
        highlightsByFile.computeIfAbsent(code.file(), file -> Highlighter.highlight(file.text()));
    for (int i = 0; i < rows.size(); i++) {
      drawRow(rows.get(i), start, colours, new Point(x, place.middle() + i * place.height()));
      start += rows.get(i).length();
    }
    return place.top() + height;
  }

  private List<Bar> handedOverOn(int line) {
    CodeLine code = lines.get(line);
    return callbacks.getOrDefault(new Address(code.file().fileName(), code.number()), List.of());
  }

  /** The last place is kept for saying that there are more. */
  private List<Bar> taggedOn(int line) {
    List<Bar> bars = handedOverOn(line);
    return bars.size() > MOST_TAGS ? bars.subList(0, MOST_TAGS - 1) : bars;
  }

  private String moreOn(int line) {
    return handedOverOn(line).size() > MOST_TAGS ? MORE : "";
  }

  private double widthOfTags(int line) {
    return taggedOn(line).stream()
            .mapToDouble(bar -> new NumberBadge(bar.number(), BADGE).width(sheet) + 4)
            .sum()
        + (moreOn(line).isEmpty() ? 0 : sheet.type().width(MORE, PageLayout.CODE) + 4);
  }

  private void drawTags(int line, Point after) {
    if (!showsTags) {
      return;
    }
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

  private void drawRow(String row, int offset, List<Highlight> highlights, Point start) {
    Highlight probe = new Highlight(offset, offset, Highlight.Style.CALL);
    int found =
        Collections.binarySearch(highlights, probe, Comparator.comparingInt(Highlight::end));
    int nextHighlight = found < 0 ? -found - 1 : found;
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
