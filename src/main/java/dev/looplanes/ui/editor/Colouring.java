package dev.looplanes.ui.editor;

import dev.looplanes.js.syntax.lexer.Highlight;
import dev.looplanes.js.syntax.lexer.Highlighter;
import dev.looplanes.ui.common.BackgroundJob;
import java.util.Collection;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import javafx.application.Platform;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.model.StyleSpans;
import org.fxmisc.richtext.model.StyleSpansBuilder;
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
        .forEach(span -> paintFrom(span.line() - 1, 1));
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

  /** In one change, since each takes time that grows with the whole text. */
  private void paintFrom(int first, int count) {
    int end = Math.min(area.getParagraphs().size(), first + count + MARGIN);
    NavigableMap<Integer, StyleSpans<Collection<String>>> changed = new TreeMap<>();
    for (int paragraph = Math.max(0, first - MARGIN); paragraph < end; paragraph++) {
      markLine(paragraph);
      StyleSpans<Collection<String>> wanted = stylesOf(paragraph);
      if (!wanted.equals(area.getStyleSpans(paragraph))) {
        changed.put(paragraph, wanted);
      }
    }
    if (changed.isEmpty()) {
      return;
    }
    StyleSpansBuilder<Collection<String>> all = new StyleSpansBuilder<>();
    for (int paragraph = changed.firstKey(); paragraph <= changed.lastKey(); paragraph++) {
      changed.getOrDefault(paragraph, area.getStyleSpans(paragraph)).forEach(all::add);
      if (paragraph < changed.lastKey()) {
        all.add(List.of(), 1);
      }
    }
    area.setStyleSpans(changed.firstKey(), 0, all.create());
  }

  private void markLine(int paragraph) {
    List<String> classes = marks.failsOn(paragraph + 1) ? List.of("error-line") : List.of();
    if (!classes.equals(List.copyOf(area.getParagraph(paragraph).getParagraphStyle()))) {
      area.setParagraphStyle(paragraph, classes);
    }
  }

  private StyleSpans<Collection<String>> stylesOf(int paragraph) {
    int length = area.getParagraphLength(paragraph);
    StyleSpans<Collection<String>> present = area.getStyleSpans(paragraph);
    if (length == 0 || length > LONGEST_COLOURED) {
      return length == 0 || present.styleStream().allMatch(Collection::isEmpty)
          ? present
          : StyleSpans.singleton(List.of(), length);
    }
    LineStyles styles =
        new LineStyles(area.getText(paragraph), area.getAbsolutePosition(paragraph, 0));
    if (highlights == null) {
      styles.keepColours(present);
    } else {
      styles.colour(highlights);
      styles.setEmojiApart();
    }
    styles.mark(marks, paragraph + 1);
    return styles.spans();
  }

  @Override
  public void close() {
    lexer.close();
  }
}
