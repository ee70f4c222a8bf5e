package dev.looplanes.js.builtins.string;

import dev.looplanes.js.builtins.regexp.CompiledPattern;
import dev.looplanes.js.builtins.regexp.JsRegExp;
import dev.looplanes.js.value.ErrorKind;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.vm.Intrinsic;
import dev.looplanes.js.vm.Realm;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** Makes a realm's regular expressions. A literal in a loop is compiled once. */
public final class RegExpFactory implements BiFunction<String, String, JsObject> {
  static final String FLAGS = "dgimsuvy";
  private static final int MOST_REMEMBERED = 256;

  private final Realm realm;
  private final Map<List<String>, CompiledPattern> compiled = new HashMap<>();

  public RegExpFactory(Realm realm) {
    this.realm = realm;
  }

  @Override
  public JsObject apply(String source, String givenFlags) {
    String flags = sorted(givenFlags);
    // A compiled pattern is far larger than its source, and a census cannot see inside it.
    realm.meter().spend(40, 200 + source.length() * 100L);
    if (compiled.size() == MOST_REMEMBERED) {
      compiled.clear();
    }
    CompiledPattern pattern =
        compiled.computeIfAbsent(
            List.of(source, flags), key -> new CompiledPattern(realm, source, flags));
    return new JsRegExp(realm.prototype(Intrinsic.REGEXP), source, flags, pattern);
  }

  private static String sorted(String given) {
    StringBuilder flags = new StringBuilder();
    for (int i = 0; i < FLAGS.length(); i++) {
      if (given.indexOf(FLAGS.charAt(i)) >= 0) {
        flags.append(FLAGS.charAt(i));
      }
    }
    if (flags.length() != given.length() || flags.indexOf("uv") >= 0) {
      throw new JsException(
          ErrorKind.SYNTAX, "Invalid flags supplied to RegExp constructor '" + given + "'");
    }
    return flags.toString();
  }
}
