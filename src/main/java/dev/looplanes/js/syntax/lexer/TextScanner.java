package dev.looplanes.js.syntax.lexer;

import dev.looplanes.js.syntax.SyntaxException;
import org.jspecify.annotations.Nullable;

/** Reads strings and the pieces of templates, resolving their escapes. */
final class TextScanner {
  private static final String INVALID_UNICODE = "Invalid Unicode escape sequence";

  private final Cursor cursor;

  TextScanner(Cursor cursor) {
    this.cursor = cursor;
  }

  /** Reads to the closing quote even past a bad escape, so that colouring stays in step. */
  Token string() {
    int start = cursor.position();
    int quote = cursor.next();
    Contents contents = new Contents("strict mode");
    while (cursor.peek() != quote) {
      if (cursor.peek() == Cursor.END || cursor.peek() == '\n' || cursor.peek() == '\r') {
        boolean curly = cursor.textFrom(start).chars().anyMatch(Characters::isCurlyQuote);
        return cursor.illegal(
            curly ? SyntaxException.Kind.CURLY_QUOTE : SyntaxException.Kind.GENERAL,
            Cursor.INVALID_TOKEN,
            start);
      }
      contents.readCharacter();
    }
    cursor.skip(1);
    return contents.malformed != null
        ? Token.illegal(cursor.spanFrom(start), contents.malformed)
        : new Token(
            Token.Type.STRING, contents.text.toString(), cursor.spanFrom(start), contents.legacy);
  }

  /** Reads from a backtick or closing brace to the next substitution or the closing backtick. */
  Token template() {
    int start = cursor.position();
    cursor.skip(1);
    Contents contents = new Contents("template strings");
    while (!cursor.at("`") && !cursor.at("${")) {
      if (cursor.peek() == Cursor.END) {
        return Token.illegal(
            cursor.spanFrom(start),
            new SyntaxException(
                SyntaxException.Kind.UNCLOSED,
                "Unexpected end of input",
                cursor.span(start, start + 1)));
      }
      contents.readCharacter();
    }
    boolean last = cursor.at("`");
    cursor.skip(last ? 1 : 2);
    return new Token(
        last ? Token.Type.TEMPLATE_END : Token.Type.TEMPLATE_PIECE,
        contents.text.toString(),
        cursor.spanFrom(start),
        contents.malformed != null ? contents.malformed : contents.legacy);
  }

  /** Reads what follows the {@code u} of the escape that begins at the start. */
  int unicodeEscape(int start) {
    if (!cursor.eat("{")) {
      return hexDigits(4, start, INVALID_UNICODE);
    }
    int first = cursor.position();
    int value = 0;
    while (Characters.isDigit(cursor.peek(), 16)) {
      value = value * 16 + Character.digit(cursor.next(), 16);
      if (value > Character.MAX_CODE_POINT) {
        throw cursor.fault("Undefined Unicode code-point", start, cursor.position());
      }
    }
    if (cursor.position() == first || !cursor.eat("}")) {
      throw cursor.fault(INVALID_UNICODE, cursor.position(), cursor.position() + 1);
    }
    return value;
  }

  private int hexDigits(int count, int start, String message) {
    int value = 0;
    for (int i = 0; i < count; i++) {
      if (!Characters.isDigit(cursor.peek(), 16)) {
        throw cursor.fault(message, start, start + count + 2);
      }
      value = value * 16 + Character.digit(cursor.next(), 16);
    }
    return value;
  }

  /** What one literal holds so far, and the first escapes that are wrong or outdated. */
  private final class Contents {
    private final StringBuilder text = new StringBuilder();
    private final String whereLegacyIsRefused;
    private @Nullable SyntaxException malformed;
    private @Nullable SyntaxException legacy;

    Contents(String whereLegacyIsRefused) {
      this.whereLegacyIsRefused = whereLegacyIsRefused;
    }

    void readCharacter() {
      int start = cursor.position();
      int c = cursor.next();
      if (c != '\\') {
        text.appendCodePoint(c);
      } else if (cursor.atLineEnd()) {
        cursor.skip(cursor.at("\r\n") ? 2 : 1);
      } else {
        try {
          text.appendCodePoint(escape(start));
        } catch (SyntaxException fault) {
          malformed = malformed == null ? fault : malformed;
        }
      }
    }

    private int escape(int start) {
      int c = cursor.next();
      return switch (c) {
        case 'b' -> '\b';
        case 'f' -> '\f';
        case 'n' -> '\n';
        case 'r' -> '\r';
        case 't' -> '\t';
        case 'v' -> 0x0B;
        case 'x' -> hexDigits(2, start, "Invalid hexadecimal escape sequence");
        case 'u' -> unicodeEscape(start);
        case '0', '1', '2', '3', '4', '5', '6', '7' -> octalEscape(c - '0', start);
        case '8', '9' -> {
          noteLegacy("\\8 and \\9", start);
          yield c;
        }
        default -> c;
      };
    }

    private int octalEscape(int firstDigit, int start) {
      if (firstDigit == 0 && !Characters.isDigit(cursor.peek(), 10)) {
        return 0;
      }
      int value = firstDigit;
      for (int more = value < 4 ? 2 : 1; more > 0 && Characters.isDigit(cursor.peek(), 8); more--) {
        value = value * 8 + cursor.next() - '0';
      }
      noteLegacy("Octal escape sequences", start);
      return value;
    }

    private void noteLegacy(String what, int start) {
      if (legacy == null) {
        String message = what + " are not allowed in " + whereLegacyIsRefused + ".";
        legacy = cursor.fault(message, start, cursor.position());
      }
    }
  }
}
