package dev.looplanes.js.builtins.regexp;

import dev.looplanes.js.value.Halt;
import dev.looplanes.js.vm.meter.Meter;

/** The matcher's view of its input. Each read takes simulated time and may stop the run. */
final class MeteredText implements CharSequence {
  private static final int READ_COST = 4;

  /**
   * Letters whose case Java folds otherwise than JavaScript: dotted and dotless i, long s and so
   * on.
   */
  private static final String ODD_CASES = "\u0130\u0131\u017f\u03f4\u1e9e\u2126\u212a\u212b";

  private final Meter meter;
  private final String text;
  private final boolean byCodeUnit;
  private final boolean ignoresCase;

  MeteredText(Meter meter, String text, String flags) {
    this.meter = meter;
    this.text = text;
    this.byCodeUnit = flags.indexOf('u') < 0;
    this.ignoresCase = flags.indexOf('i') >= 0;
  }

  /**
   * Java always takes a surrogate pair as one character. To be matched one by one, surrogates trade
   * places with a block for private use, in the pattern and the input alike.
   */
  static char disguise(char unit) {
    return unit >= 0xD800 && unit <= 0xE7FF ? (char) (unit ^ 0x3800) : unit;
  }

  static void requireOrdinaryCase(int character) {
    if (character > 0xFF && ODD_CASES.indexOf(character) >= 0) {
      throw new Halt.Unsupported("RegExp ignoring the case of " + Character.toString(character));
    }
  }

  @Override
  public char charAt(int index) {
    meter.spend(READ_COST);
    char unit = text.charAt(index);
    return unit <= 0xFF ? unit : present(unit, index);
  }

  private char present(char unit, int index) {
    if (ignoresCase) {
      requireOrdinaryCase(unit);
    }
    if (byCodeUnit
        && index + 1 < text.length()
        && Character.isSurrogatePair(disguise(unit), disguise(text.charAt(index + 1)))) {
      throw new Halt.Unsupported("RegExp over characters for private use");
    }
    return byCodeUnit ? disguise(unit) : unit;
  }

  /** Asked at each anchor and lookahead, so backtracking that reads nothing is counted too. */
  @Override
  public int length() {
    meter.spend(READ_COST);
    return text.length();
  }

  @Override
  public CharSequence subSequence(int start, int end) {
    return text.subSequence(start, end);
  }

  @Override
  public String toString() {
    return text;
  }
}
