package dev.looplanes.ui;

import dev.looplanes.ui.common.Styles;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Skin;
import javafx.scene.layout.Region;

/** Gives its content the whole window, and scrolls only when zoom has made that too small. */
final class Viewport extends ScrollPane {
  Viewport(Region content) {
    super(Styles.styled(content, "page"));
    setFitToWidth(true);
    setFitToHeight(true);
    Styles.styled(this, "window-viewport");
  }

  /** The stock skin keeps a picture of its content, to be drawn anew at every step. */
  @Override
  protected Skin<?> createDefaultSkin() {
    Skin<?> skin = super.createDefaultSkin();
    getChildren().forEach(part -> part.setCache(false));
    return skin;
  }

  /** A click on something within must not take the keys from it. */
  @Override
  public void requestFocus() {}
}
