package dev.looplanes.js.builtins.regexp;

import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Parses characters, escapes and classes into Java's notation for a set of characters. */
final class CharacterParser {
  static final String ANY = "[\\x00-\\x{10FFFF}]";
  static final String WORD = "a-zA-Z0-9_";
  private static final String SPACE =
      "\\t-\\r \\u00a0\\u1680\\u2000-\\u200a\\u2028\\u2029\\u202f\\u205f\\u3000\\ufeff";

  private static final Pattern SET = Pattern.compile("\\\\([dDsSwW])");
  private static final Pattern PROPERTY = Pattern.compile("\\\\([pP])\\{([\\w=]+)}");
  private static final Pattern CONTROL = Pattern.compile("c([a-zA-Z])");
  private static final Pattern CONTROL_IN_CLASS = Pattern.compile("c(\\w)");
  private static final Pattern NUL = Pattern.compile("0(?!\\d)");
  private static final Pattern OCTAL = Pattern.compile("[0-3][0-7]{0,2}|[4-7][0-7]?");
  private static final Pattern CODE_UNIT = Pattern.compile("x\\p{XDigit}{2}|u\\p{XDigit}{4}");
  private static final Pattern CODE_POINT =
      Pattern.compile("u\\{0*((?:10|\\p{XDigit})?\\p{XDigit}{1,4})}");
  private static final Pattern PAIR =
      Pattern.compile("u([dD][89abAB]\\p{XDigit}{2})\\\\u([dD][c-fC-F]\\p{XDigit}{2})");

  private final PatternCursor cursor;

  CharacterParser(PatternCursor cursor) {
    this.cursor = cursor;
  }

  String characterOrClass() {
    if (cursor.accept("[")) {
      return characterClass();
    }
    String set = namedSet();
    return set != null ? set : literal(character(false));
  }

  private String characterClass() {
    boolean negated = cursor.accept("^");
    StringBuilder members = new StringBuilder();
    while (!cursor.accept("]")) {
      members.append(classMember());
    }
    if (members.isEmpty()) {
      return negated ? ANY : "[^" + ANY + "]";
    }
    return (negated ? "[^" : "[") + members + "]";
  }

  private String classMember() {
    String firstSet = namedSet();
    int first = firstSet == null ? character(true) : 0;
    String member = firstSet == null ? literal(first) : firstSet;
    if (cursor.at("-]") || !cursor.accept("-")) {
      return member;
    }
    String lastSet = namedSet();
    int last = lastSet == null ? character(true) : 0;
    if (firstSet != null || lastSet != null) {
      cursor.forbidInUnicode("Invalid character class");
      return member + literal('-') + (lastSet == null ? literal(last) : lastSet);
    }
    if (last < first) {
      throw cursor.error("Range out of order in character class");
    }
    return range(first, last);
  }

  private @Nullable String namedSet() {
    if (!cursor.at("\\")) {
      return null;
    }
    Matcher set = cursor.accept(SET);
    if (set != null) {
      char letter = set.group(1).charAt(0);
      String members =
          switch (Character.toLowerCase(letter)) {
            case 'd' -> "0-9";
            case 's' -> SPACE;
            default -> WORD;
          };
      return (Character.isUpperCase(letter) ? "[^" : "[") + members + "]";
    }
    Matcher property = cursor.isUnicode() ? cursor.accept(PROPERTY) : null;
    return property == null
        ? null
        : "\\" + property.group(1) + "{" + UnicodeProperties.javaName(property.group(2)) + "}";
  }

  private int character(boolean inClass) {
    int character = cursor.next();
    if (character == PatternCursor.END) {
      throw cursor.error("Unterminated character class");
    }
    return character == '\\' ? escape(inClass) : character;
  }

  private int escape(boolean inClass) {
    if (cursor.peek() == PatternCursor.END) {
      throw cursor.error("\\ at end of pattern");
    }
    Integer coded = codedCharacter(inClass);
    if (coded != null) {
      return coded;
    }
    if (cursor.at("c")) {
      cursor.forbidInUnicode("Invalid Unicode escape");
      return '\\';
    }
    int character = cursor.next();
    int named = "bfnrtv".indexOf(character);
    if (named >= 0) {
      return "\b\f\n\r\t\u000b".charAt(named);
    }
    if ("^$\\.*+?()[]{}|/".indexOf(character) < 0 && !(inClass && character == '-')) {
      cursor.forbidInUnicode(
          switch (character) {
            case 'u' -> "Invalid Unicode escape";
            case 'p', 'P' -> "Invalid property name";
            default -> "Invalid escape";
          });
    }
    return character;
  }

  private @Nullable Integer codedCharacter(boolean inClass) {
    Matcher found = cursor.accept(inClass && !cursor.isUnicode() ? CONTROL_IN_CLASS : CONTROL);
    if (found != null) {
      return found.group(1).charAt(0) % 32;
    }
    found = cursor.accept(cursor.isUnicode() ? NUL : OCTAL);
    if (found != null) {
      return Integer.parseInt(found.group(), 8);
    }
    found = cursor.isUnicode() ? cursor.accept(PAIR) : null;
    if (found != null) {
      return Character.toCodePoint(
          (char) HexFormat.fromHexDigits(found.group(1)),
          (char) HexFormat.fromHexDigits(found.group(2)));
    }
    found = cursor.isUnicode() ? cursor.accept(CODE_POINT) : null;
    if (found != null) {
      return HexFormat.fromHexDigits(found.group(1));
    }
    found = cursor.accept(CODE_UNIT);
    return found == null ? null : HexFormat.fromHexDigits(found.group().substring(1));
  }

  private String literal(int character) {
    if (cursor.hasFlag('i')) {
      MeteredText.requireOrdinaryCase(character);
    }
    return "\\x{"
        + Integer.toHexString(
            cursor.isUnicode() ? character : MeteredText.disguise((char) character))
        + "}";
  }

  /** In pieces, since a disguise keeps order only within its block. */
  private String range(int first, int last) {
    StringBuilder pieces = new StringBuilder();
    int start = first;
    for (int end : new int[] {0xD7FF, 0xDFFF, 0xE7FF, Character.MAX_CODE_POINT}) {
      if (start <= Math.min(end, last)) {
        pieces.append(literal(start)).append('-').append(literal(Math.min(end, last)));
        start = end + 1;
      }
    }
    return pieces.toString();
  }
}
