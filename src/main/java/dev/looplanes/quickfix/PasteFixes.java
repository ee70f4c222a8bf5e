package dev.looplanes.quickfix;

import dev.looplanes.js.syntax.Source;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.syntax.lexer.Highlight;
import dev.looplanes.js.syntax.lexer.Highlighter;
import dev.looplanes.trace.Hint;
import dev.looplanes.trace.Hint.Edit;
import java.text.Normalizer;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Edits that undo what word processors and web pages do to code. */
public final class PasteFixes {
  private static final Pattern CURLY_QUOTE = Pattern.compile("[‘’‚‛“”„‟]");
  private static final Pattern FENCE =
      Pattern.compile("(?m)^[ \\t]*(```|~~~)[`~]*[\\w+-]*[ \\t]*(\\n|\\z)");

  private static final Pattern INVISIBLE = Pattern.compile("\\p{Cf}");
  private static final Pattern SIGN =
      Pattern.compile(
          "[\u2010-\u2015−…×÷≤≥≠⇒→´′″«»\u037E\uFF01-\uFF0F\uFF1A-\uFF20\uFF3B-\uFF40\uFF5B-\uFF5E]");
  private static final Pattern ENTITY =
      Pattern.compile("&(lt|gt|amp|quot|apos|nbsp|#[0-9]{1,5}|#x[0-9a-fA-F]{1,4});");

  private PasteFixes() {}

  /** For a syntax error on a line that a paste has marked. */
  public static Optional<Hint> forSyntax(Source source, Span error) {
    int lineStart = error.start() - source.columnOf(error) + 1;
    int lineEnd = lineStart + source.lineOf(error).length();
    return Stream.<Function<Source, Optional<Hint>>>of(
            PastedFrames::lineNumbers,
            PastedFrames::prompts,
            PastedFrames::labels,
            PastedFrames::tags,
            PasteFixes::entities,
            PasteFixes::signs,
            PasteFixes::invisibles)
        .flatMap(finder -> finder.apply(source).stream())
        .filter(
            hint ->
                hint.fix().isEmpty()
                    || hint.fix().stream()
                        .anyMatch(edit -> edit.start() <= lineEnd && edit.end() >= lineStart))
        .findFirst();
  }

  /** For a paste that is valid JavaScript, and fails when it runs. */
  public static Optional<Hint> forCrash(Source source, String headline) {
    if (INVISIBLE.matcher(headline).find()) {
      return invisibles(source);
    }
    if (headline.matches("ReferenceError: (lt|gt|amp|quot|nbsp) is not defined")) {
      return entities(source);
    }
    return PastedFrames.labels(source)
        .filter(hint -> headline.equals("ReferenceError: " + hint.subject() + " is not defined"));
  }

  /** The whole text was escaped at once, so its strings are decoded too. */
  private static Optional<Hint> entities(Source source) {
    List<Edit> edits =
        ENTITY
            .matcher(source.text())
            .results()
            .map(at -> replace(at, decode(at.group(1))))
            .toList();
    return inCode(ENTITY, source).stream()
        .findFirst()
        .map(first -> new Hint(Hint.Kind.HTML_ENTITY, first.group(), edits));
  }

  private static String decode(String entity) {
    return switch (entity) {
      case "lt" -> "<";
      case "gt" -> ">";
      case "amp" -> "&";
      case "quot" -> "\"";
      case "apos" -> "'";
      case "nbsp" -> " ";
      default ->
          Character.toString(
              entity.startsWith("#x")
                  ? Integer.parseInt(entity.substring(2), 16)
                  : Integer.parseInt(entity.substring(1)));
    };
  }

  private static Optional<Hint> signs(Source source) {
    List<MatchResult> signs = inCode(SIGN, source);
    List<Edit> edits = signs.stream().map(sign -> replace(sign, plain(sign, source))).toList();
    return signs.stream()
        .findFirst()
        .map(first -> new Hint(Hint.Kind.TYPOGRAPHIC_SIGN, first.group(), edits));
  }

  private static String plain(MatchResult sign, Source source) {
    String text = source.text();
    return switch (sign.group()) {
      case "\u2010", "\u2011", "\u2012", "−" -> "-";
      // With nothing after it to subtract, it was made of two hyphens.
      case "–", "—", "\u2015" ->
          text.startsWith(";", sign.end()) || text.startsWith(")", sign.end()) ? "--" : "-";
      case "×" -> "*";
      case "÷" -> "/";
      case "≤" -> "<=";
      case "≥" -> ">=";
      case "≠" -> "!==";
      case "⇒", "→" -> "=>";
      case "´", "′" -> "'";
      case "″", "«", "»" -> "\"";
      default -> Normalizer.normalize(sign.group(), Normalizer.Form.NFKC);
    };
  }

  /** A name may hold a joiner, and is then another name. */
  private static Optional<Hint> invisibles(Source source) {
    return inCode(INVISIBLE, source).stream()
        .findFirst()
        .map(first -> invisibleAt(source, first.start()));
  }

  public static List<Edit> straightenQuotes(Source source) {
    return inCode(CURLY_QUOTE, source).stream()
        .map(quote -> replace(quote, "‘’‚‛".contains(quote.group()) ? "'" : "\""))
        .toList();
  }

  /** A terminal's colour code goes whole, with the digits after its escape. */
  public static Hint invisibleAt(Source source, int offset) {
    int culprit = source.text().codePointAt(offset);
    Pattern all =
        Pattern.compile(
            "\\e\\[[0-9;]*+m|[\\p{Cf}" + Pattern.quote(Character.toString(culprit)) + "]");
    return new Hint(
        Hint.Kind.INVISIBLE_CHARACTER,
        String.format(Locale.ROOT, "U+%04X", culprit),
        inCode(all, source).stream().map(character -> replace(character, "")).toList());
  }

  public static List<Edit> removeFences(Source source) {
    return FENCE.matcher(source.text()).results().map(fence -> replace(fence, "")).toList();
  }

  static Edit replace(MatchResult match, String text) {
    return new Edit(match.start(), match.end(), text);
  }

  /** Leaves out strings, patterns and comments, where the same characters are the user's own. */
  static List<MatchResult> inCode(Pattern pattern, Source source) {
    List<MatchResult> matches = pattern.matcher(source.text()).results().toList();
    if (matches.isEmpty()) {
      return matches;
    }
    BitSet covered = new BitSet();
    for (Highlight highlight : Highlighter.highlight(source.text())) {
      if (highlight.style() == Highlight.Style.STRING
          || highlight.style() == Highlight.Style.REGEX
          || highlight.style() == Highlight.Style.COMMENT) {
        covered.set(highlight.start(), highlight.end());
      }
    }
    return matches.stream().filter(match -> !covered.get(match.start())).toList();
  }
}
