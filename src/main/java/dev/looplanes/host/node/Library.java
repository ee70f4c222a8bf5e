package dev.looplanes.host.node;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.looplanes.js.compile.Compiler;
import dev.looplanes.js.compile.FunctionCode;
import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.syntax.Parser;
import dev.looplanes.js.syntax.Program;
import dev.looplanes.js.syntax.Source;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The part of Node that is written in JavaScript, compiled once for all runs. */
final class Library {
  /** Node's built-in modules, whether or not the library has them. */
  static final Set<String> NODE_MODULES =
      Set.of(
          ("assert assert/strict async_hooks buffer child_process cluster console constants crypto dgram diagnostics_channel dns "
                  + "dns/promises domain events fs fs/promises http http2 https inspector inspector/promises module net os path path/posix "
                  + "path/win32 perf_hooks process punycode querystring readline readline/promises repl stream stream/consumers "
                  + "stream/promises stream/web string_decoder sys timers timers/promises tls trace_events tty url util util/types v8 vm "
                  + "wasi worker_threads zlib")
              .split(" "));

  /** Those that only a {@code node:} specifier reaches. */
  static final Set<String> PREFIXED_MODULES = Set.of("sea", "sqlite", "test", "test/reporters");

  private static final List<String> PARAMETERS = List.of("exports", "require", "module", "native");
  private static final Map<String, Optional<FunctionCode>> COMPILED = new ConcurrentHashMap<>();

  private Library() {}

  static Optional<FunctionCode> find(String name) {
    return COMPILED.computeIfAbsent(name, Library::compile);
  }

  private static Optional<FunctionCode> compile(String name) {
    try (InputStream in = Library.class.getResourceAsStream("lib/" + name + ".js")) {
      if (in == null) {
        return Optional.empty();
      }
      Program program =
          Parser.parse(
              new Source(name, new String(in.readAllBytes(), UTF_8)), ModuleSystem.COMMONJS);
      return Optional.of(Compiler.compile(program, PARAMETERS, "node:" + name, true));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
