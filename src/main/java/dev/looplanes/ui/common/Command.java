package dev.looplanes.ui.common;

import java.util.List;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;

/** What the user can ask for by key. The first key of each is the one that is named. */
public enum Command {
  PLAY(plain(KeyCode.SPACE), plain(KeyCode.F5), shortcut(KeyCode.ENTER)),
  TO_START(plain(KeyCode.HOME)),
  TO_END(plain(KeyCode.END)),
  /** By the chosen stride, as is {@link #FORWARD}. */
  BACK(plain(KeyCode.PAGE_UP), plain(KeyCode.F7)),
  FORWARD(plain(KeyCode.PAGE_DOWN), plain(KeyCode.F8)),
  STEP_BACK(plain(KeyCode.LEFT)),
  STEP_FORWARD(plain(KeyCode.RIGHT)),
  CALLBACK_BACK(shifted(KeyCode.LEFT)),
  CALLBACK_FORWARD(shifted(KeyCode.RIGHT)),
  PHASE_BACK(plain(KeyCode.UP)),
  PHASE_FORWARD(plain(KeyCode.DOWN)),
  ITERATION_BACK(shifted(KeyCode.UP)),
  ITERATION_FORWARD(shifted(KeyCode.DOWN)),
  OVER_BACK(shifted(KeyCode.J)),
  OVER_FORWARD(plain(KeyCode.J)),
  OUT_BACK(shifted(KeyCode.U)),
  OUT_FORWARD(plain(KeyCode.U)),
  /** Through a lesson, as a clicker goes. */
  PREVIOUS_STOP(shifted(KeyCode.Z)),
  NEXT_STOP(plain(KeyCode.Z)),
  SLOWER(plain(KeyCode.MINUS), plain(KeyCode.SUBTRACT)),
  FASTER(plain(KeyCode.PLUS), plain(KeyCode.ADD), plain(KeyCode.EQUALS), shifted(KeyCode.EQUALS)),
  ASK(plain(KeyCode.A)),
  EXPLAIN_LANE(plain(KeyCode.L)),
  WHY(plain(KeyCode.Y)),
  FINDINGS(plain(KeyCode.F)),
  SIMPLE_VIEW(plain(KeyCode.S)),
  /** On the projector, in the place of the stage, or of the outputs before and after an edit. */
  SHOW_TIMELINE(plain(KeyCode.V)),
  SWITCH_AXIS(plain(KeyCode.X)),
  TIMELINE_IN(plain(KeyCode.I)),
  TIMELINE_OUT(plain(KeyCode.O)),
  RUN_TO_LINE(shortcut(KeyCode.R)),
  BREAKPOINT(shortcut(KeyCode.B)),
  PREVIOUS_BREAKPOINT(shifted(KeyCode.K), shiftedShortcut(KeyCode.K)),
  NEXT_BREAKPOINT(plain(KeyCode.K), shortcut(KeyCode.K)),
  VARIABLES(plain(KeyCode.D)),
  SEARCH(plain(KeyCode.SLASH), shortcut(KeyCode.F)),
  OPEN_FOLD(plain(KeyCode.ENTER)),
  CLOSE_FOLD(shifted(KeyCode.ENTER)),
  MARK_STOP(plain(KeyCode.M)),
  BRANCH(plain(KeyCode.F9), plain(KeyCode.B)),
  PREDICT(plain(KeyCode.G), shortcut(KeyCode.G)),
  ASK_THE_CLASS(plain(KeyCode.W)),
  EDIT(plain(KeyCode.E)),
  LEAVE_EDITOR(plain(KeyCode.ESCAPE)),
  SWITCH_MODULE_SYSTEM(plain(KeyCode.F4)),
  COMPARE(plain(KeyCode.C), plain(KeyCode.F6)),
  PIN(shortcut(KeyCode.P)),
  OPTIONS(shortcut(KeyCode.COMMA)),
  LESSONS(shortcut(KeyCode.L)),
  PRACTICE(shortcut(KeyCode.T)),
  PREVIOUS_LESSON(shifted(KeyCode.N), shortcut(KeyCode.PAGE_UP)),
  NEXT_LESSON(plain(KeyCode.N), shortcut(KeyCode.PAGE_DOWN)),
  EXPLAIN_LESSON(plain(KeyCode.Q)),
  TRY_LESSON(plain(KeyCode.T)),
  FOLD_LESSON(plain(KeyCode.H)),
  EDIT_LESSON(shiftedShortcut(KeyCode.E)),
  NEW(shortcut(KeyCode.N)),
  OPEN(shortcut(KeyCode.O)),
  SAVE(shortcut(KeyCode.S)),
  SAVE_AS(shiftedShortcut(KeyCode.S)),

  COPY_OUTPUT(shiftedShortcut(KeyCode.C)),
  EXPORT(shortcut(KeyCode.E)),
  PROJECTOR(plain(KeyCode.P), plain(KeyCode.F11)),
  ZOOM_IN(
      shortcut(KeyCode.PLUS),
      shortcut(KeyCode.EQUALS),
      shortcut(KeyCode.ADD),
      shiftedShortcut(KeyCode.EQUALS)),
  ZOOM_OUT(shortcut(KeyCode.MINUS), shortcut(KeyCode.SUBTRACT)),
  ZOOM_RESET(shortcut(KeyCode.DIGIT0), shortcut(KeyCode.NUMPAD0)),
  DARK_THEME(shortcut(KeyCode.D)),
  REDUCE_MOTION(shiftedShortcut(KeyCode.M)),
  SWITCH_LANGUAGE(shiftedShortcut(KeyCode.L)),
  SHORTCUTS(plain(KeyCode.F1)),
  ABOUT(shifted(KeyCode.F1));

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable, and so are key combinations.
  private final List<KeyCodeCombination> keys;

  Command(KeyCodeCombination... keys) {
    this.keys = List.of(keys);
  }

  /** Whether it works on the run that is playing, and so needs that to be in view. */
  public boolean needsPlayback() {
    return compareTo(BRANCH) <= 0 && this != SHOW_TIMELINE;
  }

  /** While the user types, the keys that text needs are left out. */
  public List<KeyCodeCombination> keys(boolean typing) {
    return typing ? keys.stream().filter(Command::isSpareInText).toList() : keys;
  }

  private static boolean isSpareInText(KeyCodeCombination key) {
    return key.getShortcut() == KeyCombination.ModifierValue.DOWN
        || key.getCode().isFunctionKey()
        || key.getCode() == KeyCode.ESCAPE;
  }

  private static KeyCodeCombination plain(KeyCode code) {
    return new KeyCodeCombination(code);
  }

  private static KeyCodeCombination shifted(KeyCode code) {
    return new KeyCodeCombination(code, KeyCombination.SHIFT_DOWN);
  }

  private static KeyCodeCombination shortcut(KeyCode code) {
    return new KeyCodeCombination(code, KeyCombination.SHORTCUT_DOWN);
  }

  private static KeyCodeCombination shiftedShortcut(KeyCode code) {
    return new KeyCodeCombination(code, KeyCombination.SHORTCUT_DOWN, KeyCombination.SHIFT_DOWN);
  }
}
