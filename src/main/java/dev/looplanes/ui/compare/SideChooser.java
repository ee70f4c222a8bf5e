package dev.looplanes.ui.compare;

import dev.looplanes.trace.Environment;
import dev.looplanes.ui.common.Choosers;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;

/**
 * The menu that picks a side's runtime or order. The run before an edit has the button that unpins
 * it.
 */
final class SideChooser extends HBox {
  private final String side;
  private final CompareViewModel model;
  private final SideChoice choice;
  private final Words words;
  private final ObservableValue<Integer> orders;

  SideChooser(String side, CompareViewModel model, SideChoice choice, Words words) {
    this.side = side;
    this.model = model;
    this.choice = choice;
    this.words = words;
    this.orders = model.result().map(CompareViewModel.Result::orders).orElse(1);
    Styles.rigid(Styles.styled(this, "side-chooser"));
    model.axis().subscribe(axis -> fill());
    orders.subscribe((before, now) -> fill());
  }

  private void fill() {
    CompareBy axis = model.axis().getValue();
    getChildren().clear();
    if (axis == CompareBy.RUNTIMES) {
      offer(choice.runtime, List.of(Environment.values()), words::nameOf);
    } else if (axis == CompareBy.EDIT && choice.equals(model.first)) {
      Button unpin = words.on(new Button(), "compare.unpin");
      unpin.setId("unpin");
      unpin.setOnAction(event -> model.unpin());
      getChildren().add(unpin);
    } else if (axis == CompareBy.ORDERS && orders.getValue() > 1) {
      offer(
          choice.order,
          IntStream.range(0, orders.getValue()).boxed().toList(),
          index -> words.narrator().outcomeHeading(index + 1, 0));
    }
  }

  private <T> void offer(ObjectProperty<T> chosen, List<T> choices, Function<T, String> name) {
    MenuButton menu =
        Choosers.menu(chosen, choices, unused -> words.get("compare.change"), name, words);
    menu.setId("choose-" + side);
    getChildren().add(menu);
  }
}
