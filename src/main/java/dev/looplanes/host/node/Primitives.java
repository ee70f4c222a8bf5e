package dev.looplanes.host.node;

import static dev.looplanes.host.bridge.SharedPrimitives.procedure;
import static dev.looplanes.js.value.Values.string;
import static dev.looplanes.js.vm.Builtin.method;

import dev.looplanes.host.bridge.SharedPrimitives;
import dev.looplanes.host.bytes.BytePrimitives;
import dev.looplanes.host.bytes.CryptoPrimitives;
import dev.looplanes.host.bytes.ZlibPrimitives;
import dev.looplanes.host.console.Formatter;
import dev.looplanes.host.console.Inspector;
import dev.looplanes.host.console.LineEdits;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.value.Values;
import dev.looplanes.js.vm.Builtin;
import dev.looplanes.js.vm.Realm;
import dev.looplanes.trace.Output;
import java.util.List;
import java.util.stream.Stream;

/** {@code native}: what the JavaScript library gets from Java. Durations are in milliseconds. */
final class Primitives {
  private final Engine engine;

  private Primitives(Engine engine) {
    this.engine = engine;
  }

  static List<Builtin> all(Engine engine) {
    return Stream.of(
            SharedPrimitives.rows(engine.realm, engine.modules.refusals(), engine::note),
            new Primitives(engine).rows(),
            engine.release.primitives(),
            new LoopPrimitives(engine).rows(),
            engine.main().otherHosts.rows(),
            BytePrimitives.rows(),
            ZlibPrimitives.rows(),
            new CryptoPrimitives(engine.realm, engine::randomBytes).rows())
        .flatMap(List::stream)
        .toList();
  }

  private List<Builtin> rows() {
    Realm realm = engine.realm;
    return List.of(
        Builtin.constant("process", "", engine.process.object()),
        Builtin.constant("workingFolder", "", string(ProcessSetup.FOLDER)),
        // (descriptor, text)
        procedure(
            "write",
            call ->
                engine.terminal.write(
                    call.numberAt(0) == 2 ? Output.Channel.STDERR : Output.Channel.STDOUT,
                    call.textAt(1))),
        method(
            "format",
            1,
            "",
            call -> string(new Formatter(realm).format(List.of(call.argumentsFrom(0))))),
        method("callText", 0, "", call -> string(callText())),
        method("newInspect", 0, "", call -> new Inspector(realm).function()),
        method("kindOf", 1, "", call -> string(ValueKinds.of(call.argument(0)))),
        LineEdits.row(),
        method(
            "builtinModules",
            0,
            "",
            call ->
                realm.newArray(
                    Stream.concat(
                            Library.NODE_MODULES.stream().sorted(),
                            Library.PREFIXED_MODULES.stream().sorted().map("node:"::concat))
                        .map(Values::string)
                        .toList())),
        method("newEnvironment", 0, "", call -> new EnvironmentVariables(realm)),
        method("newRequire", 1, "", call -> engine.modules.commonJs().newRequire(call.textAt(0))));
  }

  /** The source of the call that the program is making. */
  private String callText() {
    Span span = engine.realm.stack().programSpan();
    return span == null ? "" : engine.files.sourceOf(span).textOf(span);
  }
}
