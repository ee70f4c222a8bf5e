package dev.looplanes.export.page;

import static dev.looplanes.export.Html.escaped;

import dev.looplanes.js.syntax.Source;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.syntax.lexer.Highlight;
import dev.looplanes.js.syntax.lexer.Highlighter;
import dev.looplanes.narration.Phrases;
import dev.looplanes.trace.Trace;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The files that ran, as coloured and numbered lines. A line's id is {@code f0-12}. */
final class CodeMarkup {
  /** Of markup, for all the files. */
  private static final int MOST_CHARACTERS = 1_000_000;

  private static final int LONGEST_LINE = 1000;

  private final List<Source> files;
  private final Phrases words;
  private final StringBuilder html = new StringBuilder();

  CodeMarkup(List<Source> files, Phrases words) {
    this.files = files;
    this.words = words;
  }

  static String styleSheet(PageColours colours) {
    return Stream.of(Highlight.Style.values())
        .map(
            style ->
                "."
                    + Phrases.nameOf(style)
                    + "{color:"
                    + colours.of(palette -> palette.of(style))
                    + "}")
        .collect(Collectors.joining());
  }

  /** Empty if there is no such line. */
  String idOf(Trace trace, @Nullable Span span) {
    int file = span == null ? -1 : files.indexOf(trace.sourceOf(span));
    return span == null || file < 0 || !files.get(file).fileName().equals(span.file())
        ? ""
        : "f" + file + "-" + span.line();
  }

  String html() {
    html.setLength(0);
    for (int file = 0; file < files.size(); file++) {
      if (files.size() > 1) {
        html.append("<h3>").append(escaped(files.get(file).fileName())).append("</h3>");
      }
      addFile(file);
    }
    return html.toString();
  }

  private void addFile(int file) {
    String text = files.get(file).text();
    List<String> lines = text.stripTrailing().lines().toList();
    List<Highlight> highlights =
        html.length() < MOST_CHARACTERS ? Highlighter.highlight(text) : List.of();
    html.append("<ol>");
    int line = 0;
    for (int start = 0, next = 0; line < lines.size() && html.length() < MOST_CHARACTERS; line++) {
      int length = lines.get(line).length();
      while (next < highlights.size() && highlights.get(next).end() <= start) {
        next++;
      }
      html.append("<li id='f").append(file).append('-').append(line + 1).append("'>");
      addLine(
          text,
          start,
          start + Math.min(length, LONGEST_LINE),
          highlights.subList(next, highlights.size()));
      html.append(length > LONGEST_LINE ? "…</li>" : "</li>");
      start += length + 1;
    }
    html.append("</ol>");
    if (line < lines.size()) {
      html.append("<p class='aside'>")
          .append(escaped(words.counted("picture.more-lines", lines.size() - line).text()))
          .append("</p>");
    }
  }

  private void addLine(String text, int start, int end, List<Highlight> highlights) {
    int done = start;
    for (int i = 0; i < highlights.size() && highlights.get(i).start() < end; i++) {
      Highlight piece = highlights.get(i);
      int from = Math.max(done, piece.start());
      int to = Math.max(from, Math.min(end, piece.end()));
      html.append(escaped(text.substring(done, from)))
          .append("<span class='")
          .append(Phrases.nameOf(piece.style()))
          .append("'>")
          .append(escaped(text.substring(from, to)))
          .append("</span>");
      done = to;
    }
    html.append(escaped(text.substring(done, end)));
  }
}
