package dev.looplanes.timeline;

import dev.looplanes.trace.Output;
import dev.looplanes.trace.Trace;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;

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
  private record Entry(Output output, String text, boolean isFirst) {}

  private final Sheet sheet;
  private final List<Entry> entries = new ArrayList<>();
  private final Deque<Entry> lastEntries = new ArrayDeque<>();
  private long omitted;

  Transcript(Sheet sheet, Trace trace) {
    this.sheet = sheet;
    for (Output output : trace.outputs()) {
      Iterator<String> lines = (plain(output) + "\n").lines().iterator();
      for (boolean isFirst = true; lines.hasNext(); isFirst = false) {
        keep(new Entry(output, lines.next(), isFirst));
      }
    }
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
      lastEntries.remove();
      omitted++;
    }
  }

  /** Gives the y at which it ends. */
  double draw(double left, double right, double top) {
    if (entries.isEmpty()) {
      return note(sheet.words().text("picture.no-output"), left, right, top);
    }
    double numbers =
        Stream.concat(entries.stream(), lastEntries.stream())
            .mapToDouble(entry -> sheet.type().width(numberOf(entry), NUMBER))
            .max()
            .orElse(0);
    double x = left + numbers + 12;
    double y = top;
    for (Entry entry : entries) {
      y = draw(entry, x, right, y);
    }
    if (omitted > 0) {
      y = note(sheet.words().counted("picture.more-lines", omitted).text(), x, right, y);
    }
    for (Entry entry : lastEntries) {
      y = draw(entry, x, right, y);
    }
    return y;
  }

  private String numberOf(Entry entry) {
    long number = entry.output.number();
    return number == 0 ? "" : sheet.narrator().count(number);
  }

  private double draw(Entry entry, double x, double right, double top) {
    Theme theme = sheet.theme();
    Output output = entry.output;
    double end = right;
    if (entry.isFirst) {
      double middle = top + ROW / 2;
      Colour lane = theme.of(output.lane());
      String number = numberOf(entry);
      Point at = new Point(x - 12 - sheet.type().width(number, NUMBER), middle);
      sheet.write(number, NUMBER, lane, at, Layout.WIDTH);
      String tag = sheet.narrator().laneTag(output.lane());
      double width = sheet.type().width(tag, TAG) + 18;
      sheet.fill(right - width, middle - TAG_HEIGHT / 2, width, TAG_HEIGHT, TAG_HEIGHT / 2, lane);
      sheet.write(tag, TAG, theme.page(), new Point(right - width + 9, middle), width);
      end -= width + 12;
    }
    Colour colour = output.channel() == Output.Channel.STDERR ? theme.error() : theme.text();
    double y = top;
    for (String row : sheet.type().wrap(entry.text, Layout.CODE, end - x)) {
      sheet.write(row, Layout.CODE, colour, new Point(x, y + ROW / 2), end - x);
      y += Layout.CODE_ROW;
    }
    return y + (entry.isFirst ? ROW - Layout.CODE_ROW : 0);
  }

  private double note(String text, double left, double right, double top) {
    Point at = new Point(left, top + ROW / 2);
    sheet.write(text, Layout.CAPTION, sheet.theme().muted(), at, right - left);
    return top + ROW;
  }
}
