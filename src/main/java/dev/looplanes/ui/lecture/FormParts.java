package dev.looplanes.ui.lecture;

import dev.looplanes.ui.common.Icon;
import dev.looplanes.ui.common.Styles;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** The controls that the lesson's form is made of. A name is what a screen reader says. */
final class FormParts {
  private static final int CHARACTERS_A_ROW = 70;
  private static final int MOST_ROWS = 8;

  private FormParts() {}

  static Label caption(String text) {
    return Styles.label(text, "form-caption");
  }

  static Label note(String text) {
    Label note = Styles.label(text, "form-note");
    note.setMinHeight(Label.USE_PREF_SIZE);
    return note;
  }

  static TextField line(String name, String text, Consumer<String> typed) {
    return wired(new TextField(text), name, typed);
  }

  /** It has at least so many rows, and grows with its text. */
  static TextArea area(String name, String text, int rows, Consumer<String> typed) {
    TextArea area = new TextArea(text);
    area.setWrapText(true);
    area.prefRowCountProperty().bind(area.textProperty().map(now -> Math.max(rows, rowsOf(now))));
    area.setPrefColumnCount(1);
    // Tab goes on to the next field, which a text area does only for Ctrl+Tab.
    area.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.TAB && !event.isControlDown()) {
            event.consume();
            area.fireEvent(
                new KeyEvent(
                    KeyEvent.KEY_PRESSED,
                    "",
                    "",
                    KeyCode.TAB,
                    event.isShiftDown(),
                    true,
                    false,
                    false));
          }
        });
    return wired(area, name, typed);
  }

  private static int rowsOf(String text) {
    return Stream.of(text.split("\n", -1))
        .limit(MOST_ROWS)
        .mapToInt(line -> 1 + line.length() / CHARACTERS_A_ROW)
        .reduce(0, (sum, rows) -> Math.min(MOST_ROWS, sum + rows));
  }

  private static <F extends TextInputControl> F wired(
      F field, String name, Consumer<String> typed) {
    field.setAccessibleText(name);
    field.textProperty().subscribe((before, now) -> typed.accept(now));
    HBox.setHgrow(field, Priority.ALWAYS);
    return field;
  }

  static Button button(String id, String name, Runnable action) {
    Button button = Styles.rigid(new Button(name));
    button.setId(id);
    button.setOnAction(event -> action.run());
    return button;
  }

  static Button remover(String name, Runnable action) {
    Button button =
        Styles.rigid(
            Styles.styled(new Button(name, Icon.WRONG.node()), "icon-only", "form-remove"));
    button.setAccessibleText(name);
    button.setTooltip(new Tooltip(name));
    button.setOnAction(event -> action.run());
    return button;
  }
}
