package dev.looplanes.ui.common;

import java.util.List;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.scene.control.MenuButton;
import javafx.scene.control.RadioMenuItem;

/** Menus that pick one of a few values. */
public final class Choosers {
  private Choosers() {}

  public static <T> MenuButton menu(
      ObjectProperty<T> chosen,
      List<T> choices,
      Function<T, String> onButton,
      Function<T, String> inMenu) {
    MenuButton menu = Styles.rigid(new MenuButton());
    menu.textProperty().bind(chosen.map(onButton));
    for (T choice : choices) {
      RadioMenuItem item = new RadioMenuItem(inMenu.apply(choice));
      chosen.subscribe(now -> item.setSelected(choice.equals(now)));
      item.setOnAction(
          event -> {
            chosen.set(choice);
            item.setSelected(true);
          });
      menu.getItems().add(item);
    }
    return menu;
  }
}
