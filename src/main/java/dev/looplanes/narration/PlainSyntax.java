package dev.looplanes.narration;

import java.util.List;
import java.util.Map;

/** Says V8's commonest syntax errors in plain words. */
final class PlainSyntax {
  /** The start of V8's message, and the key that explains it. The first match counts. */
  private static final List<Map.Entry<String, String>> EXPLANATIONS =
      List.of(
          Map.entry("Unexpected end of input", "syntax.end-of-input"),
          Map.entry("Unexpected token ')'", "syntax.closer"),
          Map.entry("Unexpected token ']'", "syntax.closer"),
          Map.entry("Unexpected token '}'", "syntax.closer"),
          Map.entry("Unexpected token", "syntax.token"),
          Map.entry("Unexpected identifier", "syntax.word"),
          Map.entry("Unexpected number", "syntax.word"),
          Map.entry("Unexpected string", "syntax.word"),
          Map.entry("Unexpected template string", "syntax.word"),
          Map.entry("Unexpected reserved word", "syntax.reserved"),
          Map.entry("Unexpected strict mode reserved word", "syntax.reserved"),
          Map.entry("Invalid or unexpected token", "syntax.invalid-token"),
          Map.entry("missing ) after argument list", "syntax.arguments"),
          Map.entry("Missing initializer in const", "syntax.const"),
          Map.entry("Missing catch or finally", "syntax.try"),
          Map.entry("Invalid left-hand side in assignment", "syntax.assignment"),
          Map.entry("Invalid shorthand property initializer", "syntax.shorthand"),
          Map.entry("Illegal return", "syntax.return"),
          Map.entry("Illegal break", "syntax.jump"),
          Map.entry("Illegal continue statement: no", "syntax.jump"),
          Map.entry("Function statements require", "syntax.function-name"));

  private static final String DECLARED_START = "Identifier '";
  private static final String DECLARED_END = "' has already been declared";

  private PlainSyntax() {}

  /** The culprit is the source that the error points at. */
  static Sentence explain(Phrases words, String message, String culprit) {
    if (message.startsWith(DECLARED_START) && message.endsWith(DECLARED_END)) {
      return words.say(
          "syntax.declared",
          message.substring(DECLARED_START.length(), message.length() - DECLARED_END.length()));
    }
    return EXPLANATIONS.stream()
        .filter(entry -> message.startsWith(entry.getKey()))
        .findFirst()
        .map(entry -> words.say(entry.getValue(), culprit))
        .orElseGet(() -> words.say("syntax.other", message.replaceFirst("\\.$", "")));
  }
}
