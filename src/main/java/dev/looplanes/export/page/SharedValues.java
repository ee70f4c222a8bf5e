package dev.looplanes.export.page;

import java.util.LinkedHashMap;
import java.util.Map;

/** What recurs in a recording. Most of a step's picture is that of the step before. */
final class SharedValues {
  private final Map<Json, Integer> indices = new LinkedHashMap<>();
  private long length;

  /** Gives the index by which the player finds it. */
  Json share(Json value) {
    if (indices.putIfAbsent(value, indices.size()) == null) {
      length += value.text().length() + 1;
    }
    return Json.of(indices.getOrDefault(value, 0));
  }

  /** In characters. */
  long length() {
    return length;
  }

  Json all() {
    return Json.array(indices.keySet().stream());
  }
}
