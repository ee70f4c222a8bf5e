package dev.looplanes.ui.debug;

import dev.looplanes.trace.Listing;
import dev.looplanes.trace.snapshot.Expansion;
import dev.looplanes.trace.snapshot.Slot;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A line of the tree of variables.
 *
 * @param path its own; or, for the row that lists more, that of what it lists more of
 * @param slot absent in that row
 * @param leftOut how many more there are to list
 */
record VariableRow(List<String> path, @Nullable Slot slot, int leftOut) {
  static List<VariableRow> allOf(Listing<Slot> variables) {
    List<VariableRow> rows = new ArrayList<>();
    add(variables, List.of(), rows);
    return rows;
  }

  private static void add(Listing<Slot> slots, List<String> parent, List<VariableRow> rows) {
    for (Slot slot : slots.first()) {
      VariableRow row = new VariableRow(Expansion.pathOf(parent, slot.name()), slot, 0);
      rows.add(row);
      if (row.isExpanded()) {
        add(slot.members(), row.path, rows);
      }
    }
    if (slots.total() > slots.first().size()) {
      rows.add(new VariableRow(parent, null, slots.total() - slots.first().size()));
    }
  }

  int depth() {
    return slot == null ? path.size() : path.size() - 1;
  }

  boolean hasMembers() {
    return slot != null && slot.members().total() > 0;
  }

  boolean isExpanded() {
    return slot != null && !slot.members().first().isEmpty();
  }
}
