package dev.looplanes.host.node;

import static dev.looplanes.host.bridge.SharedPrimitives.procedure;
import static dev.looplanes.js.value.Values.NULL;
import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.string;
import static dev.looplanes.js.vm.Builtin.method;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.looplanes.js.value.JsString;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.value.Values;
import dev.looplanes.js.vm.Builtin;
import dev.looplanes.js.vm.Call;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** The simulated disk, shared by a run's threads. It starts with the program's own file. */
final class Disk {
  /** By absolute path: a file's bytes, one to a character, or {@code null} for a folder. */
  private final NavigableMap<String, Value> entries = new TreeMap<>();

  Disk(Launch launch) {
    List.of("/", Launch.FOLDER, "/tmp").forEach(folder -> entries.put(folder, NULL));
    entries.put(
        launch.path(), string(new String(launch.source().text().getBytes(UTF_8), ISO_8859_1)));
  }

  Optional<String> textOf(String path) {
    return entries.get(path) instanceof JsString bytes
        ? Optional.of(new String(bytes.toString().getBytes(ISO_8859_1), UTF_8))
        : Optional.empty();
  }

  List<Builtin> rows() {
    return List.of(
        // (path): undefined if nothing is there.
        method("diskGet", 1, "", call -> entries.getOrDefault(call.textAt(0), UNDEFINED)),
        // (path, content): undefined removes it.
        procedure(
            "diskSet",
            call ->
                entries.compute(
                    call.textAt(0),
                    (path, old) -> call.argument(1).isUndefined() ? null : call.argument(1))),
        // (prefix): every longer path that starts with it, sorted.
        method("diskBelow", 1, "", this::below));
  }

  private Value below(Call call) {
    Set<String> paths =
        entries.subMap(call.textAt(0), false, call.textAt(0) + Character.MAX_VALUE, false).keySet();
    call.realm().charge(paths.size());
    return call.realm().newArray(paths.stream().map(Values::string).toList());
  }
}
