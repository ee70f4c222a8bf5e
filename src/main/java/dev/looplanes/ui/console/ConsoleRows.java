package dev.looplanes.ui.console;

import dev.looplanes.trace.Output;
import java.util.Arrays;
import java.util.List;

/**
 * A run's output cut into rows of equal height. Only a count is kept for each write, and only as
 * far as the cursor has been, so a row is found when it is asked for.
 */
final class ConsoleRows {
  static final int MOST_ROWS_OF_A_WRITE = 1000;

  /**
   * One row.
   *
   * @param write the output's index
   * @param first whether the write starts here
   * @param omitted the characters of the write that follow and are not shown, if this is its last
   */
  record Row(Output output, int write, String text, boolean first, int omitted) {}

  private final List<Output> outputs;
  private final int columns;
  private final int[] rowsBefore;
  private int counted;

  ConsoleRows(List<Output> outputs, int columns) {
    this.outputs = outputs;
    this.columns = columns;
    this.rowsBefore = new int[outputs.size() + 1];
  }

  /** How many rows the first so many writes take. */
  int rowsOf(int writes) {
    for (; counted < writes; counted++) {
      String text = outputs.get(counted).text();
      int rows = 1;
      for (int at = next(text, 0); at < text.length() && rows < MOST_ROWS_OF_A_WRITE; rows++) {
        at = next(text, at);
      }
      rowsBefore[counted + 1] = rowsBefore[counted] + rows;
    }
    return rowsBefore[writes];
  }

  Row row(int index) {
    int found = Arrays.binarySearch(rowsBefore, 0, counted + 1, index);
    int write = found < 0 ? -found - 2 : found;
    Output output = outputs.get(write);
    String text = output.text();
    int within = index - rowsBefore[write];
    int start = 0;
    for (int i = 0; i < within; i++) {
      start = next(text, start);
    }
    int end = next(text, start);
    boolean cutOff = within == MOST_ROWS_OF_A_WRITE - 1 && end < text.length();
    return cutOff
        ? new Row(output, write, "", false, text.length() - start)
        : new Row(output, write, text.substring(start, end).replace("\n", ""), within == 0, 0);
  }

  /** Where the next row starts: after a line feed, or else after the last space that fits. */
  private int next(String text, int start) {
    int limit = Math.min(text.length(), start + columns);
    int afterSpace = start;
    for (int i = start; i <= limit && i < text.length(); i++) {
      if (text.charAt(i) == '\n') {
        return i + 1;
      }
      if (text.charAt(i) == ' ' && i < limit) {
        afterSpace = i + 1;
      }
    }
    if (limit == text.length()) {
      return limit;
    }
    if (afterSpace > start + columns / 2) {
      return afterSpace;
    }
    return Character.isLowSurrogate(text.charAt(limit)) ? limit - 1 : limit;
  }
}
