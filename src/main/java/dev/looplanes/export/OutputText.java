package dev.looplanes.export;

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
import dev.looplanes.scene.timeline.StepRange;
import dev.looplanes.trace.Output;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The picture's copy of the output: each line with its callback's number and its lane. Lines count
 * from the first that its steps print.
 */
final class OutputText implements FlowingLines {
  /** So many lines from each end decide how wide the output is. */
  private static final int MEASURED = 120;

  private static final double ROW = 23;
  private static final double TAG_HEIGHT = 19;
  private static final double BETWEEN = 10;

  /** From this width on there is room for tags, however long the lines are. */
  private static final double ROOMY = 400;

  /** From the longest line. Farther off, the eye loses the row. */
  private static final double FARTHEST_TAG = 420;

  private static final TextStyle TAG = new TextStyle(Face.SEMI_BOLD, 12);
  private static final double BADGE = 12;

  /** A line of an output. Only the first is tagged. */
  private record Entry(Output output, String text, int write, boolean isFirst, boolean isMarked) {
    boolean isCaret() {
      return text.stripLeading().startsWith("^");
    }
  }

  private final Sheet sheet;
  private final ShownRun run;
  private final String whyEmpty;
  private final List<Entry> entries;

  /** From the whole run, as is the next, so that its pictures have the same columns. */
  private final double widthOfNumbers;

  private final double widthWithTags;

  /** What is printed during the steps. */
  OutputText(Sheet sheet, ShownRun run, StepRange steps) {
    this.sheet = sheet;
    this.run = run;
    this.whyEmpty =
        steps.first() > 0
            ? "picture.no-output-here"
            : steps.end() < run.whole().end() ? "picture.no-output-yet" : "picture.no-output";
    this.entries = entriesOf(printedBy(steps.first()), printedBy(steps.end()));
    int writes = run.trace().outputs().size();
    List<Entry> sample = new ArrayList<>(ends(entriesOf(0, Math.min(writes, MEASURED))));
    sample.addAll(ends(entriesOf(Math.max(MEASURED, writes - MEASURED), writes)));
    this.widthOfNumbers = BETWEEN + sample.stream().mapToDouble(this::widthOfBadge).max().orElse(0);
    this.widthWithTags =
        widthOfNumbers
            + sample.stream()
                .mapToDouble(entry -> widthOfText(entry) + BETWEEN + widthOfTag(entry))
                .max()
                .orElse(0);
  }

  private int printedBy(int end) {
    return end == 0 ? 0 : run.trace().steps().get(end - 1).state().outputs();
  }

  private List<Entry> entriesOf(int from, int to) {
    List<Entry> lines = new ArrayList<>();
    for (int write = from; write < to; write++) {
      Output output = run.trace().outputs().get(write);
      boolean isMarked = run.write().orElse(-1) == write;
      Iterator<String> texts = (output.plain() + "\n").lines().iterator();
      for (boolean isFirst = true; texts.hasNext(); isFirst = false) {
        lines.add(new Entry(output, texts.next(), write, isFirst, isMarked));
      }
    }
    return lines;
  }

  private static List<Entry> ends(List<Entry> all) {
    return all.size() <= 2 * MEASURED
        ? all
        : Stream.concat(
                all.subList(0, MEASURED).stream(),
                all.subList(all.size() - MEASURED, all.size()).stream())
            .toList();
  }

  @Override
  public int count() {
    return entries.size();
  }

  /** How many of its lines the steps before that one print. */
  int countBefore(int step) {
    int writes = printedBy(step);
    int low = 0;
    int high = entries.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (entries.get(middle).write < writes) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  /** It has no room for tags. */
  @Override
  public double width() {
    return widthOfNumbers
        + ends(entries).stream().mapToDouble(this::widthOfText).max().orElse(0)
        + 1;
  }

  @Override
  public int endOf(int from, double width, int rows) {
    int end = from;
    for (double left = rows * PageLayout.CODE_ROW; end < count(); end++) {
      left -= heightOf(entries.get(end), rowsOf(end, width));
      if (left < 0) {
        break;
      }
    }
    return end;
  }

  @Override
  public Part lines(int from, int to) {
    if (from == to) {
      return new Panels(sheet)
          .note(sheet.words().text(entries.isEmpty() ? whyEmpty : "picture.no-output-here"));
    }
    return place -> {
      double y = place.top();
      for (int line = from; line < to; line++) {
        y = draw(line, new Rect(place.left(), place.right(), y, 0));
      }
      return y;
    };
  }

  /**
   * At most so many lines, and how many that leaves out: the last ones, or else most from the start
   * and a few from the end. The marked write is among them.
   */
  Part lines(int most, boolean onlyTheLast) {
    int fromTheEnd = onlyTheLast ? most : most / 6;
    int[] shown =
        IntStream.range(0, count())
            .filter(
                line ->
                    line < most - fromTheEnd
                        || line >= count() - fromTheEnd
                        || (entries.get(line).isMarked && entries.get(line).isFirst))
            .toArray();
    if (entries.isEmpty()) {
      return lines(0, 0);
    }
    return place -> {
      double y = place.top();
      int drawn = 0;
      for (int line : shown) {
        y = drawOmission(line - drawn, new Rect(place.left(), place.right(), y, 0));
        y = draw(line, new Rect(place.left(), place.right(), y, 0));
        drawn = line + 1;
      }
      return drawOmission(count() - drawn, new Rect(place.left(), place.right(), y, 0));
    };
  }

  /** All the lines, shared out evenly. */
  Part inColumns(int columns) {
    int each = Math.max(1, (count() + columns - 1) / columns);
    List<Part> parts = new ArrayList<>(List.of(lines(0, Math.min(count(), each))));
    for (int from = each; from < count(); from += each) {
      parts.add(lines(from, Math.min(count(), from + each)));
    }
    return Grid.columns(parts, columns);
  }

  private double drawOmission(long count, Rect place) {
    return count == 0
        ? place.top()
        : new Panels(sheet)
            .note(sheet.words().counted("picture.more-lines", count).text())
            .draw(place);
  }

  private double widthOfBadge(Entry entry) {
    return entry.output.number() == 0
        ? 0
        : new NumberBadge(entry.output.number(), BADGE).width(sheet);
  }

  private double widthOfText(Entry entry) {
    return sheet.type().width(entry.text, PageLayout.CODE);
  }

  private double widthOfTag(Entry entry) {
    return sheet.type().width(sheet.narrator().laneTag(entry.output.lane()), TAG) + 18;
  }

  private boolean isTagged(Entry entry, double width) {
    return entry.isFirst && width >= Math.min(ROOMY, widthWithTags);
  }

  private double roomForText(Entry entry, double width) {
    return width - widthOfNumbers - (isTagged(entry, width) ? widthOfTag(entry) + BETWEEN : 0);
  }

  private List<String> rowsOf(int line, double width) {
    Entry entry = entries.get(line);
    // A line that a caret points into must stay in one row, and so must the caret.
    boolean wraps = !entry.isCaret() && !(line + 1 < count() && entries.get(line + 1).isCaret());
    return wraps
        ? sheet.type().wrap(entry.text, PageLayout.CODE, roomForText(entry, width) + 0.01)
        : List.of(entry.text);
  }

  private static double heightOf(Entry entry, List<String> rows) {
    return rows.size() * PageLayout.CODE_ROW + (entry.isFirst ? ROW - PageLayout.CODE_ROW : 0);
  }

  private double draw(int line, Rect place) {
    Palette palette = sheet.palette();
    Entry entry = entries.get(line);
    Output output = entry.output;
    double x = place.left() + widthOfNumbers;
    List<String> rows = rowsOf(line, place.width());
    double height = heightOf(entry, rows);
    if (entry.isMarked) {
      sheet.fill(place.left() - 8, place.top(), place.width() + 16, height, 0, palette.marked());
      sheet.fill(place.left() - 8, place.top(), 2, height, 0, palette.caution());
    }
    double middle = place.top() + ROW / 2;
    Colour lane = palette.of(output.lane());
    if (entry.isFirst && output.number() > 0) {
      Point at = new Point(x - BETWEEN - widthOfBadge(entry), middle);
      new NumberBadge(output.number(), BADGE).draw(sheet, at, lane, palette.page(), Shape.ALWAYS);
    }
    if (isTagged(entry, place.width())) {
      // In a narrow column, a tag at the edge would seem to belong to the next.
      double apart = place.width() < ROOMY ? Grid.BETWEEN_COLUMNS : FARTHEST_TAG;
      double tagWidth = widthOfTag(entry);
      double tagLeft = place.left() + Math.min(place.width(), widthWithTags + apart) - tagWidth;
      sheet.fill(tagLeft, middle - TAG_HEIGHT / 2, tagWidth, TAG_HEIGHT, TAG_HEIGHT / 2, lane);
      String tag = sheet.narrator().laneTag(output.lane());
      sheet.write(tag, TAG, palette.page(), new Point(tagLeft + 9, middle), tagWidth);
    }
    Colour colour = output.channel() == Output.Channel.STDERR ? palette.error() : palette.text();
    for (int i = 0; i < rows.size(); i++) {
      sheet.write(
          rows.get(i),
          PageLayout.CODE,
          colour,
          new Point(x, middle + i * PageLayout.CODE_ROW),
          roomForText(entry, place.width()));
    }
    return place.top() + height;
  }
}
