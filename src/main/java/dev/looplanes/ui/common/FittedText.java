package dev.looplanes.ui.common;

import javafx.scene.layout.Region;
import javafx.scene.text.TextFlow;
import javafx.scene.transform.Scale;

/** Shows all of a text in a fixed height, shrinking it if it needs more lines than fit. */
public final class FittedText extends Region {
  private static final double SHRINK = 0.94;
  private static final double SMALLEST = 0.4;

  private final TextFlow text;
  private final Scale scale = new Scale();

  public FittedText(TextFlow text) {
    this.text = text;
    text.getTransforms().add(scale);
    getChildren().add(text);
    setMinSize(0, 0);
    setPrefSize(0, 0);
  }

  @Override
  protected void layoutChildren() {
    double size = 1;
    while (size > SMALLEST && text.prefHeight(getWidth() / size) * size > getHeight()) {
      size *= SHRINK;
    }
    double height = text.prefHeight(getWidth() / size);
    scale.setX(size);
    scale.setY(size);
    text.resizeRelocate(
        0, snapPositionY((getHeight() - height * size) / 2), getWidth() / size, height);
  }
}
