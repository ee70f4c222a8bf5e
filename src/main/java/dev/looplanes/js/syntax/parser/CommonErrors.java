package dev.looplanes.js.syntax.parser;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.syntax.SyntaxException;
import dev.looplanes.js.syntax.lexer.ReservedWords;
import dev.looplanes.js.syntax.lexer.Token;
import java.util.Set;

/** The errors that more than one rule reports, in V8's words. */
final class CommonErrors {
  static final String RESERVED_WORD = "Unexpected reserved word";
  static final String STRICT_RESERVED_WORD = "Unexpected strict mode reserved word";
  static final String EVAL_OR_ARGUMENTS = "Unexpected eval or arguments in strict mode";
  static final String INVALID_DESTRUCTURING = "Invalid destructuring assignment target";
  static final String PROPERTY_IN_DECLARATION = "Illegal property in declaration context";
  static final String MALFORMED_ARROW = "Malformed arrow function parameter list";
  static final String REST_NOT_LAST = "Rest element must be last element";
  static final String REST_PARAMETER_NOT_LAST = "Rest parameter must be last formal parameter";

  private static final Set<String> CONTEXTUAL_KEYWORDS =
      Set.of("async", "get", "set", "of", "using");

  private CommonErrors() {}

  static SyntaxException at(Span where, String message) {
    return new SyntaxException(SyntaxException.Kind.GENERAL, message, where);
  }

  static String redeclared(String name) {
    return "Identifier '" + name + "' has already been declared";
  }

  static String unexpected(Token token, boolean strict) {
    return switch (token.type()) {
      case END -> "Unexpected end of input";
      case NUMBER, BIGINT -> "Unexpected number";
      case STRING -> "Unexpected string";
      case TEMPLATE_PIECE, TEMPLATE_END -> "Unexpected template string";
      case NAME, PRIVATE_NAME -> unexpectedWord(token, strict);
      default -> "Unexpected token '" + token.value() + "'";
    };
  }

  private static String unexpectedWord(Token token, boolean strict) {
    String word = token.value();
    if (ReservedWords.isReserved(word) && token.isEscaped()) {
      return "Keyword must not contain escaped characters";
    } else if (word.equals("await") || word.equals("enum")) {
      return RESERVED_WORD;
    } else if (strict && ReservedWords.isReservedInStrictMode(word)) {
      return STRICT_RESERVED_WORD;
    }
    boolean isKeyword = ReservedWords.isReserved(word) || CONTEXTUAL_KEYWORDS.contains(word);
    return (isKeyword ? "Unexpected token '" : "Unexpected identifier '") + word + "'";
  }
}
