package dev.looplanes.ui.playback;

import dev.looplanes.ui.common.Em;
import dev.looplanes.ui.common.Styles;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/**
 * The buttons beside the sentence, or above it if the bar is narrow. Its height depends on its
 * width and on the lesson alone, so nothing moves from step to step.
 */
public final class PlaybackBar extends Region {
  // These are in em.
  private static final double HEIGHT = 3.6;
  private static final double ROW = 1.45;
  private static final double GAP = 1;
  private static final double MARGIN = 0.3;

  /** Two lines at this width hold a usual sentence. A narrower one is given more lines. */
  private static final double SENTENCE_WIDTH = 42;

  private final Em em = new Em();
  private final Region transport;
  private final Region reason;

  private final ObservableValue<Integer> rows;
  private final InvalidationListener onRows = changed -> requestLayout();

  /**
   * @param rows how many the longest caption that may come here takes
   */
  public PlaybackBar(Region transport, Region reason, ObservableValue<Integer> rows) {
    this.rows = rows;
    rows.addListener(new WeakInvalidationListener(onRows));
    this.transport = transport;
    // Unmanaged, so that a new sentence lays out nothing around it.
    this.reason = new StackPane(reason);
    this.reason.setManaged(false);
    Styles.styled(this, "card", "playback-bar").getChildren().addAll(em, transport, this.reason);
  }

  @Override
  public Orientation getContentBias() {
    return Orientation.HORIZONTAL;
  }

  private double within(double width) {
    return width - snappedLeftInset() - snappedRightInset();
  }

  private double leftOfTheSentence() {
    return snapSizeX(transport.prefWidth(-1) + em.times(GAP));
  }

  private boolean isStacked(double width) {
    return within(width) - leftOfTheSentence() < em.times(SENTENCE_WIDTH);
  }

  private double aboveTheSentence() {
    return snapSizeY(transport.prefHeight(-1) + em.times(MARGIN));
  }

  @Override
  protected double computePrefHeight(double width) {
    double height = em.times(Math.max(HEIGHT, ROW * rows.getValue()));
    if (width <= 0 || !isStacked(width)) {
      return height;
    }
    double narrowness = Math.max(1, em.times(SENTENCE_WIDTH) / within(width));
    return aboveTheSentence() + height * narrowness;
  }

  @Override
  protected void layoutChildren() {
    boolean stacked = isStacked(getWidth());
    double left = snappedLeftInset();
    double x = stacked ? 0 : leftOfTheSentence();
    double y = stacked ? aboveTheSentence() : 0;
    transport.resizeRelocate(
        left,
        stacked ? snapSizeY(em.times(MARGIN)) : 0,
        snapSizeX(transport.prefWidth(-1)),
        stacked ? transport.prefHeight(-1) : getHeight());
    reason.resizeRelocate(left + x, y, within(getWidth()) - x, getHeight() - y);
  }
}
