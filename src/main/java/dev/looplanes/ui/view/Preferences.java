package dev.looplanes.ui.view;

import dev.looplanes.ui.common.Look;
import java.util.List;

/**
 * What is remembered about how the window looks.
 *
 * @param zoom in percent
 */
record Preferences(boolean dark, int zoom, boolean reducedMotion, Language language) {
  static final List<Integer> ZOOMS = List.of(70, 80, 90, Look.NO_ZOOM, 110, 125, 150, 175, 200);
  static final Preferences DEFAULT = new Preferences(false, Look.NO_ZOOM, false, Language.SYSTEM);

  /** These, with whatever differs between the two. So one window undoes no other's choice. */
  Preferences withChange(Preferences from, Preferences to) {
    return new Preferences(
        from.dark == to.dark ? dark : to.dark,
        from.zoom == to.zoom ? zoom : to.zoom,
        from.reducedMotion == to.reducedMotion ? reducedMotion : to.reducedMotion,
        from.language == to.language ? language : to.language);
  }
}
