package dev.looplanes.ui.view;

import dev.looplanes.ui.common.Command;
import dev.looplanes.ui.common.Commands;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** Every command with its keys. */
final class ShortcutSheet extends ScrollPane {
  /** A heading stands before each of these, and the commands keep their own order. */
  private static final Map<Command, String> HEADINGS =
      Map.of(
          Command.PLAY, "sheet.stepping",
          Command.SIMPLE_VIEW, "sheet.exploring",
          Command.LESSONS, "sheet.lessons",
          Command.NEW, "sheet.files",
          Command.PROJECTOR, "sheet.view");

  private static final Set<Command> COLUMN_STARTS =
      Set.of(Command.PLAY, Command.SIMPLE_VIEW, Command.LESSONS);

  ShortcutSheet(Commands commands, Words words, Runnable close) {
    HBox columns = Styles.styled(new HBox(), "sheet-columns");
    VBox column = new VBox();
    for (Command command : Command.values()) {
      if (COLUMN_STARTS.contains(command)) {
        column = Styles.styled(new VBox(), "sheet-column");
        HBox.setHgrow(column, Priority.ALWAYS);
        columns.getChildren().add(column);
      }
      if (HEADINGS.containsKey(command)) {
        column.getChildren().add(Styles.label(words.get(HEADINGS.get(command)), "sheet-heading"));
      }
      column.getChildren().add(row(command, commands));
    }
    setContent(
        Styles.styled(new VBox(columns, wrapping(words.get("sheet.note"), "card-note")), "sheet"));
    setFitToWidth(true);
    setAccessibleText(commands.nameOf(Command.SHORTCUTS));
    Styles.styled(this, "shortcuts");
    addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (commands.matching(event, false).equals(Optional.of(Command.SHORTCUTS))) {
            event.consume();
            close.run();
          }
        });
  }

  /** A scroll pane asks for the height of its content with no line wrapped. */
  @Override
  protected double computePrefHeight(double width) {
    return getContent().prefHeight(Math.min(prefWidth(-1), maxWidth(-1)));
  }

  private static HBox row(Command command, Commands commands) {
    HBox row = new HBox(wrapping(commands.nameOf(command), "sheet-command"), Styles.spacer());
    commands
        .keysOf(command)
        .forEach(key -> row.getChildren().add(Styles.rigid(Styles.label(key, "key"))));
    return Styles.styled(row, "sheet-row");
  }

  private static Label wrapping(String text, String style) {
    Label label = Styles.label(text, style);
    label.setWrapText(true);
    label.setMinHeight(USE_PREF_SIZE);
    return label;
  }
}
