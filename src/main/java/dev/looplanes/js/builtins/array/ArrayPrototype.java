package dev.looplanes.js.builtins.array;

import static dev.looplanes.js.value.Values.TRUE;
import static dev.looplanes.js.value.Values.bool;
import static dev.looplanes.js.vm.Builtin.method;

import dev.looplanes.js.builtins.support.AbstractOperations;
import dev.looplanes.js.builtins.support.IterationKind;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsSymbol;
import dev.looplanes.js.value.Property;
import dev.looplanes.js.vm.Builtin;
import dev.looplanes.js.vm.Intrinsic;
import java.util.List;

/** The members of {@code Array.prototype}. */
public final class ArrayPrototype {
  public static final List<Builtin> MEMBERS =
      List.of(
          method("at", 1, "sec-array.prototype.at", ArrayQueries::at),
          method("concat", 1, "sec-array.prototype.concat", ArrayCopies::concat),
          method("copyWithin", 2, "sec-array.prototype.copywithin", ArrayEdits::copyWithin),
          method("fill", 1, "sec-array.prototype.fill", ArrayEdits::fill),
          method(
              "find",
              1,
              "sec-array.prototype.find",
              call -> ArrayCallbacks.find(call, "find", true, IterationKind.VALUES)),
          method(
              "findIndex",
              1,
              "sec-array.prototype.findindex",
              call -> ArrayCallbacks.find(call, "findIndex", true, IterationKind.KEYS)),
          method(
              "findLast",
              1,
              "sec-array.prototype.findlast",
              call -> ArrayCallbacks.find(call, "findLast", false, IterationKind.VALUES)),
          method(
              "findLastIndex",
              1,
              "sec-array.prototype.findlastindex",
              call -> ArrayCallbacks.find(call, "findLastIndex", false, IterationKind.KEYS)),
          method("lastIndexOf", 1, "sec-array.prototype.lastindexof", ArrayQueries::lastIndexOf),
          method("pop", 0, "sec-array.prototype.pop", ArrayEdits::pop),
          method("push", 1, "sec-array.prototype.push", ArrayEdits::push),
          method("reverse", 0, "sec-array.prototype.reverse", ArrayEdits::reverse),
          method("shift", 0, "sec-array.prototype.shift", ArrayEdits::shift),
          method("unshift", 1, "sec-array.prototype.unshift", ArrayEdits::unshift),
          method("slice", 2, "sec-array.prototype.slice", ArrayCopies::slice),
          method("sort", 1, "sec-array.prototype.sort", ArraySort::sort),
          method("splice", 2, "sec-array.prototype.splice", ArrayEdits::splice),
          method("includes", 1, "sec-array.prototype.includes", ArrayQueries::includes),
          method("indexOf", 1, "sec-array.prototype.indexof", ArrayQueries::indexOf),
          method("join", 1, "sec-array.prototype.join", ArrayQueries::join),
          method(
              "keys",
              0,
              "sec-array.prototype.keys",
              call -> new ArrayIterator(call, IterationKind.KEYS)),
          method(
              "entries",
              0,
              "sec-array.prototype.entries",
              call -> new ArrayIterator(call, IterationKind.ENTRIES)),
          method(
              "values",
              0,
              "sec-array.prototype.values",
              call -> new ArrayIterator(call, IterationKind.VALUES)),
          method("forEach", 1, "sec-array.prototype.foreach", ArrayCallbacks::forEach),
          method("filter", 1, "sec-array.prototype.filter", ArrayCallbacks::filter),
          method("flat", 0, "sec-array.prototype.flat", ArrayCopies::flat),
          method("flatMap", 1, "sec-array.prototype.flatmap", ArrayCallbacks::flatMap),
          method("map", 1, "sec-array.prototype.map", ArrayCallbacks::map),
          method(
              "every",
              1,
              "sec-array.prototype.every",
              call -> bool(!ArrayCallbacks.anyAnswers(call, "every", false))),
          method(
              "some",
              1,
              "sec-array.prototype.some",
              call -> bool(ArrayCallbacks.anyAnswers(call, "some", true))),
          method(
              "reduce",
              1,
              "sec-array.prototype.reduce",
              call -> ArrayCallbacks.reduce(call, "reduce", true)),
          method(
              "reduceRight",
              1,
              "sec-array.prototype.reduceright",
              call -> ArrayCallbacks.reduce(call, "reduceRight", false)),
          method("toReversed", 0, "sec-array.prototype.toreversed", ArrayCopies::toReversed),
          method("toSorted", 1, "sec-array.prototype.tosorted", ArraySort::toSorted),
          method("toSpliced", 2, "sec-array.prototype.tospliced", ArrayCopies::toSpliced),
          method("with", 2, "sec-array.prototype.with", ArrayCopies::with),
          method(
              "toLocaleString",
              0,
              "sec-array.prototype.tolocalestring",
              ArrayQueries::toLocaleString),
          method("toString", 0, "sec-array.prototype.tostring", ArrayQueries::toText),
          AbstractOperations.alias(
              JsSymbol.ITERATOR,
              "sec-array.prototype-%symbol.iterator%",
              Intrinsic.ARRAY,
              "values"),
          new Builtin(
              JsSymbol.UNSCOPABLES,
              "sec-array.prototype-%symbol.unscopables%",
              realm -> Property.data(unscopables(), Property.CONFIGURABLE)));

  private static final List<String> UNSCOPABLES =
      List.of(
          "at",
          "copyWithin",
          "entries",
          "fill",
          "find",
          "findIndex",
          "findLast",
          "findLastIndex",
          "flat",
          "flatMap",
          "includes",
          "keys",
          "toReversed",
          "toSorted",
          "toSpliced",
          "values");

  private ArrayPrototype() {}

  private static JsObject unscopables() {
    JsObject names = new JsObject(null);
    for (String name : UNSCOPABLES) {
      names.put(name, TRUE);
    }
    return names;
  }
}
