package dev.looplanes.host.console;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Arranges the short entries of a long array in a roughly square block. */
final class Columns {
  private static final String SEPARATOR = ", ";
  private static final int MOST_COLUMNS = 15;
  private static final double CHARACTER_ASPECT = 2.5;

  private final InspectOptions options;
  private final int indentation;
  private final List<String> entries;

  /** Of each entry with its separator. A closing "more items" stays outside the block. */
  private final int[] widths;

  Columns(InspectOptions options, int indentation, List<String> entries) {
    this.options = options;
    this.indentation = indentation;
    this.entries = entries;
    this.widths =
        entries.stream()
            .limit(entries.size() - (entries.size() > options.maxArrayLength() ? 1 : 0))
            .mapToInt(entry -> TextWidth.of(entry) + SEPARATOR.length())
            .toArray();
  }

  List<String> rows(boolean alignRight) {
    int columns = columnCount();
    if (columns <= 1) {
      return entries;
    }
    int[] columnWidths = new int[columns];
    for (int i = 0; i < widths.length; i++) {
      columnWidths[i % columns] = Math.max(columnWidths[i % columns], widths[i]);
    }
    List<String> rows = new ArrayList<>();
    for (int first = 0; first < widths.length; first += columns) {
      int last = Math.min(first + columns, widths.length) - 1;
      StringBuilder row = new StringBuilder();
      for (int i = first; i <= last; i++) {
        String padding = " ".repeat(columnWidths[i - first] - widths[i]);
        row.append(alignRight ? padding : "").append(entries.get(i));
        if (i < last) {
          row.append(SEPARATOR).append(alignRight ? "" : padding);
        }
      }
      rows.add(row.toString());
    }
    rows.addAll(entries.subList(widths.length, entries.size()));
    return rows;
  }

  private int columnCount() {
    double widest = Arrays.stream(widths).max().orElse(0);
    double total = Arrays.stream(widths).asLongStream().sum();
    boolean oneDominates = total / widest <= 5 && widest > 6 + SEPARATOR.length();
    if (oneDominates || widest * 3 + indentation >= options.breakLength()) {
      return 1;
    }
    // The more the widths vary, the narrower a typical cell is taken to be.
    double cell = Math.max(widest - 3 - Math.sqrt(widest - total / entries.size()), 1);
    double square = Math.round(Math.sqrt(CHARACTER_ASPECT * cell * widths.length) / cell);
    double fitting = Math.floor((options.breakLength() - indentation) / widest);
    return (int)
        Math.min(Math.min(square, fitting), Math.min(options.levelsPerLine() * 4, MOST_COLUMNS));
  }
}
