package dev.looplanes.ui.about;

import dev.looplanes.ui.common.Flyout;
import dev.looplanes.ui.common.Stylesheets;
import dev.looplanes.ui.common.Words;
import javafx.scene.Scene;
import javafx.stage.Popup;

/** Shows the About view over the middle of a window. Nothing is built until it is asked for. */
public final class AboutBox {
  private AboutBox() {}

  public static void showOver(Scene scene, Words words) {
    Popup popup = new Popup();
    AboutView view = new AboutView(words, popup::hide);
    popup.getContent().add(view);
    Stylesheets.match(popup.getScene().getRoot(), scene);
    popup.setAutoHide(true);
    popup.show(scene.getWindow());
    Flyout.centre(popup, scene);
    view.focusTheList();
  }
}
