package dev.looplanes.host.bridge;

import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.number;
import static dev.looplanes.js.value.Values.string;
import static dev.looplanes.js.vm.Builtin.method;

import dev.looplanes.host.console.Inspector;
import dev.looplanes.js.value.Halt;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Builtin;
import dev.looplanes.js.vm.Call;
import dev.looplanes.js.vm.Realm;
import dev.looplanes.trace.Note;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** The members of {@code native} that every runtime's library has. */
public final class SharedPrimitives {
  private SharedPrimitives() {}

  public static List<Builtin> rows(Realm realm, Refusals refusals, Consumer<Note.Kind> notes) {
    return List.of(
        Builtin.constant("timeOrigin", "", number(realm.host().timeOrigin())),
        method("now", 0, "", call -> number(realm.host().elapsedMillis())),
        // (feature)
        procedure(
            "unsupported",
            call -> {
              throw new Halt.Unsupported(call.textAt(0));
            }),
        // (the name of a Note.Kind)
        procedure("note", call -> notes.accept(Note.Kind.valueOf(call.textAt(0)))),
        // (object, the name of the real one in its runtime's MemberList)
        procedure(
            "refuse", call -> refusals.complete(realm.toObject(call.argument(0)), call.textAt(1))),
        method(
            "inspect",
            2,
            "",
            call ->
                string(
                    call.argument(1) instanceof JsObject
                        ? new Inspector(realm).inspect(call.argument(0), call.argument(1))
                        : new Inspector(realm).inspect(call.argument(0)))),
        method("getContext", 0, "", call -> realm.asyncContext()),
        procedure("setContext", call -> realm.setAsyncContext(call.argument(0))));
  }

  /** It is written in JavaScript, so each runtime loads it from its library. */
  public static void addArrayFromAsync(Realm realm, Function<String, Value> library) {
    Builtin.install(
        realm,
        realm.toObject(realm.global().get("Array")),
        () ->
            List.of(
                method(
                    "fromAsync",
                    1,
                    "sec-array.fromasync",
                    call ->
                        realm.invoke(
                            library.apply("internal/array_from_async"),
                            string("fromAsync"),
                            call.argumentsFrom(0)))));
  }

  /** A row for a function that gives nothing back. */
  public static Builtin procedure(String name, Consumer<Call> body) {
    return method(
        name,
        0,
        "",
        call -> {
          body.accept(call);
          return UNDEFINED;
        });
  }
}
