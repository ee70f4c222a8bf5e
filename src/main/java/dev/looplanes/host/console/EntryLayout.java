package dev.looplanes.host.console;

import java.util.List;

/**
 * Puts an object's entries on one line, in columns, or one to a line.
 *
 * @param levelsInside how far below this object the last object written lies
 */
record EntryLayout(InspectOptions options, int indentation, int levelsInside) {
  private static final int MOST_WITHOUT_COLUMNS = 6;
  private static final int MARGIN = 10;

  String join(ObjectForm shape, List<String> entries, boolean areNumbers) {
    String newLine = "\n" + " ".repeat(indentation);
    if (options.isDense()) {
      return dense(shape, entries, newLine + "  ");
    }
    String open = shape.base().isEmpty() ? shape.open() : shape.base() + " " + shape.open();
    List<String> rows = entries;
    if (options.levelsPerLine() >= 1) {
      if (shape.isList() && entries.size() > MOST_WITHOUT_COLUMNS) {
        rows = new Columns(options, indentation, entries).rows(areNumbers);
      }
      int taken = entries.size() + indentation + shape.open().length() + shape.base().length();
      if (rows.size() == entries.size()
          && levelsInside < options.levelsPerLine()
          && fits(shape, entries, taken + MARGIN)
          && entries.stream().noneMatch(entry -> entry.contains("\n"))) {
        return open + " " + String.join(", ", entries) + " " + shape.close();
      }
    }
    return open
        + newLine
        + "  "
        + String.join("," + newLine + "  ", rows)
        + newLine
        + shape.close();
  }

  private String dense(ObjectForm shape, List<String> entries, String newLine) {
    String open = shape.base().isEmpty() ? shape.open() : shape.open() + " " + shape.base();
    boolean oneLine = fits(shape, entries, 0);
    return open
        + (oneLine || open.length() == 1 ? " " : newLine)
        + String.join(oneLine ? ", " : "," + newLine, entries)
        + " "
        + shape.close();
  }

  private boolean fits(ObjectForm shape, List<String> entries, int taken) {
    long length = (long) taken + entries.size();
    for (String entry : entries) {
      length += (options.colors() ? AnsiColour.strip(entry) : entry).length();
    }
    return length <= options.breakLength() && !shape.base().contains("\n");
  }
}
