package dev.looplanes.js.syntax;

import java.util.BitSet;

/** The parts of a source that are TypeScript's types, which Node turns into blanks. */
public final class StrippedTypes {
  private final BitSet offsets;

  public StrippedTypes(BitSet offsets) {
    this.offsets = (BitSet) offsets.clone();
  }

  /** The first offset from this one on that is not in a type. */
  public int skip(int offset) {
    return offsets.nextClearBit(offset);
  }

  /** The code as V8 gets it. */
  public String blank(Source source, Span span) {
    if (offsets.isEmpty()) {
      return source.textOf(span);
    }
    char[] code = source.textOf(span).toCharArray();
    for (int i = 0; i < code.length; i++) {
      if (offsets.get(span.start() + i) && !Character.isWhitespace(code[i])) {
        code[i] = ' ';
      }
    }
    return new String(code).strip();
  }
}
