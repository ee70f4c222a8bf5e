package dev.looplanes.ui.editor;

import dev.looplanes.js.syntax.Source;
import dev.looplanes.ui.common.Commands;
import dev.looplanes.ui.common.Icon;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.IndexRange;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** Finds and replaces in the file that is showing. The match is the editor's selection. */
final class FindBar extends VBox {
  private final Supplier<GraphemeArea> area;
  private final Words words;
  private final TextField sought;
  private final TextField replacement;
  private final ToggleButton matchesCase = Styles.rigid(new ToggleButton("Aa"));
  private final Label count = Styles.rigid(Styles.label("", "find-count"));
  private final HBox replacing;

  FindBar(Supplier<GraphemeArea> area, Words words) {
    this.area = area;
    this.words = words;
    sought = field("find-text", "editor.find.text");
    replacement = field("replace-text", "editor.replace.text");
    HBox finding =
        new HBox(
            sought,
            count,
            named(matchesCase, "find-case", "editor.find.case"),
            iconButton("find-previous", "editor.find.previous", Icon.BACK, this::previous),
            iconButton("find-next", "editor.find.next", Icon.FORWARD, this::next),
            iconButton("find-close", "editor.find.close", Icon.WRONG, this::close));
    replacing =
        new HBox(
            replacement,
            button("replace-one", "editor.replace.this", this::replace),
            button("replace-all", "editor.replace.all", this::replaceAll));
    Styles.styled(this, "find-bar")
        .getChildren()
        .addAll(Styles.styled(finding, "find-row"), Styles.styled(replacing, "find-row"));
    setMinHeight(USE_PREF_SIZE);
    sought.textProperty().subscribe((before, now) -> findFromHere());
    matchesCase.selectedProperty().subscribe((before, now) -> findFromHere());
    words.onSwitch(this::recount);
  }

  private TextField field(String id, String key) {
    TextField field = new TextField();
    field.setId(id);
    field.promptTextProperty().bind(words.live(key));
    field.accessibleTextProperty().bind(words.live(key));
    HBox.setHgrow(field, Priority.ALWAYS);
    return field;
  }

  private <C extends Control> C named(C control, String id, String key) {
    control.setId(id);
    control.accessibleTextProperty().bind(words.live(key));
    Commands.explain(control, words.live(key));
    return control;
  }

  private Button button(String id, String key, Runnable action) {
    Button button = Styles.rigid(words.on(new Button(), key));
    button.setId(id);
    button.setOnAction(event -> action.run());
    return button;
  }

  private Button iconButton(String id, String key, Icon icon, Runnable action) {
    Button button = named(Styles.styled(button(id, key, action), "icon-only"), id, key);
    button.setGraphic(icon.node());
    return button;
  }

  /** Looks for the selection, if that is within a line. */
  void open(boolean toReplace) {
    String selected = area.get().getSelectedText();
    if (!isFocusWithin() && !selected.isEmpty() && !selected.contains("\n")) {
      sought.setText(selected);
    }
    Styles.setShown(this, true);
    Styles.setShown(replacing, toReplace);
    recount();
    // A field drops the keys that come before it has its skin.
    applyCss();
    TextField first = toReplace && !sought.getText().isEmpty() ? replacement : sought;
    first.requestFocus();
    first.selectAll();
  }

  void close() {
    if (isFocusWithin()) {
      area.get().requestFocus();
    }
    Styles.setShown(this, false);
  }

  /** Acts on the key if it is one of the bar's, and says whether it was. */
  boolean takes(KeyEvent event) {
    KeyCode key = event.getCode();
    boolean isEnter = key == KeyCode.ENTER && !event.isShortcutDown();
    if (!isVisible()) {
      return false;
    } else if (key == KeyCode.ESCAPE) {
      close();
    } else if (isEnter && replacement.isFocused()) {
      replace();
    } else if (key == KeyCode.F3 || (isEnter && sought.isFocused())) {
      if (event.isShiftDown()) {
        previous();
      } else {
        next();
      }
    } else {
      return false;
    }
    return true;
  }

  private Matches matches() {
    return new Matches(area.get().getText(), sought.getText(), matchesCase.isSelected());
  }

  private IndexRange selection() {
    return area.get().getSelection();
  }

  private void findFromHere() {
    make(matches().next(selection().getStart()));
  }

  private void next() {
    make(matches().next(selection().getEnd()));
  }

  private void previous() {
    make(matches().previous(selection().getStart()));
  }

  /** Only a match that the user can see is replaced; otherwise the next is shown first. */
  private void replace() {
    int start = selection().getStart();
    int end = selection().getEnd();
    if (matches().placeOf(start, end) > 0) {
      String text = replacement.getText();
      area.get().apply(TextEdit.of(start, end, text, start + text.length()));
    }
    next();
  }

  private void replaceAll() {
    Matches all = matches();
    if (area.get().getLength() + all.growthWith(replacement.getText()) > Source.MAX_LENGTH) {
      count.setText(words.get("editor.replace.tooLong"));
    } else if (all.count() > 0 && area.get().isEditable()) {
      make(all.replaceAll(replacement.getText()));
      count.setText(words.get("editor.replace.done", all.count()));
    }
  }

  private void make(Optional<TextEdit> edit) {
    edit.ifPresent(area.get()::apply);
    recount();
  }

  /** After the text or the file has changed. */
  void recount() {
    if (!isVisible()) {
      return;
    }
    Matches all = matches();
    int place = all.placeOf(selection().getStart(), selection().getEnd());
    Styles.setState(count, "none", all.count() == 0);
    count.setText(
        sought.getText().isEmpty()
            ? ""
            : place > 0
                ? words.get("editor.find.place", place, all.count())
                : words.get("editor.find.count", all.count()));
  }
}
