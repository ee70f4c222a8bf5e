package dev.looplanes.ui.editor;

import dev.looplanes.ui.common.Command;
import dev.looplanes.ui.common.Commands;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** The context menu of the code, as things stand when it is opened. */
final class EditorMenu extends ContextMenu {
  private static final Set<EditorAction> AFTER_A_LINE =
      Set.of(EditorAction.CUT, EditorAction.COMMENT);

  EditorMenu(
      Predicate<EditorAction> applies,
      Consumer<EditorAction> perform,
      Commands commands,
      Words words) {
    for (EditorAction action : EditorAction.values()) {
      if (AFTER_A_LINE.contains(action)) {
        getItems().add(new SeparatorMenuItem());
      }
      MenuItem item = new MenuItem(words.get(action.nameKey));
      item.setId("menu-" + Styles.nameOf(action));
      item.setAccelerator(action.key);
      item.setDisable(!applies.test(action));
      item.setOnAction(event -> perform.accept(action));
      getItems().add(item);
    }
    getItems()
        .addAll(
            new SeparatorMenuItem(),
            commands.item(Command.BREAKPOINT),
            commands.item(Command.RUN_TO_LINE));
  }
}
