package dev.looplanes.js.syntax.lexer;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.syntax.SyntaxException;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** A position in a text, shared by the scanners. */
final class Cursor {
  static final int END = -1;
  static final String INVALID_TOKEN = "Invalid or unexpected token";

  private final String text;
  private final String file;
  private final int[] lineFeeds;
  private int position;

  Cursor(String file, String text) {
    this.file = file;
    this.text = text;
    this.lineFeeds =
        IntStream.range(0, text.length()).filter(i -> text.charAt(i) == '\n').toArray();
  }

  int position() {
    return position;
  }

  void moveTo(int offset) {
    position = Math.min(offset, text.length());
  }

  void skip(int units) {
    moveTo(position + units);
  }

  /** The code point here, or {@link #END}. */
  int peek() {
    return peek(0);
  }

  int peek(int ahead) {
    return position + ahead < text.length() ? text.codePointAt(position + ahead) : END;
  }

  int next() {
    int c = peek();
    skip(Character.charCount(c));
    return c;
  }

  boolean at(String expected) {
    return text.startsWith(expected, position);
  }

  boolean eat(String expected) {
    boolean found = at(expected);
    if (found) {
      skip(expected.length());
    }
    return found;
  }

  void skipWhile(IntPredicate test) {
    while (peek() != END && test.test(peek())) {
      next();
    }
  }

  boolean atLineEnd() {
    return peek() == END || Characters.isLineBreak(peek());
  }

  void skipToLineEnd() {
    skipWhile(c -> !Characters.isLineBreak(c));
  }

  /** Whether only spaces come before this position on its line. */
  boolean atLineStart() {
    int before = position - 1;
    while (before >= 0 && Characters.isSpace(text.charAt(before))) {
      before--;
    }
    return before < 0 || Characters.isLineBreak(text.charAt(before));
  }

  String textFrom(int start) {
    return text.substring(start, position);
  }

  Span spanFrom(int start) {
    return span(start, position);
  }

  Span span(int start, int end) {
    int found = Arrays.binarySearch(lineFeeds, start);
    return new Span(file, start, Math.min(end, text.length()), found >= 0 ? found + 1 : -found);
  }

  /** The token that runs from the start to here. */
  Token token(Token.Type type, int start) {
    return new Token(type, textFrom(start), spanFrom(start));
  }

  SyntaxException fault(String message, int start, int end) {
    return new SyntaxException(SyntaxException.Kind.GENERAL, message, span(start, end));
  }

  Token illegal(SyntaxException.Kind kind, String message, int start) {
    return Token.illegal(spanFrom(start), new SyntaxException(kind, message, spanFrom(start)));
  }
}
