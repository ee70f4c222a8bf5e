package dev.looplanes.ui.view;

import dev.looplanes.scene.stage.state.StageDetail;
import dev.looplanes.ui.common.Appearance;
import dev.looplanes.ui.files.RecentFiles;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What is remembered about how the window looks.
 *
 * @param zoom in percent
 * @param shares of the splits whose dividers have been moved
 * @param window absent until the user has changed it
 * @param recent the files that were last opened or saved, the latest first
 */
record Preferences(
    boolean dark,
    int zoom,
    boolean reducedMotion,
    Language language,
    StageDetail stageDetail,
    Map<Split, Double> shares,
    @Nullable WindowSize window,
    List<Path> recent) {
  static final List<Integer> ZOOMS =
      List.of(70, 80, 90, Appearance.NO_ZOOM, 110, 125, 150, 175, 200);
  static final Preferences DEFAULT =
      new Preferences(
          false,
          Appearance.NO_ZOOM,
          false,
          Language.SYSTEM,
          StageDetail.FULL,
          Map.of(),
          null,
          List.of());

  /** These, with whatever differs between the two. So one window undoes no other's choice. */
  Preferences withChange(Preferences from, Preferences to) {
    Map<Split, Double> merged = new EnumMap<>(Split.class);
    for (Split split : Split.values()) {
      Preferences latest = Objects.equals(from.shares.get(split), to.shares.get(split)) ? this : to;
      merged.compute(split, (unused, none) -> latest.shares.get(split));
    }
    return new Preferences(
        from.dark == to.dark ? dark : to.dark,
        from.zoom == to.zoom ? zoom : to.zoom,
        from.reducedMotion == to.reducedMotion ? reducedMotion : to.reducedMotion,
        from.language == to.language ? language : to.language,
        from.stageDetail == to.stageDetail ? stageDetail : to.stageDetail,
        Map.copyOf(merged),
        Objects.equals(from.window, to.window) ? window : to.window,
        from.recent.equals(to.recent) || to.recent.isEmpty()
            ? recent
            : RecentFiles.with(to.recent.get(0), recent));
  }
}
