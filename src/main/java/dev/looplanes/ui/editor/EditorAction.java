package dev.looplanes.ui.editor;

import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;

/** What the editor's menu offers. These keys apply only while the caret is in the editor. */
enum EditorAction {
  UNDO("editor.undo", KeyCode.Z),
  REDO("editor.redo", KeyCode.Z, KeyCombination.SHIFT_DOWN),
  CUT("editor.cut", KeyCode.X),
  COPY("editor.copy", KeyCode.C),
  PASTE("editor.paste", KeyCode.V),
  SELECT_ALL("editor.selectAll", KeyCode.A),
  COMMENT("editor.comment", KeyCode.SLASH),
  FIND("editor.find", KeyCode.F),
  REPLACE("editor.replace", KeyCode.H);

  final String nameKey;

  @SuppressWarnings("ImmutableEnumChecker") // A key combination is immutable.
  final KeyCodeCombination key;

  EditorAction(String nameKey, KeyCode code) {
    this.nameKey = nameKey;
    this.key = new KeyCodeCombination(code, KeyCombination.SHORTCUT_DOWN);
  }

  EditorAction(String nameKey, KeyCode code, KeyCombination.Modifier also) {
    this.nameKey = nameKey;
    this.key = new KeyCodeCombination(code, KeyCombination.SHORTCUT_DOWN, also);
  }

  boolean matches(KeyEvent event) {
    return key.match(event)
        // Some keyboards have the slash only with Shift or on the number pad.
        || (this == COMMENT
            && event.isShortcutDown()
            && !event.isAltDown()
            && (event.getCode() == KeyCode.DIVIDE || event.getText().equals("/")))
        // macOS keeps ⌘H for hiding the window.
        || (this == REPLACE
            && event.isMetaDown()
            && event.isAltDown()
            && event.getCode() == KeyCode.F);
  }
}
