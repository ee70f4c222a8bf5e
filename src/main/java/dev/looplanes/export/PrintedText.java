package dev.looplanes.export;

import dev.looplanes.narration.Sentence;
import dev.looplanes.scene.draw.Colour;
import dev.looplanes.scene.draw.Face;
import dev.looplanes.scene.draw.Group;
import dev.looplanes.scene.draw.Point;
import dev.looplanes.scene.draw.Shape;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.draw.TextStyle;
import dev.looplanes.scene.draw.Typesetter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Sets text for paper, in black and grey, as rows between which a page may break. */
final class PrintedText {
  static final Colour INK = new Colour(0x000000);
  static final Colour GREY = new Colour(0x555555);
  static final Colour RULE = new Colour(0x999999);

  static final TextStyle PROSE = new TextStyle(Face.REGULAR, 13);
  static final TextStyle SMALL = new TextStyle(Face.REGULAR, 11);
  static final TextStyle CAPTION = new TextStyle(Face.SEMI_BOLD, 12);
  static final TextStyle CODE = new TextStyle(Face.MONO, 12);
  static final double CODE_ROW = 16;

  /** In characters. A line of code or output is cut here. */
  static final int LONGEST_LINE = 600;

  private static final int MOST_ROWS_OF_PROSE = 80;

  private final Sheet sheet;

  PrintedText(Sheet sheet) {
    this.sheet = sheet;
  }

  static Group gap(double height) {
    return new Group(List.of(), height);
  }

  static double heightOf(List<Group> rows) {
    return rows.stream().mapToDouble(Group::height).sum();
  }

  /** One under the other, as one that no page break parts. */
  static Group joined(List<Group> rows) {
    List<Shape> shapes = new ArrayList<>();
    double y = 0;
    for (Group row : rows) {
      shapes.addAll(row.placed(new Point(0, y), 1).shapes());
      y += row.height();
    }
    return new Group(shapes, y);
  }

  /** Side by side, so far from the start of one to the start of the next. */
  static Group abreast(List<Group> columns, double pitch) {
    List<Shape> shapes = new ArrayList<>();
    for (int i = 0; i < columns.size(); i++) {
      shapes.addAll(columns.get(i).placed(new Point(i * pitch, 0), 1).shapes());
    }
    return new Group(shapes, columns.stream().mapToDouble(Group::height).max().orElse(0));
  }

  /** The heading stays on the page of the first row. */
  static List<Group> headed(Group heading, List<Group> rows) {
    int first = Math.min(1, rows.size());
    Group top = joined(List.of(heading, joined(rows.subList(0, first))));
    return Stream.concat(Stream.of(top), rows.stream().skip(first)).toList();
  }

  /** What the drawing adds to the sheet, as a row of this height. */
  Group row(double height, Runnable drawing) {
    return sheet.aside(
        place -> {
          drawing.run();
          return height;
        },
        0,
        0);
  }

  Group line(String text, TextStyle style, Colour colour, double width) {
    double height = 1.5 * style.size();
    return row(height, () -> sheet.write(text, style, colour, new Point(0, height / 2), width));
  }

  void rule(double left, double right, double y) {
    sheet.add(
        new Shape.Line(List.of(new Point(left, y), new Point(right, y)), RULE, 0.7, Shape.ALWAYS));
  }

  void writeUpTo(double right, double middle, String text, TextStyle style, Colour colour) {
    double width = sheet.type().width(text, style);
    sheet.write(text, style, colour, new Point(right - width, middle), width);
  }

  /** Indents by place and not by spaces, which a fallback font would set at another width. */
  void writeCode(String text, TextStyle style, Point at) {
    String rest = text.stripLeading();
    double indent = sheet.type().width(text.substring(0, text.length() - rest.length()), style);
    sheet.write(
        rest.stripTrailing(), style, INK, new Point(at.x() + indent, at.y()), Double.MAX_VALUE);
  }

  Group omission(long lines, double width) {
    return line(sheet.words().counted("picture.more-lines", lines).text(), SMALL, GREY, width);
  }

  List<Group> paragraph(Sentence sentence, TextStyle style, Colour colour, double width) {
    List<Group> rows = new ArrayList<>();
    for (Sentence line : sentence.lines()) {
      if (!line.fragments().isEmpty()) {
        rows.addAll(wrapped(line, style, colour, width));
      } else if (!rows.isEmpty()) {
        rows.add(gap(0.6 * style.size()));
      }
      if (rows.size() > MOST_ROWS_OF_PROSE) {
        rows.subList(MOST_ROWS_OF_PROSE, rows.size()).clear();
        rows.add(line(sheet.words().text("worksheet.cut"), SMALL, GREY, width));
        break;
      }
    }
    return rows;
  }

  /** It gives up once it has more rows than any prose may have. */
  private List<Group> wrapped(Sentence sentence, TextStyle style, Colour colour, double width) {
    Typesetter type = sheet.type();
    double height = 1.4 * style.size();
    double indent = type.width(sentence.bullet(), style);
    List<Group> rows = new ArrayList<>();
    List<Shape> row = new ArrayList<>();
    double x = 0;
    for (Sentence.Fragment fragment : sentence.fragments()) {
      TextStyle set = fragment.code() ? new TextStyle(Face.MONO, 0.95 * style.size()) : style;
      String rest = fragment.text();
      while (!rest.isEmpty()) {
        if (rows.size() > MOST_ROWS_OF_PROSE) {
          return rows;
        }
        // What follows code is often a comma, which must not be left to start a row.
        double room = width - x - (fragment.code() ? style.size() / 2 : 0);
        int fits = type.fitting(rest, set, room);
        int afterSpace = rest.lastIndexOf(' ', fits) + 1;
        int end =
            fits == rest.length() || (afterSpace == 0 && x <= indent)
                ? Math.max(1, fits)
                : afterSpace;
        String taken = rest.substring(0, end);
        if (!taken.isBlank()) {
          double lead = taken.startsWith(" ") && !row.isEmpty() ? type.width(" ", set) : 0;
          row.add(type.set(taken.strip(), set, colour, x + lead, height / 2, Shape.ALWAYS));
        }
        x += type.width(taken, set);
        rest = rest.substring(end);
        if (!rest.isEmpty()) {
          rows.add(new Group(row, height));
          row = new ArrayList<>();
          x = indent;
        }
      }
    }
    if (!row.isEmpty()) {
      rows.add(new Group(row, height));
    }
    return rows;
  }
}
