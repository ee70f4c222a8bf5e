package dev.looplanes.ui.panel;

import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Which panel has the timeline's place, if any does. */
public final class PanelViewModel {
  private final ReadOnlyObjectWrapper<@Nullable Panel> shown = new ReadOnlyObjectWrapper<>();
  private final ObservableValue<Boolean> isAllowed;

  /** No panel opens while it could give an answer away. */
  public PanelViewModel(ObservableValue<Boolean> isAllowed) {
    this.isAllowed = isAllowed;
    isAllowed.subscribe((before, now) -> close());
  }

  public ReadOnlyObjectProperty<@Nullable Panel> shown() {
    return shown.getReadOnlyProperty();
  }

  public ObservableValue<Boolean> isAllowed() {
    return isAllowed;
  }

  public void show(Panel panel) {
    if (isAllowed.getValue()) {
      shown.set(panel);
    }
  }

  public void toggle(Panel panel) {
    if (panel.equals(shown.get())) {
      close();
    } else {
      show(panel);
    }
  }

  public void close() {
    shown.set(null);
  }
}
