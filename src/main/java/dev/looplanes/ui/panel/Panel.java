package dev.looplanes.ui.panel;

import javafx.beans.value.ObservableValue;
import javafx.scene.layout.Region;

/**
 * Something to read beside the run, which stays while the user steps. Its content takes the focus.
 */
public record Panel(ObservableValue<String> title, Region content) {}
