package dev.looplanes.ui.panel;

import javafx.beans.value.ObservableValue;
import javafx.scene.layout.Region;

/**
 * Something to read beside the run, which stays while the user steps. Its content takes the focus.
 *
 * @param looksAhead whether it tells of steps after the cursor
 */
public record Panel(ObservableValue<String> title, Region content, boolean looksAhead) {
  public Panel(ObservableValue<String> title, Region content) {
    this(title, content, true);
  }
}
