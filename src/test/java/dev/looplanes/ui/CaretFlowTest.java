package dev.looplanes.ui;

import static javafx.scene.input.KeyCode.BACK_SPACE;
import static javafx.scene.input.KeyCode.DELETE;
import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.END;
import static javafx.scene.input.KeyCode.HOME;
import static javafx.scene.input.KeyCode.LEFT;
import static javafx.scene.input.KeyCode.RIGHT;
import static javafx.scene.input.KeyCode.UP;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.geometry.Bounds;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.Test;

/** The caret on lines whose letters join, or run from right to left. */
class CaretFlowTest extends WindowRig {
  private static final String FAMILY = "👨\u200D👩\u200D👧";
  private static final List<String> LINES =
      List.of("// " + FAMILY + " x", "// שלום", "f('שלום', 12); // x", "// Vie\u0323\u0302t");

  /** In what is given and returned, a bar stands for the caret. */
  private String after(String text, KeyCode... keys) {
    return read(
        () -> {
          editor().requestFocus();
          editor().replaceText(text.replace("|", ""));
          editor().moveTo(text.indexOf('|'));
          for (KeyCode key : keys) {
            editor().applyCss();
            editor().layout();
            editor()
                .fireEvent(
                    new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, false, false, false, false));
          }
          return new StringBuilder(editor().getText())
              .insert(editor().getCaretPosition(), '|')
              .toString();
        });
  }

  @Test
  void keysAndClicksKeepToWholeCharacters() {
    for (String line : LINES) {
      assertThat(after("|" + line + "\na", END)).isEqualTo(line + "|\na");
      assertThat(after(line + "|\na", HOME)).isEqualTo("|" + line + "\na");
      assertThat(after("|a\n" + line + "\nb", DOWN, DOWN)).isEqualTo("a\n" + line + "\n|b");
      assertThat(after("a\n" + line + "\n|b", UP, UP)).isEqualTo("|a\n" + line + "\nb");
      assertThat(read(this::hitRightOfTheSecondLine)).isEqualTo(2 + line.length());
    }
    for (String one : List.of(FAMILY, "🇻🇳", "👍🏽", "❤\uFE0F")) {
      assertThat(after("a|" + one + "b", RIGHT)).isEqualTo("a" + one + "|b");
      assertThat(after("a" + one + "|b", LEFT)).isEqualTo("a|" + one + "b");
      assertThat(after("a" + one + "|b", BACK_SPACE)).isEqualTo("a|b");
      assertThat(after("a|" + one + "b", DELETE)).isEqualTo("a|b");
    }
    assertThat(after("|e\u0323\u0302t", RIGHT)).isEqualTo("e\u0323\u0302|t");
    assertThat(after("|e\u0323\u0302t", DELETE)).isEqualTo("|t");
    assertThat(after("e\u0323\u0302|t", BACK_SPACE)).isEqualTo("e\u0323|t");
    assertThat(after("a\n|b", BACK_SPACE, LEFT, LEFT, BACK_SPACE)).isEqualTo("|ab");
    assertThat(after("a|\nb", DELETE, RIGHT, RIGHT, DELETE)).isEqualTo("ab|");
  }

  private int hitRightOfTheSecondLine() {
    Bounds line = editor().screenToLocal(editor().getParagraphBoundsOnScreen(1).orElseThrow());
    return editor().hit(line.getMaxX() - 30, line.getCenterY()).getInsertionIndex();
  }
}
