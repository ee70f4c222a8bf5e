package dev.looplanes.ui.files;

import dev.looplanes.ui.common.Command;
import dev.looplanes.ui.common.Commands;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** New, open and save; the program's files; recent files; and the work that closed windows left. */
public final class FileMenu extends MenuButton {
  private static final int LONGEST_EXCERPT = 40;

  private final FilesViewModel files;
  private final Words words;

  public FileMenu(FilesViewModel files, Commands commands, Words words) {
    this.files = files;
    this.words = words;
    commands.on(Command.NEW, files::startNew);
    commands.on(Command.OPEN, files::open);
    commands.on(Command.SAVE, files::save);
    commands.on(Command.SAVE_AS, files::saveAs);
    setId("file-menu");
    Styles.rigid(words.on(this, "file.menu"));
    List<MenuItem> always =
        Stream.of(
                Command.NEW,
                Command.OPEN,
                Command.SAVE,
                Command.SAVE_AS,
                Command.EDIT_LESSON,
                Command.MARK_STOP)
            .map(commands::item)
            .toList();
    getItems().addAll(always);
    setOnShowing(
        event -> {
          getItems().retainAll(always);
          getItems().add(new SeparatorMenuItem());
          getItems().addAll(AddedFilesMenu.items(files.added(), words));
          listRecent(files.recentProperty().get());
          listDrafts(files.otherDrafts());
        });
  }

  private void listRecent(List<Path> recent) {
    if (!recent.isEmpty()) {
      getItems().add(new SeparatorMenuItem());
    }
    for (Path file : recent) {
      MenuItem item = new MenuItem(words.get("files.recent", file.getFileName(), folderOf(file)));
      item.setId("recent-" + (recent.indexOf(file) + 1));
      item.setMnemonicParsing(false);
      item.setOnAction(event -> files.open(file));
      getItems().add(item);
    }
  }

  /** Its end, which is what tells two projects apart. */
  private static String folderOf(Path file) {
    String folder = String.valueOf(file.getParent());
    return folder.codePointCount(0, folder.length()) <= LONGEST_EXCERPT
        ? folder
        : "…" + folder.substring(folder.offsetByCodePoints(folder.length(), -LONGEST_EXCERPT));
  }

  private void listDrafts(Map<Integer, Draft> drafts) {
    if (!drafts.isEmpty()) {
      getItems().add(new SeparatorMenuItem());
    }
    drafts.forEach(
        (number, draft) -> {
          MenuItem item =
              new MenuItem(words.get("draft.item", files.titleOf(draft), excerptOf(draft.text())));
          item.setId("draft-" + number);
          item.setMnemonicParsing(false);
          item.setOnAction(event -> files.switchToDraft(number));
          getItems().add(item);
        });
  }

  /** Tells apart drafts that have no name. */
  private static String excerptOf(String text) {
    String line = text.strip().lines().findFirst().orElse("");
    return line.codePointCount(0, line.length()) <= LONGEST_EXCERPT
        ? line
        : line.substring(0, line.offsetByCodePoints(0, LONGEST_EXCERPT)) + "…";
  }
}
