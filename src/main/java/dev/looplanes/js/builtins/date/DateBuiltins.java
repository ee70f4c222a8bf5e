package dev.looplanes.js.builtins.date;

import static dev.looplanes.js.value.Values.NULL;
import static dev.looplanes.js.value.Values.number;
import static dev.looplanes.js.value.Values.string;
import static dev.looplanes.js.vm.Builtin.method;

import dev.looplanes.js.builtins.support.AbstractOperations;
import dev.looplanes.js.builtins.support.Dialect;
import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsNumber;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsString;
import dev.looplanes.js.value.JsSymbol;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.value.Wording;
import dev.looplanes.js.vm.Builtin;
import dev.looplanes.js.vm.Call;
import dev.looplanes.js.vm.Intrinsic;
import dev.looplanes.js.vm.NativeFunction;
import dev.looplanes.js.vm.Realm;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** {@code Date} and its prototype. Local time is UTC, so the two sets of methods are alike. */
public final class DateBuiltins {
  private static final List<String> FIELD_NAMES =
      List.of("FullYear", "Month", "Date", "Hours", "Minutes", "Seconds", "Milliseconds");
  private static final int FORMATTING_COST = 2000;

  public static final List<Builtin> STATICS =
      List.of(
          method("now", 0, "sec-date.now", call -> number(now(call))),
          method(
              "parse",
              1,
              "sec-date.parse",
              call -> number(DateParser.parse(call.realm(), call.textAt(0)))),
          method("UTC", 7, "sec-date.utc", call -> number(fromArguments(call))));

  private DateBuiltins() {}

  /** Kept apart, so that {@code Date.now()} does not load them. */
  public static final class Prototype {
    public static final List<Builtin> MEMBERS =
        Stream.of(general(), fields(""), fields("UTC")).flatMap(List::stream).toList();

    private Prototype() {}
  }

  private static List<Builtin> general() {
    return List.of(
        text("toString", "sec-date.prototype.tostring", DateFormats::full),
        text("toDateString", "sec-date.prototype.todatestring", DateFormats::date),
        text("toTimeString", "sec-date.prototype.totimestring", DateFormats::time),
        method("toISOString", 0, "sec-date.prototype.toisostring", DateBuiltins::toIsoString),
        text("toUTCString", "sec-date.prototype.toutcstring", DateFormats::utc),
        AbstractOperations.alias(
            string("toGMTString"), "sec-date.prototype.togmtstring", Intrinsic.DATE, "toUTCString"),
        method("getTime", 0, "sec-date.prototype.gettime", call -> number(self(call).time())),
        method(
            "setTime",
            1,
            "sec-date.prototype.settime",
            call -> setTime(self(call), call.numberAt(0))),
        method(
            "getTimezoneOffset",
            0,
            "sec-date.prototype.gettimezoneoffset",
            call -> read(call, date -> 0)),
        method("valueOf", 0, "sec-date.prototype.valueof", call -> number(self(call).time())),
        method(
            "getYear",
            0,
            "sec-date.prototype.getyear",
            call -> read(call, date -> date.fields().getYear() - 1900)),
        Builtin.unsupportedMethod("Date.prototype", "setYear"),
        method("toJSON", 1, "sec-date.prototype.tojson", DateBuiltins::toJson),
        localeText("toLocaleString", true, true),
        localeText("toLocaleDateString", true, false),
        localeText("toLocaleTimeString", false, true),
        method(
            JsSymbol.TO_PRIMITIVE,
            1,
            "sec-date.prototype-%symbol.toprimitive%",
            DateBuiltins::toPrimitive));
  }

  private static List<Builtin> fields(String zone) {
    List<Builtin> rows = new ArrayList<>();
    rows.add(
        named(
            "get" + zone + "Day",
            0,
            call -> read(call, date -> date.fields().getDayOfWeek().getValue() % 7)));
    for (int i = 0; i < DateFields.COUNT; i++) {
      int field = i;
      int settable = (field < DateFields.HOURS ? DateFields.HOURS : DateFields.COUNT) - field;
      rows.add(
          named(
              "get" + zone + FIELD_NAMES.get(field),
              0,
              call -> read(call, date -> DateFields.of(date)[field])));
      rows.add(
          named(
              "set" + zone + FIELD_NAMES.get(field),
              settable,
              call -> setFields(call, field, settable)));
    }
    return rows;
  }

  private static Builtin named(String name, int length, NativeFunction.Body body) {
    return method(name, length, "sec-date.prototype." + name.toLowerCase(Locale.ROOT), body);
  }

  private static Builtin text(String name, String section, Function<JsDate, String> format) {
    return method(name, 0, section, call -> format(call, self(call), format));
  }

  private static Builtin localeText(String name, boolean withDate, boolean withTime) {
    return named(
        name,
        0,
        call ->
            format(
                call,
                self(call),
                date ->
                    DateFormats.format(date, Dialect.datePattern(call, name, withDate, withTime))));
  }

  private static Value format(Call call, JsDate date, Function<JsDate, String> format) {
    call.realm().meter().spend(FORMATTING_COST, 128);
    call.realm().meter().spendOverhead(FORMATTING_COST / 2);
    return string(date.isValid() ? format.apply(date) : JsDate.INVALID);
  }

  public static Value construct(Call call) {
    if (call.newTarget() == null) {
      return format(
          call, new JsDate(call.realm().prototype(Intrinsic.DATE), now(call)), DateFormats::full);
    }
    double time =
        switch (call.count()) {
          case 0 -> now(call);
          case 1 -> fromValue(call.realm(), call.argument(0));
          default -> fromArguments(call);
        };
    return new JsDate(AbstractOperations.prototypeFor(call, Intrinsic.DATE), time);
  }

  private static double now(Call call) {
    return Math.floor(call.realm().host().epochMillis());
  }

  private static double fromValue(Realm realm, Value value) {
    if (value instanceof JsDate date) {
      return date.time();
    }
    Value primitive = Conversions.toPrimitive(value, Conversions.Hint.DEFAULT);
    return primitive instanceof JsString
        ? DateParser.parse(realm, primitive.toString())
        : Conversions.toNumber(primitive);
  }

  private static double fromArguments(Call call) {
    double[] fields = DateFields.ofEpoch();
    copyArguments(call, fields, DateFields.YEAR, DateFields.COUNT);
    double year = fields[DateFields.YEAR];
    if (year > -1 && year < 100) {
      fields[DateFields.YEAR] = 1900 + (int) year;
    }
    return DateFields.toTime(fields);
  }

  /** The first argument counts even when it is missing. */
  private static void copyArguments(Call call, double[] fields, int first, int most) {
    call.realm().charge(20);
    for (int i = 0; i == 0 || i < Math.min(call.count(), most); i++) {
      fields[first + i] = call.numberAt(i);
    }
  }

  private static JsDate self(Call call) {
    if (call.receiver() instanceof JsDate date) {
      return date;
    }
    throw JsException.typeError("this is not a Date object.");
  }

  private static Value read(Call call, ToDoubleFunction<JsDate> reader) {
    call.realm().meter().spend(20);
    return number(self(call).isValid() ? reader.applyAsDouble(self(call)) : Double.NaN);
  }

  private static Value setFields(Call call, int first, int most) {
    JsDate date = self(call);
    double[] fields = date.isValid() ? DateFields.of(date) : DateFields.ofEpoch();
    copyArguments(call, fields, first, most);
    return setTime(
        date, date.isValid() || first == DateFields.YEAR ? DateFields.toTime(fields) : Double.NaN);
  }

  private static Value setTime(JsDate date, double time) {
    date.setTime(time);
    return number(date.time());
  }

  private static Value toIsoString(Call call) {
    if (!self(call).isValid()) {
      throw JsException.rangeError("Invalid time value");
    }
    return format(call, self(call), JsDate::isoText);
  }

  private static Value toJson(Call call) {
    JsObject date = call.realm().toObject(call.receiver());
    return Conversions.toPrimitive(date, Conversions.Hint.NUMBER) instanceof JsNumber time
            && !Double.isFinite(time.value())
        ? NULL
        : call.realm().invoke(date, string("toISOString"));
  }

  private static Value toPrimitive(Call call) {
    JsObject date = call.receiverAs(JsObject.class, "Date.prototype [ @@toPrimitive ]");
    String hint = Wording.plain(call.argument(0));
    return Conversions.ordinaryToPrimitive(
        date,
        switch (hint) {
          case "string", "default" -> Conversions.Hint.STRING;
          case "number" -> Conversions.Hint.NUMBER;
          default -> throw JsException.typeError("Invalid hint: " + hint);
        });
  }
}
