package dev.looplanes.ui.common;

import java.util.function.Function;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.layout.Region;
import javafx.stage.PopupWindow;
import javafx.util.Duration;
import org.controlsfx.control.PopOver;
import org.jspecify.annotations.Nullable;

/**
 * A pop-over under or over a button, or in the middle of the window if the button is hidden. It is
 * built when it is first wanted.
 */
public final class Flyout {
  private static final double MOST_OF_THE_WINDOW = 0.97;

  private final Node owner;
  private final Function<Runnable, Region> content;
  private @Nullable PopOver popOver;

  /** The content is given the way to close it. */
  public Flyout(Node owner, Function<Runnable, Region> content) {
    this.owner = owner;
    this.content = content;
  }

  public void toggle() {
    if (popOver != null && popOver.isShowing()) {
      popOver.hide(Duration.ZERO);
    } else {
      show();
    }
  }

  public void show() {
    if (popOver == null) {
      popOver = build();
    }
    Scene scene = owner.getScene();
    Stylesheets.match(popOver.getRoot(), scene);
    ((Region) popOver.getContentNode())
        .setMaxSize(scene.getWidth() * MOST_OF_THE_WINDOW, scene.getHeight() * MOST_OF_THE_WINDOW);
    if (owner instanceof ButtonBase && owner.getParent().isVisible()) {
      showByTheButton(popOver, scene);
    } else {
      showInTheMiddle(popOver, scene);
    }
    popOver.getContentNode().requestFocus();
  }

  private void showByTheButton(PopOver shown, Scene scene) {
    boolean onLeft = owner.localToScene(0, 0).getX() < scene.getWidth() / 2;
    boolean opensUpwards = owner.localToScene(0, 0).getY() > scene.getHeight() / 2;
    shown.setArrowLocation(
        opensUpwards
            ? (onLeft ? PopOver.ArrowLocation.BOTTOM_LEFT : PopOver.ArrowLocation.BOTTOM_RIGHT)
            : (onLeft ? PopOver.ArrowLocation.TOP_LEFT : PopOver.ArrowLocation.TOP_RIGHT));
    shown.show(owner, -4);
  }

  private static void showInTheMiddle(PopOver shown, Scene scene) {
    Point2D middle = middleOf(scene);
    shown.show(scene.getRoot(), middle.getX(), middle.getY());
    centre(shown, scene);
  }

  /** A pop-up has a size only once it is showing. */
  public static void centre(PopupWindow shown, Scene over) {
    Point2D middle = middleOf(over);
    shown.setX(middle.getX() - shown.getWidth() / 2);
    shown.setY(middle.getY() - shown.getHeight() / 2);
  }

  private static Point2D middleOf(Scene scene) {
    return scene.getRoot().localToScreen(scene.getWidth() / 2, scene.getHeight() / 2);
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
