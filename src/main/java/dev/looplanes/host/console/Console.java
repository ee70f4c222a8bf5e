package dev.looplanes.host.console;

import static dev.looplanes.js.value.Values.FALSE;
import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.string;

import dev.looplanes.js.value.ErrorKind;
import dev.looplanes.js.value.JsArray;
import dev.looplanes.js.value.JsError;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsString;
import dev.looplanes.js.value.JsSymbol;
import dev.looplanes.js.value.Keys;
import dev.looplanes.js.value.Property;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.value.Wording;
import dev.looplanes.js.vm.Call;
import dev.looplanes.js.vm.Realm;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The {@code console} object. Its methods ignore their receiver, so they can be passed around. */
public final class Console {
  private static final int GROUP_INDENT = 2;

  private final Realm realm;
  private final ConsoleOutput output;
  private final Formatter formatter;
  private final Map<String, Long> counts = new HashMap<>();
  private final Map<String, Double> timers = new HashMap<>();
  private int indentation;

  private Console(Realm realm, ConsoleOutput output) {
    this.realm = realm;
    this.output = output;
    this.formatter = new Formatter(realm);
  }

  public static JsObject create(Realm realm, ConsoleOutput output) {
    JsObject object = realm.newObject();
    object.defer(new Console(realm, output)::addMethods);
    return object;
  }

  private void addMethods(JsObject console) {
    for (String name : List.of("log", "info", "debug", "dirxml")) {
      add(console, name, call -> log(arguments(call, 0)));
    }
    for (String name : List.of("warn", "error")) {
      add(console, name, call -> error(arguments(call, 0)));
    }
    add(console, "dir", this::dir);
    add(console, "table", this::table);
    add(console, "trace", this::trace);
    add(console, "assert", this::check);
    add(console, "group", this::group);
    add(console, "groupCollapsed", this::group);
    add(console, "groupEnd", call -> indentation = Math.max(0, indentation - GROUP_INDENT));
    add(console, "count", this::count);
    add(console, "countReset", this::countReset);
    add(console, "time", this::time);
    add(console, "timeLog", call -> logTime("timeLog", labelOf(call), arguments(call, 1)));
    add(console, "timeEnd", this::timeEnd);
    // These act only on a terminal or under a debugger.
    for (String name : List.of("clear", "profile", "profileEnd", "timeStamp")) {
      add(console, name, call -> {});
    }
    console.define(JsSymbol.TO_STRING_TAG, Property.data(string("console"), Property.CONFIGURABLE));
  }

  private void add(JsObject console, String name, Consumer<Call> body) {
    console.put(
        name,
        realm.newFunction(
            name,
            0,
            call -> {
              body.accept(call);
              return UNDEFINED;
            }));
  }

  private static List<Value> arguments(Call call, int from) {
    return Arrays.asList(call.argumentsFrom(from));
  }

  private void log(List<Value> arguments) {
    output.stdout(line(formatter.format(arguments)));
  }

  private void error(List<Value> arguments) {
    output.stderr(line(formatter.format(arguments)));
  }

  private String line(String text) {
    if (indentation == 0) {
      return text + "\n";
    }
    long added = (text.lines().count() + 1) * indentation;
    JsString.checkLength(text.length() + added);
    realm.chargeText(added);
    String margin = " ".repeat(indentation);
    return margin + text.replace("\n", "\n" + margin) + "\n";
  }

  private void dir(Call call) {
    InspectOptions options =
        InspectOptions.DEFAULTS.with("customInspect", FALSE).with(call.argument(1));
    output.stdout(line(new Inspector(realm).inspect(call.argument(0), options)));
  }

  private void table(Call call) {
    Value properties = call.argument(1);
    if (!properties.isUndefined() && !(properties instanceof JsArray)) {
      JsError error =
          realm.newError(
              ErrorKind.TYPE,
              "The \"properties\" argument must be an instance of Array. Received "
                  + described(properties));
      error.put("code", string("ERR_INVALID_ARG_TYPE"));
      throw new JsException(error);
    }
    if (call.argument(0) instanceof JsObject data && !(data instanceof JsFunction)) {
      output.stdout(line(Table.of(realm, data, properties instanceof JsArray list ? list : null)));
    } else {
      log(List.of(call.argument(0)));
    }
  }

  private String described(Value value) {
    if (value instanceof JsObject object) {
      return "an instance of " + Wording.constructorName(object);
    }
    return value.isNullish()
        ? value.toString()
        : "type " + value.typeOf() + " (" + new Inspector(realm).inspect(value) + ")";
  }

  private void trace(Call call) {
    JsObject holder = realm.newObject();
    holder.put(Keys.NAME, string("Trace"));
    holder.put(Keys.MESSAGE, string(formatter.format(arguments(call, 0))));
    realm.captureStack(holder, null);
    error(List.of(holder.get(Keys.STACK)));
  }

  private void check(Call call) {
    if (call.argument(0).isTruthy()) {
      return;
    }
    List<Value> message = new ArrayList<>(arguments(call, 1));
    if (call.argument(1) instanceof JsString first) {
      message.set(0, string("Assertion failed: " + first));
    } else {
      message.add(0, string("Assertion failed"));
    }
    error(message);
  }

  private void group(Call call) {
    if (call.count() > 0) {
      log(arguments(call, 0));
    }
    indentation += GROUP_INDENT;
  }

  private static String labelOf(Call call) {
    return call.argument(0).isUndefined() ? "default" : call.textAt(0);
  }

  private void count(Call call) {
    String label = labelOf(call);
    log(List.of(string(label + ": " + counts.merge(label, 1L, Long::sum))));
  }

  private void countReset(Call call) {
    String label = labelOf(call);
    if (counts.remove(label) == null) {
      output.warn("Count for '" + label + "' does not exist");
    }
  }

  private void time(Call call) {
    String label = labelOf(call);
    if (timers.putIfAbsent(label, realm.host().elapsedMillis()) != null) {
      output.warn("Label '" + label + "' already exists for console.time()");
    }
  }

  private void timeEnd(Call call) {
    String label = labelOf(call);
    logTime("timeEnd", label, List.of());
    timers.remove(label);
  }

  private void logTime(String method, String label, List<Value> extras) {
    Double start = timers.get(label);
    if (start == null) {
      output.warn("No such label '" + label + "' for console." + method + "()");
      return;
    }
    String elapsed = Elapsed.format(realm.host().elapsedMillis() - start);
    List<Value> message =
        new ArrayList<>(List.of(string("%s: %s"), string(label), string(elapsed)));
    message.addAll(extras);
    log(message);
  }
}
