package dev.looplanes.host.bridge;

import dev.looplanes.js.syntax.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Which callbacks printed, in order, named so that runs with other timings can be compared. */
final class Printers {
  private record Printer(int origin, long id) {}

  private final List<Printer> printers = new ArrayList<>();

  void add(@Nullable Span origin, long callback) {
    printers.add(new Printer(origin == null ? -1 : origin.start(), callback));
  }

  /**
   * Each is its scheduling expression, and its place among the printers that were scheduled there.
   */
  String describe() {
    Map<Printer, Integer> places = new HashMap<>();
    Map<Integer, Integer> counts = new HashMap<>();
    printers.stream()
        .distinct()
        .sorted(Comparator.comparingLong(Printer::id))
        .forEach(printer -> places.put(printer, counts.merge(printer.origin, 1, Integer::sum)));
    return printers.stream()
        .map(printer -> printer.origin + "." + places.get(printer))
        .collect(Collectors.joining(" "));
  }
}
