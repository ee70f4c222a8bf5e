package dev.looplanes.js.builtins.regexp;

import static dev.looplanes.js.value.Values.number;
import static dev.looplanes.js.value.Values.string;

import dev.looplanes.js.builtins.support.Texts;
import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsString;
import dev.looplanes.js.value.Property;
import dev.looplanes.js.vm.Realm;
import org.jspecify.annotations.Nullable;

/** A regular expression. */
public final class JsRegExp extends JsObject {
  static final JsString LAST_INDEX = string("lastIndex");

  private final String source;
  private final String flags;
  private final CompiledPattern pattern;

  public JsRegExp(JsObject prototype, String source, String flags, CompiledPattern pattern) {
    super(prototype);
    this.source = source;
    this.flags = flags;
    this.pattern = pattern;
    define(LAST_INDEX, Property.data(number(0), Property.WRITABLE));
  }

  /** The pattern as it would stand between slashes. */
  public String source() {
    StringBuilder escaped = new StringBuilder();
    boolean inClass = false;
    boolean afterBackslash = false;
    for (int i = 0; i < source.length(); i++) {
      char unit = source.charAt(i);
      String spelling =
          switch (unit) {
            case '\n' -> "n";
            case '\r' -> "r";
            case 0x2028, 0x2029 -> "u" + Integer.toHexString(unit);
            case '/' -> inClass ? "" : "/";
            default -> "";
          };
      escaped.append(
          spelling.isEmpty() ? String.valueOf(unit) : (afterBackslash ? "" : "\\") + spelling);
      if (!afterBackslash && (unit == '[' || unit == ']')) {
        inClass = unit == '[';
      }
      afterBackslash = !afterBackslash && unit == '\\';
    }
    return source.isEmpty() ? "(?:)" : escaped.toString();
  }

  /** In alphabetical order. */
  public String flags() {
    return flags;
  }

  public boolean hasFlag(char flag) {
    return flags.indexOf(flag) >= 0;
  }

  public CompiledPattern pattern() {
    return pattern;
  }

  public long lastIndex() {
    return Conversions.toLength(get(LAST_INDEX));
  }

  public void setLastIndex(int index) {
    set(LAST_INDEX, number(index));
  }

  /** Neither reads nor moves {@code lastIndex}. */
  public @Nullable Match matchFrom(Realm realm, String text, long index) {
    return index > text.length()
        ? null
        : pattern.match(realm.meter(), text, (int) index, hasFlag('y'));
  }

  /** Where to look next: an empty match must not be found again. */
  public long indexAfter(Match match, String text) {
    return match.end(0) > match.start(0)
        ? match.end(0)
        : Texts.after(text, match.end(0), hasFlag('u'));
  }

  /** The next match, as {@code exec} finds it. */
  public @Nullable Match execute(Realm realm, String text) {
    if (!hasFlag('g') && !hasFlag('y')) {
      return matchFrom(realm, text, 0);
    }
    Match match = matchFrom(realm, text, lastIndex());
    setLastIndex(match == null ? 0 : match.end(0));
    return match;
  }
}
