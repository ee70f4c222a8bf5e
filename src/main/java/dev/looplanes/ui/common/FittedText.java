package dev.looplanes.ui.common;

import java.util.List;
import javafx.css.CssMetaData;
import javafx.css.Styleable;
import javafx.css.StyleableProperty;
import javafx.css.StyleablePropertyFactory;
import javafx.geometry.Orientation;
import javafx.scene.layout.Region;
import javafx.scene.text.TextFlow;
import javafx.scene.transform.Scale;

/**
 * Shows all of a text in the height that it is given, shrinking it if it needs more lines than fit,
 * but never below {@code -smallest-scale}. It asks for the height that it needs at that scale.
 */
public final class FittedText extends Region {
  private static final double SHRINK = 0.94;
  private static final StyleablePropertyFactory<FittedText> STYLES =
      new StyleablePropertyFactory<>(Region.getClassCssMetaData());

  private final StyleableProperty<Number> smallest =
      STYLES.createStyleableNumberProperty(
          this, "smallest", "-smallest-scale", fitted -> fitted.smallest, 0.4);

  private final TextFlow text;
  private final Scale scale = new Scale();

  public FittedText(TextFlow text) {
    this.text = text;
    text.getTransforms().add(scale);
    Styles.styled(this, "fitted-text").getChildren().add(text);
    setMinSize(0, 0);
    setPrefWidth(0);
  }

  @Override
  public List<CssMetaData<? extends Styleable, ?>> getCssMetaData() {
    return STYLES.getCssMetaData();
  }

  @Override
  public Orientation getContentBias() {
    return Orientation.HORIZONTAL;
  }

  @Override
  protected double computePrefHeight(double width) {
    return heightAt(smallest.getValue().doubleValue(), width);
  }

  /** A flow that is asked about another width than its own lays its text out twice. */
  private double resizedFor(double size) {
    text.resize(getWidth() / size, text.getHeight());
    return text.prefHeight(text.getWidth());
  }

  private double heightAt(double size, double width) {
    return text.prefHeight(width > 0 ? width / size : -1) * size;
  }

  @Override
  protected void layoutChildren() {
    double size = 1;
    double least = smallest.getValue().doubleValue();
    double height = resizedFor(size);
    while (size > least && height * size > getHeight()) {
      size = Math.max(least, size * SHRINK);
      height = resizedFor(size);
    }
    scale.setX(size);
    scale.setY(size);
    text.resizeRelocate(
        0, snapPositionY((getHeight() - height * size) / 2), getWidth() / size, height);
  }
}
