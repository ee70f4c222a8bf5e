package dev.looplanes.ui;

import dev.looplanes.analysis.Moment;
import dev.looplanes.ui.stage.StageView;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/**
 * The projector's right column. The console has a row for each line of the run, as far as the stage
 * can spare them.
 */
final class StageOverConsole extends Region {
  private static final int FEWEST_ROWS = 3;
  private static final int MOST_ROWS = 8;

  // These are multiples of the font size.
  private static final double ROW = 1.45;
  private static final double AROUND_THE_ROWS = 0.6;
  private static final double AROUND_THE_STAGE = 0.5;
  private static final double GAP = 0.3;

  private final ObservableValue<@Nullable Moment> moment;
  private final StageView stage;

  StageOverConsole(ObservableValue<@Nullable Moment> moment, StageView stage) {
    this.moment = moment;
    this.stage = stage;
    moment.subscribe(
        (before, now) -> {
          if (before == null || now == null || !now.isOfSameTrace(before)) {
            requestLayout();
          }
        });
  }

  /** The picture is the stage's card or the timeline. */
  void show(Region picture, Region console) {
    getChildren().setAll(picture, console);
  }

  private long linesPrinted() {
    Moment now = moment.getValue();
    return now == null
        ? 0
        : now.trace().outputs().stream()
            .flatMap(output -> output.display().lines())
            .limit(MOST_ROWS)
            .count();
  }

  @Override
  protected void layoutChildren() {
    if (getChildren().size() < 2) {
      return;
    }
    double em = stage.em();
    double row = Math.rint(ROW * em);
    double needed = stage.leastHeight(getWidth() - AROUND_THE_STAGE * em);
    double spare = getHeight() - needed - (AROUND_THE_STAGE + GAP + AROUND_THE_ROWS) * em;
    double rows = Math.max(FEWEST_ROWS, Math.min((double) linesPrinted(), Math.floor(spare / row)));
    double console = snapSizeY(rows * row + AROUND_THE_ROWS * em);
    getChildren()
        .get(0)
        .resizeRelocate(0, 0, getWidth(), snapSizeY(getHeight() - console - GAP * em));
    getChildren().get(1).resizeRelocate(0, getHeight() - console, getWidth(), console);
  }
}
