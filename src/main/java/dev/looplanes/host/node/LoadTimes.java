package dev.looplanes.host.node;

import dev.looplanes.loop.Clock;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What a thread pays the first time that its program asks for one of Node's larger modules. */
final class LoadTimes {
  /** In whole milliseconds, which keeps the clock's place between two of them. */
  private record Part(int millis, List<String> needs) {
    Part(int millis, String... needs) {
      this(millis, List.of(needs));
    }
  }

  private static final Map<String, Part> PARTS =
      Map.ofEntries(
          Map.entry("assert", new Part(4)),
          Map.entry("assert/strict", new Part(0, "assert")),
          Map.entry("crypto", new Part(4, "stream")),
          Map.entry("dns", new Part(2)),
          Map.entry("dns/promises", new Part(0, "dns")),
          Map.entry("fetch", new Part(30, "http")),
          Map.entry("fs/promises", new Part(3)),
          Map.entry("http", new Part(5, "net")),
          Map.entry("https", new Part(2, "http", "crypto")),
          Map.entry("internal/ports", new Part(2)),
          Map.entry("net", new Part(2, "stream")),
          Map.entry("perf_hooks", new Part(1)),
          Map.entry("readline", new Part(1)),
          Map.entry("readline/promises", new Part(0, "readline")),
          Map.entry("stream", new Part(2)),
          Map.entry("stream/promises", new Part(0, "stream")),
          Map.entry("worker_threads", new Part(0, "stream")),
          Map.entry("zlib", new Part(1, "stream")));

  private final Clock clock;
  private final Set<String> loaded = new HashSet<>();

  LoadTimes(Clock clock) {
    this.clock = clock;
  }

  /** The name is that of a module of the library, or {@code fetch} for its HTTP client. */
  void payFor(String name) {
    Part part = PARTS.get(name);
    if (part != null && loaded.add(name)) {
      part.needs.forEach(this::payFor);
      clock.load(part.millis * Clock.MILLISECOND);
    }
  }
}
