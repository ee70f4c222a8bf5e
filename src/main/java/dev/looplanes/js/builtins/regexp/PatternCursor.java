package dev.looplanes.js.builtins.regexp;

import dev.looplanes.js.value.ErrorKind;
import dev.looplanes.js.value.JsException;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A position in a pattern's text. */
final class PatternCursor {
  static final int END = -1;

  private final String source;
  private final String flags;
  private int position;

  PatternCursor(String source, String flags) {
    this.source = source;
    this.flags = flags;
  }

  boolean hasFlag(char flag) {
    return flags.indexOf(flag) >= 0;
  }

  boolean isUnicode() {
    return hasFlag('u');
  }

  int peek() {
    if (position == source.length()) {
      return END;
    }
    return isUnicode() ? source.codePointAt(position) : source.charAt(position);
  }

  int next() {
    int character = peek();
    position += character == END ? 0 : Character.charCount(character);
    return character;
  }

  boolean at(String text) {
    return source.startsWith(text, position);
  }

  boolean accept(String text) {
    boolean found = at(text);
    position += found ? text.length() : 0;
    return found;
  }

  /** Consumes the form if it stands here and passes the test. */
  @Nullable Matcher accept(Pattern form, Predicate<Matcher> test) {
    Matcher matcher = form.matcher(source).region(position, source.length());
    if (!matcher.lookingAt() || !test.test(matcher)) {
      return null;
    }
    position = matcher.end();
    return matcher;
  }

  @Nullable Matcher accept(Pattern form) {
    return accept(form, matcher -> true);
  }

  JsException error(String complaint) {
    return new JsException(
        ErrorKind.SYNTAX,
        "Invalid regular expression: /" + source + "/" + flags + ": " + complaint);
  }

  /** For what only the stricter grammar of the {@code u} flag forbids. */
  void forbidInUnicode(String complaint) {
    if (isUnicode()) {
      throw error(complaint);
    }
  }
}
