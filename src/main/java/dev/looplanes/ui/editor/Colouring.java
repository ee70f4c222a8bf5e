package dev.looplanes.ui.editor;

import dev.looplanes.js.syntax.lexer.Highlight;
import dev.looplanes.js.syntax.lexer.Highlighter;
import dev.looplanes.ui.common.BackgroundJob;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.application.Platform;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.model.StyleSpans;
import org.jspecify.annotations.Nullable;

/**
 * Colours the lines in and near view, and marks an error. Tokens are found in the background, and
 * lines far away are left alone, so the size of the text hardly matters.
 */
final class Colouring implements AutoCloseable {
  private static final int MARGIN = 3;
  private static final int FIRST_SCREEN = 40;

  /** Each colour is a node of its own, so longer lines stay plain. */
  private static final int LONGEST_COLOURED = 500;

  private final CodeArea area;
  private final BackgroundJob lexer = new BackgroundJob("colour", Platform::runLater);
  private @Nullable List<Highlight> highlights;
  private Marks marks = Marks.NONE;
  private boolean paintPending;

  Colouring(CodeArea area) {
    this.area = area;
    area.viewportDirtyEvents().subscribe(event -> paintSoon());
    area.heightProperty().subscribe(this::paintSoon);
  }

  void textChanged(String changed) {
    highlights = null;
    lexer.compute(() -> Highlighter.highlight(changed), this::accept);
  }

  void marksChanged(Marks changed) {
    Marks before = marks;
    marks = changed;
    if (changed.equals(Marks.NONE) && before.error() != null) {
      // An edit has moved the old mark to a line unknown.
      paintView();
    }
    if (Objects.equals(before.error(), changed.error())) {
      return;
    }
    Stream.of(before.error(), changed.error())
        .filter(Objects::nonNull)
        .forEach(span -> paint(span.line() - 1));
  }

  private void accept(List<Highlight> found) {
    highlights = found;
    paintView();
  }

  private void paintSoon() {
    if (!paintPending) {
      paintPending = true;
      Platform.runLater(
          () -> {
            paintPending = false;
            paintView();
          });
    }
  }

  private void paintView() {
    // Asking builds the lines in view, in vain before the editor has its size and its font.
    int visible = area.getHeight() == 0 ? 0 : area.getVisibleParagraphs().size();
    if (visible == 0) {
      paintFrom(0, FIRST_SCREEN);
    } else {
      paintFrom(area.firstVisibleParToAllParIndex(), visible);
    }
  }

  /** Before a jump to that paragraph, since a line that is coloured in view is built twice. */
  void paintAhead(int first) {
    paintFrom(first, area.getHeight() == 0 ? FIRST_SCREEN : area.getVisibleParagraphs().size());
  }

  private void paintFrom(int first, int count) {
    for (int i = Math.max(0, first - MARGIN); i < first + count + MARGIN; i++) {
      paint(i);
    }
  }

  private void paint(int paragraph) {
    if (paragraph >= area.getParagraphs().size()) {
      return;
    }
    int line = paragraph + 1;
    List<String> lineClasses = marks.failsOn(line) ? List.of("error-line") : List.of();
    if (!lineClasses.equals(List.copyOf(area.getParagraph(paragraph).getParagraphStyle()))) {
      area.setParagraphStyle(paragraph, lineClasses);
    }
    int length = area.getParagraphLength(paragraph);
    StyleSpans<Collection<String>> present = area.getStyleSpans(paragraph);
    if (length == 0 || length > LONGEST_COLOURED) {
      if (length > 0 && present.styleStream().anyMatch(names -> !names.isEmpty())) {
        area.clearStyle(paragraph, 0, length);
      }
      return;
    }
    LineStyles styles =
        new LineStyles(area.getText(paragraph), area.getAbsolutePosition(paragraph, 0));
    if (highlights == null) {
      styles.keepColours(present);
    } else {
      styles.colour(highlights);
      styles.setEmojiApart();
    }
    styles.mark(marks, line);
    StyleSpans<Collection<String>> wanted = styles.spans();
    if (!wanted.equals(present)) {
      area.setStyleSpans(paragraph, 0, wanted);
    }
  }

  @Override
  public void close() {
    lexer.close();
  }
}
