package dev.looplanes.js.value;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** A string. A long concatenation keeps its halves until it is read, so appending is linear. */
public final class JsString extends PropertyKey implements Comparable<JsString> {
  /** Far below V8's limit, which would not fit the heap. */
  public static final int MAX_LENGTH = 1 << 25;

  private static final int SHORTEST_ROPE = 64;

  /** Reading text up to this long takes no longer than the instruction that asks for it. */
  private static final int LONGEST_FREE = 64;

  private static final int CHARACTERS_PER_INSTRUCTION = 16;
  private static final int PIECE_COST = 4;

  private static final long LAST_INDEX = 0xFFFF_FFFEL;

  private final int length;
  private @Nullable String text;
  private @Nullable JsString left;
  private @Nullable JsString right;

  JsString(String text) {
    checkLength(text.length());
    this.text = text;
    this.length = text.length();
  }

  private JsString(JsString left, JsString right) {
    checkLength((long) left.length + right.length);
    this.left = left;
    this.right = right;
    this.length = left.length + right.length;
  }

  /** Stops the run rather than let a string of this length be built. */
  public static void checkLength(long length) {
    if (length > MAX_LENGTH) {
      throw new Halt.OutOfMemory();
    }
  }

  public JsString concat(JsString next) {
    if (length == 0 || next.length == 0) {
      return length == 0 ? next : this;
    }
    return length + next.length < SHORTEST_ROPE
        ? new JsString(toString().concat(next.toString()))
        : new JsString(this, next);
  }

  public int length() {
    return length;
  }

  @Override
  public String toString() {
    String flat = text;
    return flat != null ? flat : flatten();
  }

  private String flatten() {
    Metering.charge(PIECE_COST * 4 + length / 4, length * 2L);
    StringBuilder whole = new StringBuilder(length);
    Deque<JsString> pending = new ArrayDeque<>();
    pending.push(this);
    for (int pieces = 1; !pending.isEmpty(); pieces++) {
      Metering.chargeRound(pieces, PIECE_COST);
      JsString piece = pending.pop();
      if (piece.text != null) {
        whole.append(piece.text);
      } else {
        pending.push(requireNonNull(piece.right));
        pending.push(requireNonNull(piece.left));
      }
    }
    left = null;
    right = null;
    text = whole.toString();
    return text;
  }

  @Override
  public long arrayIndex() {
    if (length == 0 || length > 10) {
      return NOT_AN_INDEX;
    }
    String digits = toString();
    long index = 0;
    for (int i = 0; i < length; i++) {
      int digit = digits.charAt(i) - '0';
      if (digit < 0 || digit > 9 || (i > 0 && index == 0)) {
        return NOT_AN_INDEX;
      }
      index = index * 10 + digit;
    }
    return index <= LAST_INDEX ? index : NOT_AN_INDEX;
  }

  @Override
  public String typeOf() {
    return "string";
  }

  @Override
  public boolean isTruthy() {
    return length > 0;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    if (this == other) {
      return true;
    }
    if (!(other instanceof JsString that) || length != that.length) {
      return false;
    }
    chargeComparison(that);
    return toString().equals(that.toString());
  }

  /** By code units. A hash table also uses it, to keep keys that collide in a tree. */
  @Override
  public int compareTo(JsString other) {
    chargeComparison(other);
    return toString().compareTo(other.toString());
  }

  private void chargeComparison(JsString other) {
    if (length > LONGEST_FREE) {
      Metering.charge(Math.min(length, other.length) / CHARACTERS_PER_INSTRUCTION);
    }
  }

  @Override
  public int hashCode() {
    return HashRange.STRINGS.of(toString().hashCode());
  }
}
