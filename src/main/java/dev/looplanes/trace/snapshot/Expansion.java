package dev.looplanes.trace.snapshot;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * How much a snapshot is to hold. A path is a variable's name and then those of its parts, so it
 * means the same in every call and at every step. The empty path is a call's list of variables.
 *
 * @param calls how many of the stack's, and how many of the paused
 * @param widths how many parts to list at each path that is expanded
 */
public record Expansion(int calls, Map<List<String>, Integer> widths) {
  public static final int PAGE = 50;
  public static final Expansion NONE = new Expansion(PAGE, Map.of(List.of(), PAGE));

  /** 0 if it is not expanded. */
  public int widthAt(List<String> path) {
    return widths.getOrDefault(path, 0);
  }

  /** Expands the path, or lists more of it. Doubling reaches the end of a long array soon. */
  public Expansion widened(List<String> path) {
    return with(path, Math.max(PAGE, 2 * widthAt(path)));
  }

  /** What was expanded within it is so again when it is. */
  public Expansion collapsed(List<String> path) {
    return with(path, 0);
  }

  public Expansion withMoreCalls() {
    return new Expansion(2 * calls, widths);
  }

  public static List<String> pathOf(List<String> parent, String name) {
    return Stream.concat(parent.stream(), Stream.of(name)).toList();
  }

  private Expansion with(List<String> path, int width) {
    Map<List<String>, Integer> changed = new HashMap<>(widths);
    changed.put(path, width);
    return new Expansion(calls, Map.copyOf(changed));
  }
}
