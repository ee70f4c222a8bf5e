package dev.looplanes.ui.lessons;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What is remembered about the lessons.
 *
 * @param results by the lesson's id
 * @param folder of the user's own lessons
 */
record Bookmarks(Map<String, LessonResult> results, @Nullable Path folder) {
  static final Bookmarks NONE = new Bookmarks(Map.of(), null);

  LessonResult resultOf(String id) {
    return results.getOrDefault(id, LessonResult.NONE);
  }

  Bookmarks changing(String id, UnaryOperator<LessonResult> change) {
    Map<String, LessonResult> changed = new HashMap<>(results);
    changed.put(id, change.apply(resultOf(id)));
    return new Bookmarks(Map.copyOf(changed), folder);
  }

  Bookmarks withoutResults() {
    return new Bookmarks(Map.of(), folder);
  }

  Bookmarks withFolder(@Nullable Path chosen) {
    return new Bookmarks(results, chosen);
  }
}
