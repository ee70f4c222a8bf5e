package dev.looplanes.js.builtins.support;

import static dev.looplanes.js.value.Values.string;

import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsString;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.value.Values;
import dev.looplanes.js.vm.Call;
import dev.looplanes.js.vm.Realm;

/** Strings on their way into and out of a built-in. */
public final class Texts {
  private static final int LONGEST_IN_V8 = (1 << 29) - 24;

  private Texts() {}

  /** The receiver of a method of {@code String.prototype}. */
  public static String receiver(Call call, String method) {
    return call.receiver() instanceof JsString text
        ? text.toString()
        : Conversions.toText(
            AbstractOperations.requireReceiver(call, "String.prototype." + method));
  }

  /** A result whose making is charged to the clock. */
  public static JsString make(Call call, String text) {
    call.realm().chargeText(text.length());
    return string(text);
  }

  public static JsString part(String text, int start, int end) {
    return end == start + 1
        ? Values.character(text.charAt(start))
        : string(text.substring(start, end));
  }

  /** Appends to text that a program can make long. */
  public static void append(Realm realm, StringBuilder text, String piece) {
    JsString.checkLength((long) text.length() + piece.length());
    realm.chargeText(piece.length());
    text.append(piece);
  }

  /** Refuses a length that V8 would, in its way, and stops the run at one that only V8 can hold. */
  public static void checkLength(double length) {
    if (length > LONGEST_IN_V8) {
      throw JsException.rangeError("Invalid string length");
    }
    JsString.checkLength((long) length);
  }

  public static String orElse(Value value, String whenUndefined) {
    return value.isUndefined() ? whenUndefined : Conversions.toText(value);
  }

  /** The index after the character, or the whole code point, at the given one. */
  public static long after(String text, long index, boolean byCodePoint) {
    return index
        + (byCodePoint && index < text.length()
            ? Character.charCount(text.codePointAt((int) index))
            : 1);
  }

  public static boolean isSurrogate(int codePoint) {
    return codePoint >= Character.MIN_SURROGATE && codePoint <= Character.MAX_SURROGATE;
  }

  /** Like {@link String#indexOf}, which cannot be cancelled however long it takes. */
  public static int search(Realm realm, String text, String wanted, int from) {
    if (wanted.isEmpty()) {
      return Math.min(from, text.length());
    }
    int at = from;
    while (true) {
      int candidate = text.indexOf(wanted.charAt(0), at);
      realm.meter().spend(((candidate < 0 ? text.length() : candidate) - at) / 8);
      if (candidate < 0 || occursAt(realm, text, wanted, candidate)) {
        return candidate;
      }
      at = candidate + 1;
    }
  }

  public static boolean occursAt(Realm realm, String text, String wanted, int at) {
    if (at < 0 || wanted.length() > text.length() - at) {
      realm.meter().spend(1);
      return false;
    }
    int same = 0;
    while (same < wanted.length() && text.charAt(at + same) == wanted.charAt(same)) {
      same++;
    }
    realm.meter().spend(same + 1L);
    return same == wanted.length();
  }
}
