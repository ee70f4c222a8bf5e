package dev.looplanes.ui;

import dev.looplanes.ui.common.Styles;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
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

  /** The part of the page that is in view, in the coordinates of a node on it. */
  static Bounds visibleFrom(Node node) {
    for (Parent above = node.getParent(); above != null; above = above.getParent()) {
      if (above instanceof Viewport viewport) {
        Bounds size = viewport.getViewportBounds();
        return node.sceneToLocal(
            viewport.localToScene(new BoundingBox(0, 0, size.getWidth(), size.getHeight())));
      }
    }
    return node.getLayoutBounds();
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
