package dev.looplanes.ui.lessons;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What is remembered about the lessons.
 *
 * @param done the ids of those that are ticked
 * @param folder of the user's own lessons
 */
record Bookmarks(Set<String> done, @Nullable Path folder) {
  static final Bookmarks NONE = new Bookmarks(Set.of(), null);

  Bookmarks ticking(String id, boolean ticked) {
    Set<String> changed = new HashSet<>(done);
    if (ticked) {
      changed.add(id);
    } else {
      changed.remove(id);
    }
    return new Bookmarks(Set.copyOf(changed), folder);
  }

  Bookmarks withoutTicks() {
    return new Bookmarks(Set.of(), folder);
  }

  Bookmarks withFolder(@Nullable Path chosen) {
    return new Bookmarks(done, chosen);
  }
}
