package dev.looplanes.export;

import static dev.looplanes.export.PrintedText.CAPTION;
import static dev.looplanes.export.PrintedText.CODE;
import static dev.looplanes.export.PrintedText.CODE_ROW;
import static dev.looplanes.export.PrintedText.GREY;
import static dev.looplanes.export.PrintedText.INK;
import static dev.looplanes.export.PrintedText.SMALL;

import dev.looplanes.scene.draw.Face;
import dev.looplanes.scene.draw.Group;
import dev.looplanes.scene.draw.Point;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.draw.TextStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A worksheet's numbered lines for the output: empty, or filled in with each order. */
final class OutputLines {
  static final int MOST_LINES = 60;

  /** Room for handwriting. */
  static final double PITCH = 24;

  /** Of each further order of a race. */
  private static final int MOST_OF_AN_ORDER = 16;

  private static final int FEWEST_LINES = 10;
  private static final int ROUNDING = 5;
  private static final double NUMBERS = 22;
  private static final double BETWEEN = 18;
  private static final TextStyle DIFFERENT = new TextStyle(Face.MONO_BOLD, 12);
  private static final TextStyle CALLBACK = new TextStyle(Face.BOLD, 11);

  private final Sheet sheet;
  private final PrintedText text;
  private final List<Transcription> orders;

  OutputLines(Sheet sheet, List<Transcription> orders) {
    this.sheet = sheet;
    this.text = new PrintedText(sheet);
    this.orders = orders;
  }

  /** A round number with some to spare, since the exact one is often the answer. */
  int count() {
    int longest = orders.stream().mapToInt(Transcription::total).max().orElse(0);
    return Math.min(MOST_LINES, Math.max(FEWEST_LINES, (longest / ROUNDING + 1) * ROUNDING));
  }

  /** The width at which no line of the first order wraps. */
  double width() {
    return NUMBERS + widthOfCallbacks() + widthOfText(orders.get(0));
  }

  private double widthOfText(Transcription order) {
    return order.lines().stream()
        .limit(MOST_LINES)
        .mapToDouble(line -> sheet.type().width(line.text(), CODE))
        .max()
        .orElse(0);
  }

  private double widthOfCallbacks() {
    long highest =
        orders.get(0).lines().stream()
            .limit(MOST_LINES)
            .mapToLong(Transcription.Line::callback)
            .max()
            .orElse(0);
    return sheet.type().width(" #" + highest, CALLBACK) + 4;
  }

  List<Group> empty(double width, double pitch) {
    List<Group> rows = new ArrayList<>();
    for (int line = 0; line < count(); line++) {
      rows.add(ruled(line, new Transcription.Line("", 0), width, pitch));
    }
    if (orders.get(0).total() > MOST_LINES) {
      rows.add(text.line(sheet.words().text("worksheet.stop", MOST_LINES), SMALL, GREY, width));
    }
    return rows;
  }

  /** With the first order, and the callback that printed each line. */
  List<Group> filled(double width) {
    Transcription order = orders.get(0);
    List<Group> rows = new ArrayList<>();
    for (int line = 0; line < Math.min(order.total(), MOST_LINES); line++) {
      rows.add(ruled(line, order.lines().get(line), width, PITCH - 2));
    }
    if (order.total() == 0) {
      rows.add(text.line(sheet.words().text("picture.no-output"), PrintedText.PROSE, INK, width));
    } else if (order.total() > MOST_LINES) {
      rows.add(text.omission(order.total() - MOST_LINES, width));
    }
    return rows;
  }

  private Group ruled(int index, Transcription.Line line, double width, double pitch) {
    List<String> rows = sheet.type().wrap(line.text(), CODE, width - NUMBERS - widthOfCallbacks());
    double height = pitch + (rows.size() - 1) * CODE_ROW;
    double middle = pitch - 10;
    return text.row(
        height,
        () -> {
          draw(index, rows, CODE, new Point(NUMBERS, middle));
          if (line.callback() > 0) {
            text.writeUpTo(width, middle, "#" + line.callback(), CALLBACK, INK);
          }
          text.rule(NUMBERS, width, height);
        });
  }

  private void draw(int index, List<String> rows, TextStyle style, Point start) {
    text.writeUpTo(start.x() - 7, start.y(), Integer.toString(index + 1), SMALL, GREY);
    for (int i = 0; i < rows.size(); i++) {
      text.writeCode(rows.get(i), style, new Point(start.x(), start.y() + i * CODE_ROW));
    }
  }

  /** All but the first, a few abreast. */
  List<Group> otherOrders(double width) {
    double widest = orders.stream().mapToDouble(this::widthOfText).max().orElse(0);
    int abreast = Math.max(2, Math.min(3, (int) (width / (widest + 2 * NUMBERS + BETWEEN))));
    double pitch = (width + BETWEEN) / abreast;
    List<Group> rows = new ArrayList<>();
    for (int from = 1; from < orders.size(); from += abreast) {
      List<Group> columns =
          IntStream.range(from, Math.min(orders.size(), from + abreast))
              .mapToObj(order -> otherOrder(order, pitch - BETWEEN))
              .toList();
      rows.add(
          PrintedText.joined(List.of(PrintedText.gap(6), PrintedText.abreast(columns, pitch))));
    }
    return rows;
  }

  /** A long one is shown from where it parts from the first. */
  private Group otherOrder(int index, double width) {
    Transcription order = orders.get(index);
    Transcription first = orders.get(0);
    int from =
        Math.max(0, Math.min(order.sharedWith(first), order.lines().size() - MOST_OF_AN_ORDER));
    int to = Math.min(order.lines().size(), from + MOST_OF_AN_ORDER);
    List<Group> rows = new ArrayList<>();
    rows.add(
        text.line(sheet.narrator().outcomeHeading(index + 1, order.status()), CAPTION, INK, width));
    if (from > 0) {
      rows.add(text.line(sheet.words().text("worksheet.same-start", from), SMALL, GREY, width));
    }
    double left = Math.max(NUMBERS, sheet.type().width(Integer.toString(to), SMALL) + 8);
    for (int line = from; line < to; line++) {
      int at = line;
      TextStyle style = order.agreesAt(line, first) ? CODE : DIFFERENT;
      List<String> wrapped = twoRows(order.lines().get(line).text(), style, width - left);
      rows.add(
          text.row(
              wrapped.size() * CODE_ROW,
              () -> draw(at, wrapped, style, new Point(left, CODE_ROW / 2))));
    }
    if (order.total() == 0) {
      rows.add(text.line(sheet.words().text("picture.no-output"), SMALL, GREY, width));
    } else if (to < order.total()) {
      rows.add(text.omission(order.total() - to, width));
    }
    return PrintedText.joined(rows);
  }

  /** No more, so that an order always fits on a page. */
  private List<String> twoRows(String line, TextStyle style, double width) {
    String first = sheet.type().wrap(line, style, width).get(0);
    return first.equals(line)
        ? List.of(line)
        : List.of(first, sheet.type().fit(line.substring(first.length()), style, width));
  }
}
