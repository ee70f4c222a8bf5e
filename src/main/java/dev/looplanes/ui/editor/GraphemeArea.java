package dev.looplanes.ui.editor;

import dev.looplanes.js.syntax.Source;
import dev.looplanes.trace.Hint;
import java.util.List;
import java.util.function.IntUnaryOperator;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.text.TextFlow;
import org.fxmisc.richtext.CharacterHit;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.model.TwoDimensional;
import org.fxmisc.richtext.model.TwoDimensional.Bias;

/**
 * A code area whose caret keeps to whole characters. RichTextFX finds where a line ends from the
 * shapes of its letters, which goes wrong where they join or run from right to left, so on such a
 * line the caret is moved by the text.
 */
final class GraphemeArea extends CodeArea {
  private static final String LINE = ".paragraph-text";

  /** Each takes time that grows with the text, so more than this are made as one. */
  private static final int MOST_REPLACEMENTS = 200;

  GraphemeArea() {
    addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
  }

  /** As one step of undo. */
  void apply(TextEdit edit) {
    List<Hint.Edit> replacements =
        edit.replacements().size() > MOST_REPLACEMENTS
            ? List.of(edit.merged(getText()))
            : edit.replacements();
    if (!replacements.isEmpty()) {
      if (!isEditable()) {
        return;
      }
      var change = createMultiChange(replacements.size());
      for (int i = replacements.size() - 1; i >= 0; i--) {
        Hint.Edit one = replacements.get(i);
        change = change.replaceTextAbsolutely(one.start(), one.end(), one.text());
      }
      getUndoManager().preventMerge();
      change.commit();
      getUndoManager().preventMerge();
    }
    selectRange(edit.anchor(), edit.caret());
    requestFollowCaret();
  }

  private boolean isSimple(int paragraph) {
    return Graphemes.isSimple(getText(paragraph));
  }

  private Graphemes graphemes(int paragraph) {
    return new Graphemes(getText(paragraph));
  }

  private void pressed(KeyEvent event) {
    // Paging, a jump by words or a reload may have left either end inside a character.
    int anchor = snap(getAnchor());
    int caret = snap(getCaretPosition());
    if (anchor != getAnchor() || caret != getCaretPosition()) {
      selectRange(anchor, caret);
    }
    if ((event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN)
        && !event.isShortcutDown()) {
      changeLine(event, event.getCode() == KeyCode.UP ? -1 : 1);
    }
  }

  private int snap(int offset) {
    TwoDimensional.Position at = offsetToPosition(offset, Bias.Forward);
    return isSimple(at.getMajor())
        ? offset
        : getAbsolutePosition(at.getMajor(), graphemes(at.getMajor()).snap(at.getMinor()));
  }

  private void changeLine(KeyEvent event, int direction) {
    int from = getCurrentParagraph();
    int to = Math.max(0, Math.min(from + direction, getParagraphs().size() - 1));
    if ((isSimple(from) && isSimple(to)) || hasAWrappedRow(direction)) {
      return;
    }
    if (to != from) {
      moveTo(
          to,
          graphemes(to).offsetOf(graphemes(from).columnAt(getCaretColumn())),
          event.isShiftDown() ? SelectionPolicy.ADJUST : SelectionPolicy.CLEAR);
      requestFollowCaret();
    }
    event.consume();
  }

  private boolean hasAWrappedRow(int direction) {
    int row = lineIndex(getCurrentParagraph(), getCaretColumn()) + direction;
    return row >= 0 && row < getParagraphLinesCount(getCurrentParagraph());
  }

  @Override
  public void lineStart(SelectionPolicy policy) {
    if (isSimple(getCurrentParagraph())) {
      super.lineStart(policy);
    } else {
      paragraphStart(policy);
    }
  }

  @Override
  public void lineEnd(SelectionPolicy policy) {
    if (isSimple(getCurrentParagraph())) {
      super.lineEnd(policy);
    } else {
      paragraphEnd(policy);
    }
  }

  @Override
  public void previousChar(SelectionPolicy policy) {
    moveTo(behindCaret(graphemes(getCurrentParagraph())::before), policy);
  }

  @Override
  public void nextChar(SelectionPolicy policy) {
    moveTo(aheadOfCaret(), policy);
  }

  @Override
  public void deletePreviousChar() {
    if (getCaretPosition() > 0) {
      deleteText(behindCaret(graphemes(getCurrentParagraph())::backspaceFrom), getCaretPosition());
    }
  }

  @Override
  public void deleteNextChar() {
    if (getCaretPosition() < getLength()) {
      deleteText(getCaretPosition(), aheadOfCaret());
    }
  }

  private int behindCaret(IntUnaryOperator inTheLine) {
    return getCaretColumn() == 0
        ? Math.max(0, getCaretPosition() - 1)
        : getAbsolutePosition(getCurrentParagraph(), inTheLine.applyAsInt(getCaretColumn()));
  }

  private int aheadOfCaret() {
    int paragraph = getCurrentParagraph();
    return getCaretColumn() == getParagraphLength(paragraph)
        ? Math.min(getLength(), getCaretPosition() + 1)
        : getAbsolutePosition(paragraph, graphemes(paragraph).after(getCaretColumn()));
  }

  @Override
  public CharacterHit hit(double x, double y) {
    CharacterHit guess = super.hit(x, y);
    int paragraph = offsetToPosition(guess.getInsertionIndex(), Bias.Forward).getMajor();
    if (isSimple(paragraph)) {
      return guess;
    }
    for (Node node : lookupAll(LINE)) {
      Point2D point = node.sceneToLocal(localToScene(x, y));
      if (node instanceof TextFlow flow
          && flow.getParent().isVisible()
          && point.getY() >= 0
          && point.getY() < flow.getHeight()) {
        int offset =
            isPastTheText(flow, point)
                ? getParagraphLength(paragraph)
                : graphemes(paragraph).snap(flow.hitTest(point).getInsertionIndex());
        return CharacterHit.insertionAt(getAbsolutePosition(paragraph, offset));
      }
    }
    return CharacterHit.insertionAt(snap(guess.getInsertionIndex()));
  }

  /** A click there means the line's end, even if that is drawn at the left of a Hebrew word. */
  private static boolean isPastTheText(TextFlow flow, Point2D point) {
    return point.getX() > flow.prefWidth(-1);
  }

  /** Pastes text as it would be read from a file, so that a run's offsets fit it. */
  @Override
  public void paste() {
    String pasted = Clipboard.getSystemClipboard().getString();
    if (pasted != null) {
      getUndoManager().preventMerge();
      replaceSelection(new Source("", pasted).text());
      getUndoManager().preventMerge();
    }
  }
}
