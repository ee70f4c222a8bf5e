package dev.looplanes.js.syntax.lexer;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.syntax.SyntaxException;
import java.util.Set;

/**
 * Reads the token at an offset. It never throws: what is wrong becomes an illegal token. Only the
 * caller knows whether a slash opens a regular expression or a brace resumes a template, so it asks
 * for those to be read again.
 */
public final class Lexer {
  private static final int LONGEST_PUNCTUATOR = 4;
  private static final Set<String> PUNCTUATORS =
      Set.of(
          ("{ } ( ) [ ] . ... ; , < > <= >= == != === !== + - * / % ** ++ -- << >> >>> & | ^ ! ~ "
                  + "&& || ?? ? ?. : = += -= *= /= %= **= <<= >>= >>>= &= |= ^= &&= ||= ??= =>")
              .split(" "));

  private final Cursor cursor;
  private final NumberScanner numbers;
  private final TextScanner texts;

  public Lexer(String file, String text) {
    cursor = new Cursor(file, text);
    numbers = new NumberScanner(cursor);
    texts = new TextScanner(cursor);
  }

  /** The first token or comment at or after the offset. */
  public Token tokenAt(int offset) {
    cursor.moveTo(offset);
    cursor.skipWhile(c -> Characters.isSpace(c) || Characters.isLineBreak(c));
    int start = cursor.position();
    int c = cursor.peek();
    if (c == Cursor.END) {
      return cursor.token(Token.Type.END, start);
    } else if (Characters.startsName(c) || c == '\\') {
      return name(Token.Type.NAME, start);
    } else if (Characters.isDigit(c == '.' ? cursor.peek(1) : c, 10)) {
      return numbers.number();
    } else if (c == '"' || c == '\'') {
      return texts.string();
    } else if (c == '`') {
      return cursor.at("```") && cursor.atLineStart() ? markdownFence(start) : texts.template();
    } else if (atLineComment()) {
      cursor.skipToLineEnd();
      return cursor.token(Token.Type.COMMENT, start);
    } else if (cursor.eat("/*")) {
      return blockComment(start);
    } else if (c == '#' && (Characters.startsName(cursor.peek(1)) || cursor.peek(1) == '\\')) {
      cursor.skip(1);
      return name(Token.Type.PRIVATE_NAME, start);
    }
    return punctuator(start);
  }

  /** Reads on from the brace that ends a substitution. */
  public Token templateAt(Token brace) {
    cursor.moveTo(brace.span().start());
    return texts.template();
  }

  public Token regexAt(Token slash) {
    int start = slash.span().start();
    cursor.moveTo(start + 1);
    boolean inClass = false;
    while (!cursor.atLineEnd()) {
      int c = cursor.next();
      if (c == '\\' && !cursor.atLineEnd()) {
        cursor.next();
      } else if (c == '[' || c == ']') {
        inClass = c == '[';
      } else if (c == '/' && !inClass) {
        cursor.skipWhile(Characters::continuesName);
        return cursor.token(Token.Type.REGEX, start);
      }
    }
    return Token.illegal(
        cursor.spanFrom(start),
        cursor.fault("Invalid regular expression: missing /", start, slash.span().end()));
  }

  public Span span(int start, int end) {
    return cursor.span(start, end);
  }

  private boolean atLineComment() {
    return cursor.at("//")
        || cursor.at("<!--")
        || (cursor.at("-->") && cursor.atLineStart())
        || (cursor.position() == 0 && cursor.at("#!"));
  }

  private Token blockComment(int start) {
    while (!cursor.eat("*/")) {
      if (cursor.next() == Cursor.END) {
        return Token.illegal(
            cursor.spanFrom(start),
            new SyntaxException(
                SyntaxException.Kind.UNCLOSED, Cursor.INVALID_TOKEN, span(start, start + 2)));
      }
    }
    return cursor.token(Token.Type.COMMENT, start);
  }

  /** To Node this is an empty template used as a tag, which can only fail, and obscurely. */
  private Token markdownFence(int start) {
    cursor.skipToLineEnd();
    return cursor.illegal(SyntaxException.Kind.MARKDOWN_FENCE, "Unexpected template string", start);
  }

  private Token name(Token.Type type, int start) {
    int first = cursor.position();
    cursor.skipWhile(Characters::continuesName);
    if (cursor.peek() != '\\') {
      return cursor.token(type, start);
    }
    StringBuilder name = new StringBuilder(cursor.textFrom(start));
    while (cursor.peek() == '\\') {
      int escape = cursor.position();
      cursor.skip(1);
      if (!cursor.eat("u")) {
        return cursor.illegal(SyntaxException.Kind.GENERAL, Cursor.INVALID_TOKEN, start);
      }
      try {
        int c = texts.unicodeEscape(escape);
        if (!(escape == first ? Characters.startsName(c) : Characters.continuesName(c))) {
          return cursor.illegal(SyntaxException.Kind.GENERAL, Cursor.INVALID_TOKEN, start);
        }
        name.appendCodePoint(c);
      } catch (SyntaxException fault) {
        return Token.illegal(cursor.spanFrom(start), fault);
      }
      int rest = cursor.position();
      cursor.skipWhile(Characters::continuesName);
      name.append(cursor.textFrom(rest));
    }
    return new Token(type, name.toString(), cursor.spanFrom(start));
  }

  private Token punctuator(int start) {
    cursor.skip(LONGEST_PUNCTUATOR);
    for (; cursor.position() > start; cursor.skip(-1)) {
      String text = cursor.textFrom(start);
      // In `a?.5:b` the dot belongs to the number.
      if (PUNCTUATORS.contains(text)
          && !(text.equals("?.") && Characters.isDigit(cursor.peek(), 10))) {
        return new Token(Token.Type.PUNCTUATOR, text, cursor.spanFrom(start));
      }
    }
    return cursor.illegal(kindOfStray(cursor.next()), Cursor.INVALID_TOKEN, start);
  }

  private static SyntaxException.Kind kindOfStray(int c) {
    if (Characters.isCurlyQuote(c)) {
      return SyntaxException.Kind.CURLY_QUOTE;
    }
    return Characters.isInvisible(c)
        ? SyntaxException.Kind.INVISIBLE_CHARACTER
        : SyntaxException.Kind.GENERAL;
  }
}
