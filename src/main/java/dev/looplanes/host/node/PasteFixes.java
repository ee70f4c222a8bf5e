package dev.looplanes.host.node;

import dev.looplanes.js.syntax.Highlight;
import dev.looplanes.js.syntax.Highlighter;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.Hint.Edit;
import java.util.BitSet;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Edits that undo what word processors and web pages do to code. */
final class PasteFixes {
  private static final Pattern CURLY_QUOTE = Pattern.compile("[‘’‚‛“”„‟]");
  private static final Pattern FENCE =
      Pattern.compile("(?m)^[ \\t]*(```|~~~)[`~]*[\\w+-]*[ \\t]*(\\n|\\z)");

  private PasteFixes() {}

  static List<Edit> straightenQuotes(Source source) {
    BitSet text = stringsAndComments(source);
    return CURLY_QUOTE
        .matcher(source.text())
        .results()
        .filter(quote -> !text.get(quote.start()))
        .map(quote -> replace(quote, "‘’‚‛".contains(quote.group()) ? "'" : "\""))
        .toList();
  }

  static List<Edit> removeInvisible(Source source, Span first) {
    BitSet text = stringsAndComments(source);
    String culprit = Character.toString(source.text().codePointAt(first.start()));
    return Pattern.compile("[\\p{Cf}" + Pattern.quote(culprit) + "]")
        .matcher(source.text())
        .results()
        .filter(character -> !text.get(character.start()))
        .map(character -> replace(character, ""))
        .toList();
  }

  static List<Edit> removeFences(Source source) {
    return FENCE.matcher(source.text()).results().map(fence -> replace(fence, "")).toList();
  }

  private static Edit replace(MatchResult match, String text) {
    return new Edit(match.start(), match.end(), text);
  }

  /** There the same characters are the user's own words. */
  private static BitSet stringsAndComments(Source source) {
    BitSet covered = new BitSet();
    for (Highlight highlight : Highlighter.highlight(source.text())) {
      if (highlight.style() == Highlight.Style.STRING
          || highlight.style() == Highlight.Style.COMMENT) {
        covered.set(highlight.start(), highlight.end());
      }
    }
    return covered;
  }
}
