package dev.looplanes.ui.editor;

import dev.looplanes.js.syntax.lexer.Highlight;
import dev.looplanes.ui.common.Styles;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import org.fxmisc.richtext.model.StyleSpans;
import org.fxmisc.richtext.model.StyleSpansBuilder;

/** The style classes of each character of one line: its colour, and an error's mark. */
final class LineStyles {

  private static final String ERROR = "error";
  private static final Pattern EMOJI = Pattern.compile("(?=[\\x{1F000}-\\x{1FFFF}\\p{So}])\\X");

  private final String text;
  private final int start;
  private final List<List<String>> classes;

  /** For the line that starts at the offset. */
  LineStyles(String text, int start) {
    this.text = text;
    this.start = start;
    this.classes = new ArrayList<>(Collections.nCopies(text.length(), List.of()));
  }

  /** Keeps the colours that the line has, for the moment until the new ones are known. */
  void keepColours(StyleSpans<Collection<String>> present) {
    int offset = start;
    for (var span : present) {
      for (String name : span.getStyle()) {
        if (!name.equals(ERROR)) {
          add(offset, offset + span.getLength(), name);
        }
      }
      offset += span.getLength();
    }
  }

  void colour(List<Highlight> highlights) {
    Highlight probe = new Highlight(start, start + 1, Highlight.Style.CALL);
    int found =
        Collections.binarySearch(highlights, probe, Comparator.comparingInt(Highlight::end));
    for (int i = found < 0 ? -found - 1 : found; i < highlights.size(); i++) {
      Highlight highlight = highlights.get(i);
      if (highlight.start() >= start + text.length()) {
        break;
      }
      add(highlight.start(), highlight.end(), Styles.nameOf(highlight.style()));
    }
  }

  /** JavaFX misplaces the caret after a joined emoji, unless that is a span of its own. */
  void setEmojiApart() {
    EMOJI
        .matcher(text)
        .results()
        .forEach(emoji -> add(start + emoji.start(), start + emoji.end(), "emoji"));
  }

  void mark(Marks marks, int line) {

    if (marks.error() != null && marks.failsOn(line)) {
      // An error at the end of the line has no text of its own to underline.
      int from = Math.min(marks.error().start(), start + text.length() - 1);
      add(from, Math.max(from + 1, marks.error().end()), ERROR);
    }
  }

  StyleSpans<Collection<String>> spans() {
    StyleSpansBuilder<Collection<String>> spans = new StyleSpansBuilder<>();
    classes.forEach(names -> spans.add(names, 1));
    return spans.create();
  }

  private void add(int from, int to, String name) {
    for (int i = Math.max(0, from - start); i < Math.min(text.length(), to - start); i++) {
      List<String> names = new ArrayList<>(classes.get(i));
      names.add(name);
      classes.set(i, names);
    }
  }
}
