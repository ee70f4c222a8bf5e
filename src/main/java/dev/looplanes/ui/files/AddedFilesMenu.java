package dev.looplanes.ui.files;

import dev.looplanes.ui.common.Words;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.control.MenuItem;

/** The items that add, rename and remove a file. Each menu that has them needs its own. */
public final class AddedFilesMenu {
  private AddedFilesMenu() {}

  public static List<MenuItem> items(AddedFiles files, Words words) {
    return List.of(
        item("menu-add-file", words.get("files.add"), files::add, true),
        item("menu-rename-file", words.get("files.rename"), files::renameShown, files.isShown()),
        item("menu-remove-file", words.get("files.remove"), files::removeShown, files.isShown()));
  }

  private static MenuItem item(String id, String name, Runnable action, boolean applies) {
    MenuItem item = new MenuItem(name);
    item.setId(id);
    item.setDisable(!applies);
    // Later, so that the menu has closed before a question comes up.
    item.setOnAction(event -> Platform.runLater(action));
    return item;
  }
}
