package dev.looplanes.ui.lanes;

import java.util.List;

/**
 * What one row of the lanes holds.
 *
 * @param chips the first of them, or for the stack the top ones from the top down
 * @param total how many there are in all
 * @param remark what the row is doing, for when it has room to say so
 */
public record Shelf(List<Chip> chips, int total, String remark, boolean active) {
  static final Shelf EMPTY = new Shelf(List.of(), 0, "", false);
}
