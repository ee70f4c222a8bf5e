package dev.looplanes.ui.common;

import javafx.scene.text.Text;

/**
 * An unseen child that tells its parent the size of the font, for a layout that is done in code.
 */
public final class Em extends Text {
  public Em() {
    setVisible(false);
    setManaged(false);
    fontProperty()
        .subscribe(
            (before, font) -> {
              if (getParent() != null) {
                getParent().requestLayout();
              }
            });
  }

  /** In pixels. */
  public double times(double count) {
    return count * getFont().getSize();
  }
}
