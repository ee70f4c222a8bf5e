package dev.looplanes.ui.common;

import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.util.Duration;
import org.controlsfx.control.PopOver;
import org.jspecify.annotations.Nullable;

/** A pop-over under or over a button, built when it is first wanted. */
public final class Flyout {
  private final Button owner;
  private final Function<Runnable, Node> content;
  private @Nullable PopOver popOver;

  /** The content is given the way to close it. */
  public Flyout(Button owner, Function<Runnable, Node> content) {
    this.owner = owner;
    this.content = content;
  }

  public void toggle() {
    if (popOver == null) {
      popOver = build();
    }
    if (popOver.isShowing()) {
      popOver.hide(Duration.ZERO);
      return;
    }
    boolean onLeft = owner.localToScene(0, 0).getX() < owner.getScene().getWidth() / 2;
    boolean opensUpwards = owner.localToScene(0, 0).getY() > owner.getScene().getHeight() / 2;
    popOver.setArrowLocation(
        opensUpwards
            ? (onLeft ? PopOver.ArrowLocation.BOTTOM_LEFT : PopOver.ArrowLocation.BOTTOM_RIGHT)
            : (onLeft ? PopOver.ArrowLocation.TOP_LEFT : PopOver.ArrowLocation.TOP_RIGHT));
    popOver.getRoot().setStyle(owner.getScene().getRoot().getStyle());
    popOver.show(owner, -4);
    popOver.getContentNode().requestFocus();
  }

  private PopOver build() {
    PopOver built = new PopOver();
    built.setContentNode(content.apply(built::hide));
    built.getStyleClass().add("flyout");
    built.setDetachable(false);
    built.setAnimated(false);
    built.setArrowSize(0);
    built.setArrowIndent(0);
    return built;
  }
}
