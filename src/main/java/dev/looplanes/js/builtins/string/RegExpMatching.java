package dev.looplanes.js.builtins.string;

import static dev.looplanes.js.value.Values.NULL;
import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.number;
import static dev.looplanes.js.value.Values.string;

import dev.looplanes.js.builtins.regexp.JsRegExp;
import dev.looplanes.js.builtins.regexp.Match;
import dev.looplanes.js.builtins.support.WorkInProgress;
import dev.looplanes.js.value.JsArray;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Call;
import dev.looplanes.js.vm.Intrinsic;
import dev.looplanes.js.vm.NativeIterator;
import dev.looplanes.js.vm.Realm;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One regular expression applied to one text, for the string methods that take a pattern. */
final class RegExpMatching {
  private final Realm realm;
  private final JsRegExp regExp;
  private final String text;

  RegExpMatching(Call call, String method) {
    this(call.realm(), RegExpBuiltins.self(call, method), call.textAt(0));
  }

  private RegExpMatching(Realm realm, JsRegExp regExp, String text) {
    this.realm = realm;
    this.regExp = regExp;
    this.text = text;
  }

  static Value exec(Realm realm, JsRegExp regExp, String text) {
    Match match = regExp.execute(realm, text);
    return match == null ? NULL : new RegExpMatching(realm, regExp, text).resultOf(match);
  }

  private JsArray resultOf(Match match) {
    realm.charge(10);
    List<Value> captures = capturesOf(match);
    JsArray result = realm.newArray(captures);
    result.put("index", number(match.start(0)));
    result.put("input", string(text));
    result.put("groups", byName(captures));
    if (regExp.hasFlag('d')) {
      List<Value> spans =
          IntStream.range(0, match.groups())
              .mapToObj(
                  group ->
                      match.start(group) < 0
                          ? UNDEFINED
                          : realm.newArray(number(match.start(group)), number(match.end(group))))
              .toList();
      JsArray indices = realm.newArray(spans);
      indices.put("groups", byName(spans));
      result.put("indices", indices);
    }
    return result;
  }

  private List<Value> capturesOf(Match match) {
    List<Value> captures = new ArrayList<>();
    for (int group = 0; group < match.groups(); group++) {
      captures.add(match.text(realm, group));
    }
    return captures;
  }

  private Value byName(List<Value> byNumber) {
    if (regExp.pattern().names().isEmpty()) {
      return UNDEFINED;
    }
    JsObject groups = new JsObject(null);
    regExp.pattern().names().forEach((name, group) -> groups.put(name, byNumber.get(group)));
    return groups;
  }

  /** Every match of a global expression, or the next one of any other. */
  private void forEachMatch(Consumer<Match> action) {
    boolean global = regExp.hasFlag('g');
    if (global) {
      regExp.setLastIndex(0);
    }
    Match match = global ? regExp.matchFrom(realm, text, 0) : regExp.execute(realm, text);
    while (match != null) {
      action.accept(match);
      match = global ? regExp.matchFrom(realm, text, regExp.indexAfter(match, text)) : null;
    }
  }

  Value match() {
    if (!regExp.hasFlag('g')) {
      return exec(realm, regExp, text);
    }
    JsArray found =
        WorkInProgress.collect(
            realm, texts -> forEachMatch(match -> texts.accept(match.text(realm, 0))));
    return found.length() == 0 ? NULL : found;
  }

  Value matchAll() {
    return new NativeIterator(realm.prototype(Intrinsic.REGEXP_STRING_ITERATOR)) {
      private long index = regExp.hasFlag('g') || regExp.hasFlag('y') ? regExp.lastIndex() : 0;

      @Override
      public @Nullable Value advance() {
        Match match = regExp.matchFrom(realm, text, index);
        index =
            match != null && regExp.hasFlag('g') ? regExp.indexAfter(match, text) : Long.MAX_VALUE;
        return match == null ? null : resultOf(match);
      }
    };
  }

  Value replace(Value replacer) {
    Substitution replacement = new Substitution(realm, text, replacer);
    forEachMatch(
        match -> {
          List<Value> captures = capturesOf(match);
          replacement.replace(match.start(0), captures, byName(captures));
        });
    return replacement.result();
  }

  Value search() {
    Match match = regExp.matchFrom(realm, text, 0);
    return number(match == null ? -1 : match.start(0));
  }

  Value split(long limit) {
    if (text.isEmpty()) {
      return limit == 0 || regExp.matchFrom(realm, text, 0) != null
          ? realm.newArray()
          : realm.newArray(string(text));
    }
    JsArray pieces =
        WorkInProgress.collect(
            realm,
            sink -> {
              int start = 0;
              long count = 0;
              for (Match match = separatorAfter(0);
                  match != null && count++ < limit;
                  match = separatorAfter(start)) {
                realm.chargeText(32L + match.start(0) - start);
                sink.accept(string(text.substring(start, match.start(0))));
                capturesOf(match).stream().skip(1).forEach(sink);
                start = match.end(0);
              }
              sink.accept(string(text.substring(start)));
            });
    pieces.setLength(Math.min(pieces.length(), limit));
    return pieces;
  }

  /** A separator may be empty, but not at either end of a piece. */
  private @Nullable Match separatorAfter(int start) {
    Match match = regExp.pattern().match(realm.meter(), text, start, false);
    if (match != null && match.end(0) == start && start < text.length()) {
      match =
          regExp.pattern().match(realm.meter(), text, (int) regExp.indexAfter(match, text), false);
    }
    return match == null || match.start(0) == text.length() ? null : match;
  }
}
