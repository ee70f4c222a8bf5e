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
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;

/** The picture's copy of the output: each line with its callback's number and its lane. */
final class OutputText {
  /** So many lines are kept from each end. */
  private static final int KEPT = 120;

  private static final double ROW = 23;
  private static final double TAG_HEIGHT = 19;
  private static final double BETWEEN = 10;

  /** From this width on there is room for tags, however long the lines are. */
  private static final double ROOMY = 400;

  /** From the longest line. Farther off, the eye loses the row. */
  private static final double FARTHEST_TAG = 520;

  private static final TextStyle TAG = new TextStyle(Face.SEMI_BOLD, 12);
  private static final double BADGE = 12;

  /** A line of an output. Only the first is tagged. */
  private record Entry(Output output, String text, long index, boolean isFirst, boolean isMarked) {
    boolean isCaret() {
      return text.stripLeading().startsWith("^");
    }
  }

  private final Sheet sheet;
  private final String whyEmpty;
  private final List<Entry> entries = new ArrayList<>();
  private final Deque<Entry> lastEntries = new ArrayDeque<>();
  private long lines;

  /** What is printed during the steps. The marked write is shown even where others are left out. */
  OutputText(Sheet sheet, ShownRun run, StepRange steps) {
    this.sheet = sheet;
    this.whyEmpty =
        steps.first() > 0
            ? "picture.no-output-here"
            : steps.end() < run.whole().end() ? "picture.no-output-yet" : "picture.no-output";
    List<Output> outputs = run.trace().outputs();
    int from = steps.first() == 0 ? 0 : printedBy(run, steps.first());
    int to = printedBy(run, steps.end());
    for (int write = from; write < to; write++) {
      Output output = outputs.get(write);
      boolean isMarked = run.write().orElse(-1) == write;
      Iterator<String> texts = (output.plain() + "\n").lines().iterator();
      for (boolean isFirst = true; texts.hasNext(); isFirst = false) {
        keep(new Entry(output, texts.next(), lines++, isFirst, isMarked));
      }
    }
    entries.addAll(lastEntries);
  }

  private static int printedBy(ShownRun run, int end) {
    return run.trace().steps().get(end - 1).state().outputs();
  }

  private void keep(Entry entry) {
    if (entries.size() < KEPT) {
      entries.add(entry);
      return;
    }
    lastEntries.add(entry);
    if (lastEntries.size() > KEPT) {
      Entry dropped = lastEntries.remove();
      if (dropped.isMarked && dropped.isFirst) {
        entries.add(dropped);
      }
    }
  }

  /** The width at which no line wraps, with no room for tags. */
  double width() {
    return widthOfNumbers() + entries.stream().mapToDouble(this::widthOfText).max().orElse(0) + 1;
  }

  /** At most so many lines: the last ones, or else most from the start and a few from the end. */
  Part lines(int most, boolean onlyTheLast) {
    int fromTheEnd = onlyTheLast ? most : most / 6;
    List<Entry> shown =
        entries.stream()
            .filter(
                entry ->
                    entry.index < most - fromTheEnd
                        || entry.index >= lines - fromTheEnd
                        || (entry.isMarked && entry.isFirst))
            .toList();
    if (shown.isEmpty()) {
      return new Panels(sheet).note(sheet.words().text(whyEmpty));
    }
    return place -> {
      double right = place.left() + Math.min(place.width(), width() + FARTHEST_TAG);
      return draw(shown, new Rect(place.left(), right, place.top(), 0));
    };
  }

  private double draw(List<Entry> shown, Rect place) {
    double x = place.left() + widthOfNumbers();
    boolean hasTags =
        place.width() >= ROOMY
            || shown.stream()
                .allMatch(
                    entry -> x + widthOfText(entry) + BETWEEN + widthOfTag(entry) <= place.right());
    double y = place.top();
    long drawn = 0;
    for (int i = 0; i < shown.size(); i++) {
      Entry entry = shown.get(i);
      // A line that a caret points into must stay in one row, and so must the caret.
      boolean wraps = shown.stream().skip(i).limit(2).noneMatch(Entry::isCaret);
      y = drawOmission(entry.index - drawn, new Rect(place.left(), place.right(), y, 0));
      y = draw(entry, x, hasTags, wraps, new Rect(place.left(), place.right(), y, 0));
      drawn = entry.index + 1;
    }
    return drawOmission(lines - drawn, new Rect(place.left(), place.right(), y, 0));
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

  private double widthOfNumbers() {
    return BETWEEN + entries.stream().mapToDouble(this::widthOfBadge).max().orElse(0);
  }

  private double widthOfText(Entry entry) {
    return sheet.type().width(entry.text, PageLayout.CODE);
  }

  private double widthOfTag(Entry entry) {
    return sheet.type().width(sheet.narrator().laneTag(entry.output.lane()), TAG) + 18;
  }

  private double draw(Entry entry, double x, boolean hasTags, boolean wraps, Rect place) {
    Palette palette = sheet.palette();
    Output output = entry.output;
    double tagWidth = widthOfTag(entry);
    double tagLeft = place.right() - tagWidth;
    boolean isTagged = hasTags && entry.isFirst;
    double end = isTagged ? tagLeft - BETWEEN : place.right();
    List<String> rows =
        wraps
            ? sheet.type().wrap(entry.text, PageLayout.CODE, end - x + 0.01)
            : List.of(entry.text);
    double height =
        rows.size() * PageLayout.CODE_ROW + (entry.isFirst ? ROW - PageLayout.CODE_ROW : 0);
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
    if (isTagged) {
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
          end - x);
    }
    return place.top() + height;
  }
}
