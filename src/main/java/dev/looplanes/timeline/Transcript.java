package dev.looplanes.timeline;

import dev.looplanes.trace.Output;
import dev.looplanes.trace.Trace;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalInt;

/** The picture's copy of the output: each line with its callback's number and its lane. */
final class Transcript {
  private static final int FIRST_ROWS = 100;
  private static final int LAST_ROWS = 20;
  private static final double ROW = 26;
  private static final double TAG_HEIGHT = 20;
  private static final TextStyle TAG = new TextStyle(Face.SEMI_BOLD, 12);
  private static final TextStyle NUMBER = new TextStyle(Face.BOLD, 14);
  private static final java.util.regex.Pattern TERMINAL_COLOUR =
      java.util.regex.Pattern.compile("\u001b\\[[0-9;]*m");

  /** A line of an output. Only the first is tagged. */
  private record Entry(Output output, String text, long index, boolean isFirst, boolean isMarked) {}

  private final Sheet sheet;
  private final List<Entry> entries = new ArrayList<>();
  private final Deque<Entry> lastEntries = new ArrayDeque<>();
  private long lines;

  /** The marked write is picked out, and is shown even in the part that is left out. */
  Transcript(Sheet sheet, Trace trace, OptionalInt marked) {
    this.sheet = sheet;
    for (int write = 0; write < trace.outputs().size(); write++) {
      Output output = trace.outputs().get(write);
      boolean isMarked = marked.orElse(-1) == write;
      Iterator<String> texts = (plain(output) + "\n").lines().iterator();
      for (boolean isFirst = true; texts.hasNext(); isFirst = false) {
        keep(new Entry(output, texts.next(), lines++, isFirst, isMarked));
      }
    }
    entries.addAll(lastEntries);
  }

  /** What a terminal would show of it, without the codes that set colours. */
  static String plain(Output output) {
    String text = output.display();
    return text.indexOf('\u001b') < 0 ? text : TERMINAL_COLOUR.matcher(text).replaceAll("");
  }

  private void keep(Entry entry) {
    if (entries.size() < FIRST_ROWS) {
      entries.add(entry);
      return;
    }
    lastEntries.add(entry);
    if (lastEntries.size() > LAST_ROWS) {
      Entry dropped = lastEntries.remove();
      if (dropped.isMarked && dropped.isFirst) {
        entries.add(dropped);
      }
    }
  }

  /** Gives the y at which it ends. */
  double draw(double left, double right, double top) {
    if (entries.isEmpty()) {
      return note(sheet.words().text("picture.no-output"), left, right, top);
    }
    double numbers =
        entries.stream()
            .mapToDouble(entry -> sheet.type().width(numberOf(entry), NUMBER))
            .max()
            .orElse(0);
    double x = left + numbers + 12;
    double y = top;
    long drawn = 0;
    for (Entry entry : entries) {
      if (entry.index > drawn) {
        y =
            note(
                sheet.words().counted("picture.more-lines", entry.index - drawn).text(),
                x,
                right,
                y);
      }
      y = draw(entry, left, x, right, y);
      drawn = entry.index + 1;
    }
    return y;
  }

  private String numberOf(Entry entry) {
    long number = entry.output.number();
    return number == 0 ? "" : sheet.narrator().count(number);
  }

  private double draw(Entry entry, double left, double x, double right, double top) {
    Theme theme = sheet.theme();
    Output output = entry.output;
    String tag = sheet.narrator().laneTag(output.lane());
    double width = sheet.type().width(tag, TAG) + 18;
    double end = entry.isFirst ? right - width - 12 : right;
    List<String> rows = sheet.type().wrap(entry.text, Layout.CODE, end - x);
    double height = rows.size() * Layout.CODE_ROW + (entry.isFirst ? ROW - Layout.CODE_ROW : 0);
    if (entry.isMarked) {
      sheet.fill(left - 8, top, right - left + 16, height, 0, theme.marked());
      sheet.fill(left - 8, top, 2, height, 0, theme.caution());
    }
    if (entry.isFirst) {
      double middle = top + ROW / 2;
      Colour lane = theme.of(output.lane());
      String number = numberOf(entry);
      Point at = new Point(x - 12 - sheet.type().width(number, NUMBER), middle);
      sheet.write(number, NUMBER, lane, at, Layout.WIDTH);
      sheet.fill(right - width, middle - TAG_HEIGHT / 2, width, TAG_HEIGHT, TAG_HEIGHT / 2, lane);
      sheet.write(tag, TAG, theme.page(), new Point(right - width + 9, middle), width);
    }
    Colour colour = output.channel() == Output.Channel.STDERR ? theme.error() : theme.text();
    double y = top;
    for (String row : rows) {
      sheet.write(row, Layout.CODE, colour, new Point(x, y + ROW / 2), end - x);
      y += Layout.CODE_ROW;
    }
    return top + height;
  }

  private double note(String text, double left, double right, double top) {
    Point at = new Point(left, top + ROW / 2);
    sheet.write(text, Layout.CAPTION, sheet.theme().muted(), at, right - left);
    return top + ROW;
  }
}
