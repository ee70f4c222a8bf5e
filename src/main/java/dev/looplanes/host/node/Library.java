package dev.looplanes.host.node;

import java.util.Set;

/** The names of Node's built-in modules. */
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

  private Library() {}
}
