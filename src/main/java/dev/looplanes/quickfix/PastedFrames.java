package dev.looplanes.quickfix;

import static dev.looplanes.quickfix.PasteFixes.replace;

import dev.looplanes.js.syntax.Source;
import dev.looplanes.trace.Hint;
import dev.looplanes.trace.Hint.Edit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds what stood around the code where it was copied: numbers, prompts, labels and tags. */
final class PastedFrames {
  private static final Pattern LINE = Pattern.compile("(?m)^\\h*+\\S.*+");
  private static final Pattern NUMBER = Pattern.compile("\\h*+([0-9]{1,6})(?:\\h*+[.:)|│])?\\h?");
  private static final Pattern PROMPT = Pattern.compile("\\h*+(?:>++|›|»|\\.\\.\\.|\\|)(?:\\h|$)");
  private static final Pattern SESSION =
      Pattern.compile("\\h*+(?:[>›»]|[$%] (?:node|cat)\\b|Welcome to Node\\.js)");
  private static final Pattern RESULT = Pattern.compile("(?m)^(?:undefined$|< |<· )");
  private static final Pattern LABEL =
      Pattern.compile(
          "(?iu)\\h*+(?:js|javascript|copy(?: code| to clipboard|edit)?|edit|sao chép(?: mã)?)\\h*+");
  private static final Pattern TAG = Pattern.compile("(?i)</?(?:script|pre|code)\\b[^<>]*+>");
  private static final Pattern PAGE =
      Pattern.compile("(?i)\\A\\s*+(<(?:!doctype|html|head|body|div|button|h1|p)\\b[^<>]*+>)");

  private PastedFrames() {}

  private static List<MatchResult> linesOf(Source source) {
    return LINE.matcher(source.text()).results().toList();
  }

  private static Optional<MatchResult> atStartOf(MatchResult line, Pattern pattern, Source source) {
    Matcher matcher = pattern.matcher(source.text()).region(line.start(), line.end());
    return matcher.lookingAt() ? Optional.of(matcher) : Optional.empty();
  }

  /** They count up from the first line, and stand on at least every other one. */
  static Optional<Hint> lineNumbers(Source source) {
    List<MatchResult> lines = linesOf(source);
    List<Edit> edits = new ArrayList<>();
    int first = -1;
    for (MatchResult line : lines) {
      MatchResult number = atStartOf(line, NUMBER, source).orElse(null);
      int value = number == null ? -1 : Integer.parseInt(number.group(1));
      first = edits.isEmpty() ? value : first;
      if (first < 0) {
        return Optional.empty();
      }
      if (number != null && value == first + edits.size()) {
        edits.add(replace(number, ""));
      }
    }
    boolean isListing =
        edits.size() > 1
            ? 2 * edits.size() >= lines.size()
            : lines.size() == 1 && source.text().matches("(?s)\\s*+1[.:)]?\\h++\\p{L}.*");
    return isListing
        ? Optional.of(new Hint(Hint.Kind.LINE_NUMBERS, String.valueOf(first), edits))
        : Optional.empty();
  }

  /** What the console printed is kept, as comments. */
  static Optional<Hint> prompts(Source source) {
    List<MatchResult> lines = linesOf(source);
    MatchResult opening =
        lines.isEmpty() ? null : atStartOf(lines.get(0), SESSION, source).orElse(null);
    if (opening == null) {
      return Optional.empty();
    }
    boolean hasResults = RESULT.matcher(source.text()).find();
    List<Edit> edits = new ArrayList<>();
    boolean inOutput = true;
    for (MatchResult line : lines) {
      Optional<MatchResult> prompt = atStartOf(line, PROMPT, source);
      boolean carriesOn = !inOutput && " \t})]".indexOf(line.group().charAt(0)) >= 0;
      inOutput = prompt.isEmpty() && (edits.isEmpty() || (hasResults && !carriesOn));
      if (prompt.isPresent()) {
        edits.add(replace(prompt.get(), ""));
      } else if (line.group().startsWith(">")) {
        inOutput = false;
        edits.add(new Edit(line.start(), line.start() + 1, ""));
      } else if (inOutput) {
        edits.add(new Edit(line.start(), line.start(), "// "));
      }
    }
    return Optional.of(new Hint(Hint.Kind.PROMPT, opening.group().strip(), edits));
  }

  static Optional<Hint> labels(Source source) {
    List<MatchResult> labels =
        LINE.matcher(source.text())
            .results()
            .takeWhile(line -> LABEL.matcher(line.group()).matches())
            .toList();
    List<Edit> edits = labels.stream().map(label -> remove(label, source)).toList();
    return labels.stream()
        .findFirst()
        .map(first -> new Hint(Hint.Kind.PAGE_LABEL, first.group().strip(), edits));
  }

  /** A whole page has no plain fix, since its script may need its elements. */
  static Optional<Hint> tags(Source source) {
    Matcher page = PAGE.matcher(source.text());
    if (page.lookingAt()) {
      return Optional.of(new Hint(Hint.Kind.HTML_TAG, page.group(1)));
    }
    boolean startsWithOne = TAG.matcher(source.text().stripLeading()).lookingAt();
    List<MatchResult> tags =
        TAG.matcher(source.text())
            .results()
            .filter(tag -> startsWithOne || tag.group().contains("script"))
            .filter(tag -> isAtAnEdge(tag, source.text()))
            .toList();
    List<Edit> edits = tags.stream().map(tag -> remove(tag, source)).toList();
    return tags.stream()
        .findFirst()
        .map(first -> new Hint(Hint.Kind.HTML_TAG, first.group(), edits));
  }

  /** One in the middle of a line is likelier to be in a string. */
  private static boolean isAtAnEdge(MatchResult tag, String text) {
    int before = tag.start();
    while (before > 0 && " \t".indexOf(text.charAt(before - 1)) >= 0) {
      before--;
    }
    return before == 0
        || tag.end() == text.length()
        || text.charAt(before - 1) == '\n'
        || text.charAt(tag.end()) == '\n'
        || text.regionMatches(true, before - 5, "<pre>", 0, 5)
        || text.regionMatches(true, tag.end(), "</pre>", 0, 6);
  }

  /** With its line, if it has that to itself. */
  private static Edit remove(MatchResult match, Source source) {
    String text = source.text();
    boolean isALine =
        (match.start() == 0 || text.charAt(match.start() - 1) == '\n')
            && text.startsWith("\n", match.end());
    return new Edit(match.start(), match.end() + (isALine ? 1 : 0), "");
  }
}
