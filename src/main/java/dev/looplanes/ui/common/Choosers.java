package dev.looplanes.ui.common;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;

/** Menus that pick one of a few values. */
public final class Choosers {
  private Choosers() {}

  public static <T> MenuButton menu(
      ObjectProperty<T> chosen,
      List<T> choices,
      Function<T, String> onButton,
      Function<T, String> inMenu,
      Words words) {
    MenuButton menu = Styles.rigid(new MenuButton());
    menu.textProperty().bind(words.live(chosen, onButton));
    menu.getItems().addAll(items(chosen, choices, inMenu, words));
    return menu;
  }

  public static <T> List<MenuItem> items(
      ObjectProperty<T> chosen, List<T> choices, Function<T, String> name, Words words) {
    List<MenuItem> items = new ArrayList<>();
    for (T choice : choices) {
      RadioMenuItem item = new RadioMenuItem();
      item.textProperty().bind(words.live(() -> name.apply(choice)));
      chosen.subscribe(now -> item.setSelected(choice.equals(now)));
      item.setOnAction(
          event -> {
            chosen.set(choice);
            item.setSelected(true);
          });
      items.add(item);
    }
    return items;
  }
}
