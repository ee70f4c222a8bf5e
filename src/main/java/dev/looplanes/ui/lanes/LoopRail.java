package dev.looplanes.ui.lanes;

import dev.looplanes.ui.common.Styles;
import javafx.scene.layout.Region;

/** A phase's piece of the track that the loop runs round: down through the stops and back up. */
final class LoopRail extends Region {
  private final Region track = Styles.styled(new Region(), "rail-track");
  private final Region arrow = Styles.styled(new Region(), "rail-arrow");
  private final Region stop = Styles.styled(new Region(), "rail-stop");
  private final boolean first;
  private final boolean last;

  LoopRail(boolean first, boolean last, boolean showsDirection) {
    this.first = first;
    this.last = last;
    Styles.styled(this, "rail").getChildren().addAll(track, arrow, stop);
    Styles.setState(track, "first", first);
    Styles.setState(track, "last", last);
    arrow.setVisible(showsDirection);
  }

  @Override
  protected double computePrefHeight(double width) {
    return 0;
  }

  @Override
  protected void layoutChildren() {
    double up = snapPositionX(getWidth() * 0.25);
    double down = snapPositionX(getWidth() * 0.65);
    double top = first ? snapPositionY(getHeight() * 0.1) : 0;
    double bottom = last ? snapPositionY(getHeight() * 0.9) : getHeight();
    double stroke = track.snappedLeftInset();
    track.resizeRelocate(up, top, down - up + stroke, bottom - top);
    centre(stop, down + stroke / 2, getHeight() / 2);
    centre(arrow, up + stroke / 2, 0);
  }

  private void centre(Region part, double x, double y) {
    double width = part.prefWidth(-1);
    double height = part.prefHeight(-1);
    part.resizeRelocate(x - width / 2, y - height / 2, width, height);
  }
}
