package dev.looplanes.js.builtins.string;

import static dev.looplanes.js.value.Values.string;

import dev.looplanes.js.builtins.support.AbstractOperations;
import dev.looplanes.js.builtins.support.Texts;
import dev.looplanes.js.value.Halt;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.Surrogates;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Call;
import dev.looplanes.js.vm.Realm;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;

/** The string methods that depend on Unicode's tables. */
final class UnicodeText {
  /** The JDK takes quadratic time over some texts, so those are refused beyond this length. */
  private static final int LONGEST_AWKWARD_RUN = 10_000;

  private UnicodeText() {}

  static Value lowerCase(Call call, String text) {
    requireFew(call, text, "toLowerCase", unit -> unit == 'Σ' || unit == 'İ');
    call.realm().meter().spendOverhead(text.length());
    return string(text.toLowerCase(Locale.ROOT));
  }

  static Value upperCase(Call call, String text) {
    call.realm().chargeText(text.length());
    StringBuilder upper = new StringBuilder();
    // In pieces, because the JDK copies its whole result for each letter that grows.
    for (int start = 0, end; start < text.length(); start = end) {
      end = (int) Texts.after(text, Math.min(start + 256, text.length() - 1), true);
      call.realm().meter().spendOverhead((end - start) / 2);
      upper.append(text.substring(start, end).toUpperCase(Locale.ROOT));
    }
    return Texts.make(call, upper.toString());
  }

  static Value normalize(Call call, String text) {
    String form = Texts.orElse(call.argument(0), "NFC");
    if (!List.of("NFC", "NFD", "NFKC", "NFKD").contains(form)) {
      throw JsException.rangeError("The normalization form should be one of NFC, NFD, NFKC, NFKD.");
    }
    return Texts.make(call, normalize(call, text, Normalizer.Form.valueOf(form)));
  }

  static String normalize(Call call, String text, Normalizer.Form form) {
    requireFew(call, text, "normalize", UnicodeText::isMark);
    AbstractOperations.reserve(text.length());
    return Normalizer.normalize(text, form);
  }

  static boolean isMark(int codePoint) {
    return Character.getType(codePoint) == Character.NON_SPACING_MARK;
  }

  private static void requireFew(Call call, String text, String method, IntPredicate isAwkward) {
    call.realm().chargeText(text.length() * 2L);
    if (text.length() > LONGEST_AWKWARD_RUN
        && text.codePoints().filter(isAwkward).count() > LONGEST_AWKWARD_RUN) {
      throw new Halt.Unsupported("String.prototype." + method + " on so many special letters");
    }
  }

  static String wellFormed(Realm realm, String text) {
    realm.chargeText(text.length() * 4L);
    return Surrogates.withoutLoneOnes(text);
  }
}
