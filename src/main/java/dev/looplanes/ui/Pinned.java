package dev.looplanes.ui;

import javafx.geometry.Bounds;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.layout.Region;

/**
 * Holds the sentence's bar. When zoom makes the page larger than the window, the bar takes the
 * window's width and stays in view while the page scrolls beneath it.
 */
final class Pinned extends Region {
  Pinned() {
    setViewOrder(-1);
    setPickOnBounds(false);
    setMinSize(0, USE_PREF_SIZE);
    setPrefWidth(0);
    localToSceneTransformProperty().subscribe(moved -> requestLayout());
    sceneProperty().flatMap(Scene::widthProperty).subscribe(width -> requestLayout());
    sceneProperty().flatMap(Scene::heightProperty).subscribe(height -> requestLayout());
  }

  void hold(Region bar) {
    getChildren().setAll(bar);
  }

  @Override
  public Orientation getContentBias() {
    return Orientation.HORIZONTAL;
  }

  @Override
  protected double computePrefHeight(double width) {
    double seen = widthOfTheBar(width);
    return getChildren().stream()
        .mapToDouble(bar -> Math.max(bar.minHeight(seen), bar.prefHeight(seen)))
        .sum();
  }

  private double widthOfTheBar(double own) {
    return Math.min(own, Viewport.visibleFrom(this).getWidth());
  }

  @Override
  protected void layoutChildren() {
    Bounds visible = Viewport.visibleFrom(this);
    double width = widthOfTheBar(getWidth());
    double x = Math.max(visible.getMinX(), Math.min(0, visible.getMaxX() - width));
    double y = Math.max(visible.getMinY(), Math.min(0, visible.getMaxY() - getHeight()));
    for (Node bar : getChildren()) {
      bar.resizeRelocate(snapPositionX(x), snapPositionY(y), width, getHeight());
    }
  }
}
