package dev.looplanes.ui.export;

import dev.looplanes.ui.common.Words;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.controlsfx.control.SegmentedButton;

/** One choice as a row of buttons. Tab comes to the one that is chosen, and arrows change it. */
final class ChoiceRow<T> extends SegmentedButton {
  private final String key;
  private final ObjectProperty<T> chosen;
  private final Words words;

  /** The key is of what is being chosen. */
  ChoiceRow(String key, ObjectProperty<T> chosen, Words words) {
    this.key = key;
    this.chosen = chosen;
    this.words = words;
    setMaxWidth(Double.MAX_VALUE);
  }

  ChoiceRow<T> offer(T value, String nameKey) {
    return offer(value, nameKey.substring(nameKey.indexOf('.') + 1), words.live(nameKey));
  }

  ChoiceRow<T> offer(T value, String id, ObservableValue<String> name) {
    ToggleButton button =
        new ToggleButton() {
          /** Unlike the usual one, it cannot be left with nothing chosen. */
          @Override
          public void fire() {
            setSelected(true);
            requestFocus();
          }
        };
    button.setId("export-" + id);
    button.setMaxWidth(Double.MAX_VALUE);
    HBox.setHgrow(button, Priority.ALWAYS);
    button.textProperty().bind(name);
    button.accessibleTextProperty().bind(name.map(now -> words.get(key) + ": " + now));
    button.focusTraversableProperty().bind(button.selectedProperty());
    chosen.subscribe(now -> button.setSelected(value.equals(now)));
    button
        .selectedProperty()
        .subscribe(
            selected -> {
              if (selected) {
                chosen.set(value);
              }
            });
    getButtons().add(button);
    return this;
  }

  /** Disables what was offered last, while this holds. */
  ChoiceRow<T> unless(ObservableValue<Boolean> isRuledOut) {
    getButtons().get(getButtons().size() - 1).disableProperty().bind(isRuledOut);
    return this;
  }

  String key() {
    return key;
  }

  void takeFocus() {
    getButtons().stream().filter(ToggleButton::isSelected).forEach(Node::requestFocus);
  }
}
