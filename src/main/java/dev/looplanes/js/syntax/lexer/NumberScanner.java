package dev.looplanes.js.syntax.lexer;

import dev.looplanes.js.syntax.Expression;
import dev.looplanes.js.syntax.SyntaxException;
import java.math.BigInteger;

/** Reads number and BigInt literals, and gives their values. */
public final class NumberScanner {
  /** More significant digits than this overflow a double in any radix. */
  private static final int MAX_FINITE_DIGITS = 1024;

  private final Cursor cursor;

  NumberScanner(Cursor cursor) {
    this.cursor = cursor;
  }

  public static double doubleValue(Token number) {
    int radix = radixOf(number.value());
    String digits = digitsOf(number.value(), radix);
    if (radix == 10) {
      return Double.parseDouble(digits);
    }
    return digits.length() > MAX_FINITE_DIGITS
        ? Double.POSITIVE_INFINITY
        : new BigInteger(digits, radix).doubleValue();
  }

  /** Its value is left to the run, since a long one takes long to work out. */
  public static Expression.BigIntLiteral bigIntLiteral(Token bigInt) {
    String text = bigInt.value().substring(0, bigInt.value().length() - 1);
    int radix = radixOf(text);
    return new Expression.BigIntLiteral(bigInt.span(), digitsOf(text, radix), radix);
  }

  private static int radixOf(String literal) {
    if (literal.length() < 2 || literal.charAt(0) != '0') {
      return 10;
    }
    return isOctal(literal) ? 8 : radixOfPrefix(literal.charAt(1));
  }

  private static int radixOfPrefix(int letter) {
    return switch (letter) {
      case 'x', 'X' -> 16;
      case 'o', 'O' -> 8;
      case 'b', 'B' -> 2;
      default -> 10;
    };
  }

  private static boolean isOctal(String digits) {
    return digits.chars().allMatch(c -> Characters.isDigit(c, 8));
  }

  private static String digitsOf(String literal, int radix) {
    String digits = literal.replace("_", "");
    return radix == 10 ? digits : digits.replaceFirst("^0[xXoObB]?0*(?=.)", "");
  }

  Token number() {
    int start = cursor.position();
    try {
      Token number = literal(start);
      if (Characters.startsName(cursor.peek()) || Characters.isDigit(cursor.peek(), 10)) {
        throw cursor.fault(Cursor.INVALID_TOKEN, start, cursor.position());
      }
      return number;
    } catch (SyntaxException fault) {
      return Token.illegal(cursor.spanFrom(start), fault);
    }
  }

  private Token literal(int start) {
    if (cursor.peek() == '0') {
      int radix = radixOfPrefix(cursor.peek(1));
      if (radix != 10) {
        cursor.skip(2);
        requiredDigits(radix, start);
        return cursor.token(cursor.eat("n") ? Token.Type.BIGINT : Token.Type.NUMBER, start);
      } else if (Characters.isDigit(cursor.peek(1), 10)) {
        return withLeadingZero(start);
      } else if (cursor.eat("0_")) {
        throw cursor.fault(
            "Numeric separator can not be used after leading 0.", start + 1, start + 2);
      }
    }
    digits(10);
    if (cursor.eat("n")) {
      return cursor.token(Token.Type.BIGINT, start);
    }
    fractionAndExponent(start);
    return cursor.token(Token.Type.NUMBER, start);
  }

  private Token withLeadingZero(int start) {
    cursor.skipWhile(c -> Characters.isDigit(c, 10));
    boolean octal = isOctal(cursor.textFrom(start));
    if (!octal) {
      fractionAndExponent(start);
    }
    String what = octal ? "Octal literals" : "Decimals with leading zeros";
    return new Token(
        Token.Type.NUMBER,
        cursor.textFrom(start),
        cursor.spanFrom(start),
        cursor.fault(what + " are not allowed in strict mode.", start, cursor.position()));
  }

  private void fractionAndExponent(int start) {
    if (cursor.eat(".")) {
      digits(10);
    }
    if (cursor.eat("e") || cursor.eat("E")) {
      if (cursor.peek() == '+' || cursor.peek() == '-') {
        cursor.skip(1);
      }
      requiredDigits(10, start);
    }
  }

  private void requiredDigits(int radix, int start) {
    if (!Characters.isDigit(cursor.peek(), radix)) {
      throw cursor.fault(Cursor.INVALID_TOKEN, start, cursor.position());
    }
    digits(radix);
  }

  private void digits(int radix) {
    while (Characters.isDigit(cursor.peek(), radix)) {
      cursor.skip(1);
      if (cursor.eat("_") && !Characters.isDigit(cursor.peek(), radix)) {
        throw cursor.fault(
            cursor.peek() == '_'
                ? "Only one underscore is allowed as numeric separator"
                : "Numeric separators are not allowed at the end of numeric literals",
            cursor.position(),
            cursor.position() + 1);
      }
    }
  }
}
