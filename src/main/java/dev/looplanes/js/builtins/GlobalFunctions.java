package dev.looplanes.js.builtins;

import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.bool;
import static dev.looplanes.js.value.Values.number;
import static dev.looplanes.js.value.Values.string;
import static dev.looplanes.js.vm.Builtin.method;

import dev.looplanes.js.builtins.support.AbstractOperations;
import dev.looplanes.js.value.JsSymbol;
import dev.looplanes.js.vm.Builtin;
import dev.looplanes.js.vm.Realm;
import java.util.List;

/** The values and functions of the global object. */
final class GlobalFunctions {
  /** {@code Number} shares these two, whatever a program has done to the globals of that name. */
  static final JsSymbol PARSE_FLOAT = JsSymbol.privateName("parseFloat");

  static final JsSymbol PARSE_INT = JsSymbol.privateName("parseInt");

  static final List<Builtin> MEMBERS =
      List.of(
          AbstractOperations.hidden(string("globalThis"), "sec-globalthis", Realm::global),
          Builtin.constant("undefined", "sec-undefined", UNDEFINED),
          Builtin.constant(
              "NaN", "sec-value-properties-of-the-global-object-nan", number(Double.NaN)),
          Builtin.constant(
              "Infinity",
              "sec-value-properties-of-the-global-object-infinity",
              number(Double.POSITIVE_INFINITY)),
          method(
              PARSE_FLOAT,
              1,
              "sec-parsefloat-string",
              call -> number(NumberParsing.parseFloat(call))),
          method(
              PARSE_INT,
              2,
              "sec-parseint-string-radix",
              call -> number(NumberParsing.parseInt(call))),
          AbstractOperations.hidden(
              string("parseFloat"),
              "sec-parsefloat-string",
              realm -> realm.global().get(PARSE_FLOAT)),
          AbstractOperations.hidden(
              string("parseInt"),
              "sec-parseint-string-radix",
              realm -> realm.global().get(PARSE_INT)),
          method(
              "isFinite",
              1,
              "sec-isfinite-number",
              call -> bool(Double.isFinite(call.numberAt(0)))),
          method("isNaN", 1, "sec-isnan-number", call -> bool(Double.isNaN(call.numberAt(0)))),
          method(
              "decodeURI",
              1,
              "sec-decodeuri-encodeduri",
              call -> UriCoding.decode(call, UriCoding.RESERVED)),
          method(
              "decodeURIComponent",
              1,
              "sec-decodeuricomponent-encodeduricomponent",
              call -> UriCoding.decode(call, "")),
          method(
              "encodeURI",
              1,
              "sec-encodeuri-uri",
              call -> UriCoding.encode(call, UriCoding.RESERVED)),
          method(
              "encodeURIComponent",
              1,
              "sec-encodeuricomponent-uricomponent",
              call -> UriCoding.encode(call, "")),
          method("structuredClone", 1, "", call -> StructuredClone.fromCall(call)),
          Builtin.unsupportedMethod("globalThis", "escape"),
          Builtin.unsupportedMethod("globalThis", "unescape"));

  private GlobalFunctions() {}
}
