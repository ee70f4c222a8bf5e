package dev.looplanes.js.builtins.json;

import static dev.looplanes.js.value.Values.string;
import static dev.looplanes.js.vm.Builtin.method;

import dev.looplanes.js.builtins.support.Descriptor;
import dev.looplanes.js.builtins.support.WorkInProgress;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsString;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Builtin;
import dev.looplanes.js.vm.Call;
import dev.looplanes.js.vm.Realm;
import java.util.List;

/** {@code JSON}. */
public final class JsonBuiltins {
  public static final List<Builtin> MEMBERS =
      List.of(
          method("parse", 2, "sec-json.parse", JsonBuiltins::parse),
          method("stringify", 3, "sec-json.stringify", JsonWriter::stringify),
          Builtin.unsupportedMethod("JSON", "rawJSON"),
          Builtin.unsupportedMethod("JSON", "isRawJSON"),
          Builtin.toStringTag("JSON", "sec-json-%symbol.tostringtag%"));

  private JsonBuiltins() {}

  /** As {@code JSON.parse}, whatever the program has done to that. */
  public static Value parse(Realm realm, String text) {
    return new JsonReader(realm, text, false).readAll();
  }

  private static Value parse(Call call) {
    Realm realm = call.realm();
    JsFunction reviver = call.argument(1) instanceof JsFunction function ? function : null;
    JsonReader reader = new JsonReader(realm, call.textAt(0), reviver != null);
    Value parsed = reader.readAll();
    if (reviver == null) {
      return parsed;
    }
    JsObject root = realm.newObject();
    root.put("", parsed);
    return WorkInProgress.holding(
        realm, root, () -> revive(realm, reader, reviver, root, string("")));
  }

  private static Value revive(
      Realm realm, JsonReader reader, JsFunction reviver, JsObject holder, JsString key) {
    realm.charge(4);
    Value value = holder.get(key);
    if (value instanceof JsObject object) {
      JsonWriter.forEachKey(
          realm,
          object,
          inner -> {
            Value revived = realm.nested(() -> revive(realm, reader, reviver, object, inner));
            if (revived.isUndefined()) {
              object.delete(inner);
            } else {
              Descriptor.plain(revived).define(object, inner);
            }
          });
    }
    JsObject context = realm.newObject();
    String source = reader.sourceOf(value);
    if (source != null) {
      context.put("source", string(source));
    }
    return reviver.call(holder, key, value, context);
  }
}
