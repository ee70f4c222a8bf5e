package dev.looplanes.host.node;

import dev.looplanes.host.bridge.BadPatterns;
import dev.looplanes.host.bridge.Stop;
import dev.looplanes.js.syntax.Node;

/** Reports a bad regular expression literal as a syntax error. */
final class RegExpLiterals {
  private RegExpLiterals() {}

  static void check(Engine engine, Node node) {
    BadPatterns.find(
        engine.realm,
        node,
        ending -> {
          throw new Stop(
              ending,
              CrashReport.syntaxError(
                  engine.launch.runtime(),
                  engine.launch.source(),
                  engine.launch.program().moduleSystem(),
                  ending));
        });
  }
}
