package dev.looplanes.js.builtins.string;

import static dev.looplanes.js.value.Values.NO_ARGUMENTS;
import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.number;
import static dev.looplanes.js.value.Values.string;

import dev.looplanes.js.builtins.support.Texts;
import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Realm;
import java.util.ArrayList;
import java.util.List;

/** Builds the result of {@code replace}, one match after another. */
final class Substitution {
  private final Realm realm;
  private final String text;
  private final Value replacer;
  private final StringBuilder result = new StringBuilder();
  private int copiedUpTo;

  /**
   * The replacer is a function, or a template in which {@code $1} and its kin stand for parts of
   * the match.
   */
  Substitution(Realm realm, String text, Value replacer) {
    this.realm = realm;
    this.text = text;
    this.replacer = replacer instanceof JsFunction ? replacer : Conversions.toJsString(replacer);
  }

  /** The first capture is the whole match. */
  void replace(int position, List<Value> captures, Value groups) {
    realm.charge(captures.size() + 4L);
    int end = Math.min(text.length(), position + captures.get(0).toString().length());
    String inserted =
        replacer instanceof JsFunction function
            ? ask(function, position, captures, groups)
            : expand(position, end, captures, groups);
    if (position >= copiedUpTo) {
      Texts.append(realm, result, text.substring(copiedUpTo, position));
      Texts.append(realm, result, inserted);
      copiedUpTo = end;
    }
  }

  Value result() {
    Texts.append(realm, result, text.substring(copiedUpTo));
    return string(result.toString());
  }

  private String ask(JsFunction function, int position, List<Value> captures, Value groups) {
    List<Value> arguments = new ArrayList<>(captures);
    arguments.add(number(position));
    arguments.add(string(text));
    if (!groups.isUndefined()) {
      arguments.add(groups);
    }
    return Conversions.toText(function.call(UNDEFINED, arguments.toArray(NO_ARGUMENTS)));
  }

  private String expand(int start, int end, List<Value> captures, Value groups) {
    String template = replacer.toString();
    StringBuilder expanded = new StringBuilder();
    int at = 0;
    for (int dollar = template.indexOf('$'); dollar >= 0; dollar = template.indexOf('$', at)) {
      realm.charge(1);
      Texts.append(realm, expanded, template.substring(at, dollar));
      at =
          dollar
              + 1
              + referenceLength(template, dollar + 1, captures.size(), !groups.isUndefined());
      String reference = template.substring(dollar + 1, at);
      Texts.append(
          realm,
          expanded,
          switch (reference) {
            case "", "$" -> "$";
            case "&" -> captures.get(0).toString();
            case "`" -> text.substring(0, start);
            case "'" -> text.substring(end);
            default ->
                Texts.orElse(
                    reference.startsWith("<")
                        ? realm.get(groups, string(reference.substring(1, reference.length() - 1)))
                        : captures.get(Integer.parseInt(reference)),
                    "");
          });
    }
    Texts.append(realm, expanded, template.substring(at));
    return expanded.toString();
  }

  /** How many characters after a dollar sign belong to it; none if it stands for itself. */
  private int referenceLength(String template, int at, int captureCount, boolean hasGroups) {
    if (at < template.length() && "$&`'".indexOf(template.charAt(at)) >= 0) {
      return 1;
    }
    if (hasGroups && template.startsWith("<", at)) {
      return Math.max(0, Texts.search(realm, template, ">", at) + 1 - at);
    }
    int first = digitAt(template, at);
    int second = digitAt(template, at + 1);
    if (first >= 0 && second >= 0 && first * 10 + second < captureCount) {
      return first + second > 0 ? 2 : 0;
    }
    return first > 0 && first < captureCount ? 1 : 0;
  }

  private static int digitAt(String template, int at) {
    return at < template.length() ? "0123456789".indexOf(template.charAt(at)) : -1;
  }
}
