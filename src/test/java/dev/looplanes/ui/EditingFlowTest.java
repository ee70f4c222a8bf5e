package dev.looplanes.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import org.junit.jupiter.api.Test;

class EditingFlowTest extends WindowRig {
  @Test
  void typingIndentsColoursAndRunsWithoutTouchingPlayback() {
    paste("");
    press(KeyCode.E);
    robot.write("if (1) {", 0);
    press(KeyCode.ENTER);
    robot.write("console.log(1 + 2)", 0);
    press(KeyCode.SPACE);
    press(KeyCode.ENTER);
    robot.write("}", 0);
    await(
        () -> {
          assertThat(editor().getText()).isEqualTo("if (1) {\n  console.log(1 + 2) \n}");
          assertThat(texts(".keyword")).containsExactly("if");
          assertThat(text("#play")).isEqualTo("Play");
        });
    awaitRun();
    press(KeyCode.ESCAPE);
    press(KeyCode.END);
    await(() -> assertThat(texts(".printed")).containsExactly("3"));

    assertThatEachAidIsOneUndo();
    assertThatAFileKeepsItsOwnCaretAndUndo();
  }

  private void assertThatEachAidIsOneUndo() {
    paste("a; a");
    press(KeyCode.E);
    press(KeyCode.SHORTCUT, KeyCode.SLASH);
    await(() -> assertThat(editor().getText()).isEqualTo("// a; a"));
    press(KeyCode.SHORTCUT, KeyCode.H);
    onUi(
        () -> {
          robot.lookup("#find-text").queryAs(TextField.class).setText("a");
          robot.lookup("#replace-text").queryAs(TextField.class).setText("bc");
          robot.lookup("#replace-all").queryButton().fire();
          assertThat(editor().getText()).isEqualTo("// bc; bc");
          editor().undo();
          assertThat(editor().getText()).isEqualTo("// a; a");
          editor().undo();
          assertThat(editor().getText()).isEqualTo("a; a");
        });
    press(KeyCode.ESCAPE);

    for (KeyCode key : List.of(KeyCode.ENTER, KeyCode.TAB)) {
      paste("setI");
      robot.write("m", 0);
      await(() -> assertThat(texts(".completion-name")).containsExactly("setImmediate"));
      press(key);
      await(
          () ->
              assertThat(editor().getText())
                  .isEqualTo(key == KeyCode.TAB ? "setImmediate" : "setIm\n"));
    }
  }

  private void assertThatAFileKeepsItsOwnCaretAndUndo() {
    paste("require('./a')");
    dialogs.fileName = "a";
    onUi(() -> window.workspace().files.added().add());
    paste("console.log('from a')");
    await(() -> assertThat(texts(".printed")).containsExactly("from a"));
    press(KeyCode.CONTROL, KeyCode.TAB);
    await(() -> assertThat(editor().getText()).isEqualTo("require('./a')"));
    press(KeyCode.CONTROL, KeyCode.TAB);
    onUi(
        () -> {
          assertThat(editor().getCaretPosition()).isEqualTo("console.log('from a')".length());
          editor().undo();
          assertThat(editor().getText()).isEmpty();
        });
  }

  @Test
  void theRunningCodeIsUnderlinedOnEachOfItsRowsUntilAnEdit() {
    load("let a; console.log('" + "word ".repeat(12) + "');");
    onUi(
        () ->
            window
                .workspace()
                .playback
                .goTo(window.workspace().playback.moment().get().trace().outputs().get(0).step()));
    await(
        () -> {
          assertThat(shown(".running")).hasSize(1);
          Path underline = (Path) shown(".running").get(0);
          assertThat(underline.getElements())
              .hasSize(2 * editor().getParagraphLinesCount(0))
              .hasSizeGreaterThan(2);
          MoveTo start = (MoveTo) underline.getElements().get(0);
          Point2D seen = underline.localToScreen(start.getX(), start.getY());
          Bounds letter = editor().getCharacterBoundsOnScreen(7, 8).orElseThrow();
          assertThat(seen.distance(letter.getMinX(), letter.getMaxY())).isLessThan(4);
        });
    assertThat(
            read(
                () -> {
                  editor().insertText(0, "\n");
                  return shown(".running");
                }))
        .isEmpty();
  }

  @Test
  void aSyntaxErrorIsUnderlinedAndExplained() {
    load("let a = 1;\nlet b = ;");
    await(
        () -> {
          assertThat(texts("#code .error")).containsExactly(";");
          assertThat(text("#run-bar .sentence")).startsWith("Syntax error on line 2");
          assertThat(text("#go-to-line")).isEqualTo("Go to line 2");
        });
    assertRecoversFrom("let a = 1;\nlet b = ;");
  }

  @Test
  void anEndlessLoopStopsAndOffersToKeepGoing() {
    load("while (true) {}");
    await(() -> assertThat(shown("#keep-going")).hasSize(1));
    assertRecoversFrom("while (true) {}");
  }

  @Test
  void anEndlessTickChainIsNamedAndItsLongerRunCanBeCancelled() {
    String program = "function spin() { process.nextTick(spin); }\nspin();";
    load(program);
    await(() -> assertThat(text("#run-bar .sentence")).contains("nextTick"));
    onUi(() -> Stream.of(1, 2, 3, 4, 5, 6).forEach(i -> window.workspace().run.keepGoing()));
    await(() -> assertThat(shown("#cancel")).hasSize(1));
    press(KeyCode.HOME);
    press(KeyCode.RIGHT);
    await(() -> assertThat(text(".reason-count")).startsWith("step 2 of"));
    click("#cancel");
    await(() -> assertThat(shown("#run-again")).hasSize(1));
    assertRecoversFrom(program);
  }

  @Test
  void aFixIsOneClickAndOneUndo() {
    String pasted = "console.log(“hi”);";
    load(pasted);
    click("#fix");
    await(() -> assertThat(editor().getText()).isEqualTo("console.log(\"hi\");"));
    onUi(() -> editor().undo());
    await(() -> assertThat(editor().getText()).isEqualTo(pasted));
  }

  @Test
  void requireInAModuleIsExplainedAndTheSwitchIsOffered() {
    load("console.log(require('node:os').EOL.length);");
    click("#es-module");
    await(() -> assertThat(text("#run-bar .sentence")).contains("require"));
    click("#switch");
    await(
        () -> {
          assertThat(shown("#commonjs:selected")).hasSize(1);
          assertThat(shown("#run-bar")).isEmpty();
        });
  }

  @Test
  void aMegabyteOfCodeIsColouredOnlyNearTheView() {
    paste("let n = 0;\n" + "n = n + 1; // a line like all the others\n".repeat(25_000));
    onUi(() -> editor().showParagraphAtTop(12_000));
    await(() -> assertThat(editor().getStyleOfChar(12_001, 8)).contains("number"));
    assertThat(read(() -> editor().getStyleOfChar(6_000, 8))).isEmpty();
  }

  private void assertRecoversFrom(String program) {
    assertThat(read(() -> editor().getText())).isEqualTo(program);
    load("console.log('fine')");
    click("#to-end");
    await(
        () -> {
          assertThat(texts(".printed")).containsExactly("fine");
          assertThat(shown("#run-bar")).isEmpty();
        });
  }
}
