package dev.looplanes.ui.common;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;

/**
 * Holds a dialog over the window's content, because on Linux a modal dialog takes its owner out of
 * the maximised state.
 */
public class Scrim extends StackPane {
  public Scrim() {
    getStyleClass().add("scrim");
    // Or the accelerators of the menus beneath would still fire.
    addEventHandler(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.isShortcutDown() || event.getCode().isFunctionKey()) {
            event.consume();
          }
        });
  }

  /** Disables what is beneath. Gives the way to take it off, which also returns the focus. */
  public Runnable cover(Scene scene) {
    Pane root = (Pane) scene.getRoot();
    List<Node> beneath = root.getChildren().stream().filter(node -> !node.isDisable()).toList();
    Node focused = scene.getFocusOwner();
    beneath.forEach(node -> node.setDisable(true));
    root.getChildren().add(this);
    return () -> {
      root.getChildren().remove(this);
      beneath.forEach(node -> node.setDisable(false));
      if (focused != null) {
        focused.requestFocus();
      }
    };
  }
}
