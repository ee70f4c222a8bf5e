package dev.looplanes.js.builtins.string;

import static dev.looplanes.js.value.Values.number;

import dev.looplanes.js.builtins.support.Locales;
import dev.looplanes.js.value.Halt;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Call;
import java.text.Normalizer;

/** Dictionary order for Latin text: by letters, then by accents, then lower case first. */
final class Collation {
  private static final String LETTERS =
      "\t\n\u000b\f\r _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$0123456789abcdefghijklmnopqrstuvwxyz";

  /** Acute, grave, breve and so on. The stroke stands for the bar through d, l and o. */
  private static final String ACCENTS =
      "\u0301\u0300\u0306\u0302\u030c\u030a\u0308\u030b\u0303\u0307\u0338\u0327\u0328\u0304\u0335\u0309\u031b\u0323";

  private final StringBuilder letters = new StringBuilder();
  private final StringBuilder accents = new StringBuilder();
  private final StringBuilder cases = new StringBuilder();

  private Collation(Call call, String text) {
    call.realm().charge(text.length());
    call.realm().meter().spendOverhead(80 + text.length() * 16L);
    String decomposed = UnicodeText.normalize(call, text, Normalizer.Form.NFD);
    for (int i = 0; i < decomposed.length(); i++) {
      char letter = Character.toLowerCase(decomposed.charAt(i));
      boolean upper = letter != decomposed.charAt(i);
      String spelling =
          switch (letter) {
            case 'đ' -> "d\u0335";
            case 'ł' -> "l\u0335";
            case 'ø' -> "o\u0338";
            default -> String.valueOf(letter);
          };
      add(spelling.charAt(0), upper);
      if (spelling.length() > 1) {
        add(spelling.charAt(1), false);
      }
    }
  }

  private void add(char unit, boolean upper) {
    int accent = ACCENTS.indexOf(unit);
    if (accent < 0) {
      int rank = LETTERS.indexOf(unit);
      if (rank < 0) {
        throw new Halt.Unsupported("Intl (localeCompare outside the Latin alphabet)");
      }
      letters.append((char) rank);
    }
    accents.append((char) (accent + 1));
    cases.append(upper ? '1' : '0');
  }

  static Value localeCompare(Call call, String text) {
    String other = call.textAt(0);
    Locales.requireDefault(call, 1, "localeCompare");
    return number(
        Integer.signum(new Collation(call, text).orderAgainst(new Collation(call, other))));
  }

  private int orderAgainst(Collation other) {
    int order = letters.compareTo(other.letters);
    order = order != 0 ? order : accents.compareTo(other.accents);
    return order != 0 ? order : cases.compareTo(other.cases);
  }
}
