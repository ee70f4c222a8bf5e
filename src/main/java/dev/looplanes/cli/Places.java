package dev.looplanes.cli;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.Trace;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Names a place in a program as the user would, given how they named its entry. */
final class Places {
  private Places() {}

  /** As {@code src/db.js:12}; just the entry if there is no span. */
  static String of(String entry, Trace trace, @Nullable Span span) {
    return span == null ? entry : fileOf(entry, trace, span) + ":" + span.line();
  }

  static String fileOf(String entry, Trace trace, Span span) {
    String first = trace.source().fileName();
    if (span.file().equals(first)) {
      return entry;
    }
    int depth = (int) first.chars().filter(unit -> unit == '/').count();
    try {
      return Path.of(entry)
          .resolveSibling("../".repeat(depth) + span.file())
          .normalize()
          .toString();
    } catch (InvalidPathException notOnThisSystem) {
      return span.file();
    }
  }
}
