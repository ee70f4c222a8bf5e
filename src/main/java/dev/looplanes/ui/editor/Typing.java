package dev.looplanes.ui.editor;

import java.util.Arrays;
import java.util.stream.Collectors;
import javafx.scene.control.IndexRange;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.fxmisc.richtext.model.TwoDimensional.Bias;

/** Makes Enter, Tab and closing brackets keep the code indented, and pairs brackets and quotes. */
final class Typing {
  private final GraphemeArea area;
  private final Pairs pairs = new Pairs();

  /** From when Tab brings the focus here until another key is pressed, Tab takes it on. */
  private boolean passingThrough;

  private Typing(GraphemeArea area) {
    this.area = area;
  }

  static void assist(GraphemeArea area) {
    Typing typing = new Typing(area);
    area.focusVisibleProperty().subscribe(byTab -> typing.passingThrough = byTab);
    area.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> typing.passingThrough = false);
    area.addEventFilter(KeyEvent.KEY_PRESSED, typing::pressed);
    area.addEventFilter(KeyEvent.KEY_TYPED, typing::typed);
    area.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> typing.pairs.forget());
    area.plainTextChanges()
        .subscribe(
            change ->
                typing.pairs.follow(
                    change.getPosition(),
                    change.getRemoved().length(),
                    change.getInserted().length()));
  }

  private void pressed(KeyEvent event) {
    passingThrough &= event.getCode() == KeyCode.TAB || event.getCode().isModifierKey();
    if (passingThrough && event.getCode() == KeyCode.TAB) {
      event.consume();
      // JavaFX moves the focus only for a Tab that nothing has used, and would move it back in
      // here.
      area.setFocusTraversable(false);
      area.getParent().fireEvent(event.copyFor(area.getParent(), area.getParent()));
      area.setFocusTraversable(true);
      return;
    }
    if (event.isControlDown() || event.isMetaDown() || event.isAltDown() || !area.isEditable()) {
      return;
    }
    if (event.getCode() == KeyCode.ENTER) {
      breakLine();
      event.consume();
    } else if (event.getCode() == KeyCode.TAB) {
      tab(event.isShiftDown());
      event.consume();
    } else if (event.getCode() == KeyCode.BACK_SPACE && area.getSelection().getLength() == 0) {
      pairs
          .deleteBefore(area.getText(), area.getCaretPosition())
          .ifPresent(
              edit -> {
                area.apply(edit);
                event.consume();
              });
    }
  }

  /** What an input method composes, and what is pasted, never comes here. */
  private void typed(KeyEvent event) {
    // Ctrl with Alt is how Windows reports AltGr, which many keyboards need for a bracket.
    boolean isShortcut = event.isMetaDown() || (event.isControlDown() && !event.isAltDown());
    if (isShortcut || !area.isEditable() || event.getCharacter().length() != 1) {
      return;
    }
    IndexRange selection = area.getSelection();
    if (pairs.type(
        area.getText(),
        selection.getStart(),
        selection.getEnd(),
        event.getCharacter().charAt(0),
        area::apply)) {
      event.consume();
    } else if (Indentation.closesBlock(event.getCharacter())
        && area.getSelection().getLength() == 0) {
      int caret = area.getCaretPosition();
      String before = area.getText(lineStart(caret), caret);
      if (!before.isEmpty() && before.isBlank()) {
        area.replaceText(
            lineStart(caret), caret, Indentation.outdent(before) + event.getCharacter());
        event.consume();
      }
    }
  }

  private void breakLine() {
    int start = area.getSelection().getStart();
    int end = area.getSelection().getEnd();
    Indentation.LineBreak lineBreak =
        Indentation.breakBetween(
            area.getText(lineStart(start), start), area.getText(end, lineEnd(end)));
    area.replaceSelection(lineBreak.beforeCaret() + lineBreak.afterCaret());
    area.moveTo(start + lineBreak.beforeCaret().length());
    area.requestFollowCaret();
  }

  private void tab(boolean backwards) {
    boolean selecting = area.getSelection().getLength() > 0;
    if (!selecting && !backwards) {
      area.replaceSelection(Indentation.UNIT);
      return;
    }
    int start = lineStart(area.getSelection().getStart());
    int end = lineEnd(area.getSelection().getEnd() - (selecting ? 1 : 0));
    String shifted =
        Arrays.stream(area.getText(start, end).split("\n", -1))
            .map(line -> backwards ? Indentation.outdent(line) : Indentation.UNIT + line)
            .collect(Collectors.joining("\n"));
    area.replaceText(start, end, shifted);
    if (selecting) {
      area.selectRange(start, start + shifted.length());
    }
  }

  private int lineStart(int offset) {
    return offset - area.offsetToPosition(offset, Bias.Forward).getMinor();
  }

  private int lineEnd(int offset) {
    int paragraph = area.offsetToPosition(offset, Bias.Forward).getMajor();
    return lineStart(offset) + area.getParagraphLength(paragraph);
  }
}
