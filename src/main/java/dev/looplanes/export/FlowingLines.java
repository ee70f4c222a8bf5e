package dev.looplanes.export;

import dev.looplanes.scene.draw.Part;
import java.util.ArrayList;
import java.util.List;

/** Lines that can go on from one column or page to the next: the program, or the output. */
interface FlowingLines {
  int MOST_COLUMNS = 4;

  /** Some of the lines, and the first that comes after them. */
  record Stretch(Part part, int end) {}

  int count();

  /** The width at which the lines do not wrap. */
  double width();

  /** The first line, from the given one on, that no longer fits in so many rows of code. */
  int endOf(int from, double width, int rows);

  Part lines(int from, int to);

  /** How many columns the width has room for. One, if that holds all the lines. */
  default int columnsIn(double width, int rows) {
    int columns = (int) ((width + Grid.BETWEEN_COLUMNS) / (width() + Grid.BETWEEN_COLUMNS));
    return endOf(0, width, rows) == count() ? 1 : Math.max(1, Math.min(MOST_COLUMNS, columns));
  }

  /** As many of the lines between the two as fit. */
  default Stretch stretch(int from, int to, double width, int columns, int rows) {
    List<Part> parts = new ArrayList<>();
    int next = from;
    do {
      int end = Math.max(next + 1, endOf(next, Grid.widthOfColumn(width, columns), rows));
      parts.add(lines(next, Math.min(to, end)));
      next = Math.min(to, end);
    } while (next < to && parts.size() < columns);
    return new Stretch(Grid.columns(parts, columns), next);
  }

  /** How many rows of code a panel of that height holds. */
  static int rowsIn(double height) {
    return (int) ((height - Panels.PANEL_HEIGHT) / PageLayout.CODE_ROW);
  }
}
