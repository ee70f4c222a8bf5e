package dev.looplanes.js.builtins.support;

import static dev.looplanes.js.value.Values.string;

import dev.looplanes.js.value.Halt;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Call;

/** The default locale, the only one in which text is compared or changes case. */
public final class Locales {
  private Locales() {}

  /** Lets the call pass if it asks for no locale but American English, and gives no options. */
  public static Call requireDefault(Call call, int localeIndex, String method) {
    Value locale = call.argument(localeIndex);
    if (!(locale.isUndefined() || locale.equals(string("en-US")) || locale.equals(string("en")))
        || !call.argument(localeIndex + 1).isUndefined()) {
      throw refusal(method);
    }
    return call;
  }

  static Halt.Unsupported refusal(String method) {
    return new Halt.Unsupported("Intl (" + method + " with a locale or options)");
  }
}
