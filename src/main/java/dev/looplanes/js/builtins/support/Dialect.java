package dev.looplanes.js.builtins.support;

import static dev.looplanes.js.value.Values.FALSE;
import static dev.looplanes.js.value.Values.string;

import dev.looplanes.js.value.JsArray;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsString;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Call;
import java.util.List;

/** The locales in which dates and numbers can be written. */
public enum Dialect {
  AMERICAN("M/d/y"),
  BRITISH("dd/MM/y"),
  VIETNAMESE("d/M/y");

  private final String datePattern;

  Dialect(String datePattern) {
    this.datePattern = datePattern;
  }

  /** The locale in the call's first argument, when the call gives no options. */
  public static Dialect of(Call call, String method) {
    if (!call.argument(1).isUndefined()) {
      throw Locales.refusal(method);
    }
    return named(call.argument(0), method);
  }

  private static Dialect named(Value locale, String method) {
    if (locale.isUndefined() || (locale instanceof JsArray list && list.length() == 0)) {
      return AMERICAN;
    }
    return switch (locale instanceof JsString tag ? tag.toString() : "") {
      case "en", "en-US" -> AMERICAN;
      case "en-GB" -> BRITISH;
      case "vi", "vi-VN" -> VIETNAMESE;
      default -> throw Locales.refusal(method);
    };
  }

  /** The pattern for a date's method, of whose options only {@code hour12: false} is known. */
  public static String datePattern(Call call, String method, boolean withDate, boolean withTime) {
    boolean wholeDay =
        call.argument(1) instanceof JsObject options
            && options.ownKeys().equals(List.of(string("hour12")))
            && options.get("hour12").equals(FALSE);
    Dialect dialect = wholeDay ? named(call.argument(0), method) : of(call, method);
    String time = dialect == AMERICAN && !wholeDay ? "h:mm:ss a" : "HH:mm:ss";
    if (withDate && withTime) {
      return dialect == VIETNAMESE
          ? time + " " + dialect.datePattern
          : dialect.datePattern + ", " + time;
    }
    return withDate ? dialect.datePattern : time;
  }

  /** Takes a number as American English writes it. */
  public String punctuate(String number) {
    return this == VIETNAMESE
        ? number.replace(',', ' ').replace('.', ',').replace(' ', '.')
        : number;
  }
}
