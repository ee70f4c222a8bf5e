package dev.looplanes.ui.lanes;

import javafx.scene.control.Label;

/** Shows all of its text or none, for a remark of which half would mislead. */
final class WholeLabel extends Label {
  WholeLabel() {
    setWrapText(true);
  }

  @Override
  protected void layoutChildren() {
    setVisible(getHeight() >= prefHeight(getWidth()));
    super.layoutChildren();
  }
}
