package dev.looplanes.ui.lecture;

import dev.looplanes.lessons.Look;
import javafx.beans.property.BooleanProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The projector has room for the stage or the timeline. This puts up the one that a stop needs. */
final class LecturePicture {
  private final BooleanProperty projectsTimeline;

  /** Whether a stop has swapped the one that the lesson or the user chose. */
  private boolean isSwapped;

  LecturePicture(ObservableValue<@Nullable Look> look, BooleanProperty projectsTimeline) {
    this.projectsTimeline = projectsTimeline;
    projectsTimeline.subscribe((before, now) -> isSwapped = false);
    look.subscribe(
        (before, now) -> {
          if (now == Look.Area.TIMELINE || (now != null && now.isOnTheStage())) {
            show(now == Look.Area.TIMELINE);
          } else if (now != null) {
            restore();
          }
        });
  }

  private void show(boolean timeline) {
    if (timeline != projectsTimeline.get()) {
      boolean wasSwapped = isSwapped;
      projectsTimeline.set(timeline);
      isSwapped = !wasSwapped;
    }
  }

  void restore() {
    if (isSwapped) {
      projectsTimeline.set(!projectsTimeline.get());
    }
  }
}
