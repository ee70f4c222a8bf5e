package dev.looplanes.ui.timeline;

import dev.looplanes.analysis.Moment;
import dev.looplanes.scene.draw.Palette;
import dev.looplanes.scene.timeline.Axis;
import dev.looplanes.scene.timeline.Mark;
import dev.looplanes.ui.common.FxFonts;
import dev.looplanes.ui.common.Words;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** What a timeline shows, and what it draws that with. */
public record TimelineSource(
    ObservableValue<@Nullable Moment> moment,
    ObservableValue<Mark> mark,
    Words words,
    FxFonts fonts,
    ObservableValue<Palette> palette) {
  /** Nothing while the axis is another, so that a view that is not seen does no work. */
  TimelineSource on(Axis own, ObservableValue<Axis> axis) {
    return new TimelineSource(
        axis.flatMap(now -> now == own ? moment : null), mark, words, fonts, palette);
  }
}
