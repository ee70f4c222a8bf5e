package dev.looplanes.host.node;

import dev.looplanes.js.syntax.Children;
import dev.looplanes.js.syntax.Expression;
import dev.looplanes.js.syntax.Node;
import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.Halt;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.Keys;
import dev.looplanes.trace.Ending;

/** Finds a bad regular expression literal before anything runs, as V8 does. */
final class RegExpLiterals {
  private RegExpLiterals() {}

  static void check(Engine engine, Node node) {
    if (node instanceof Expression.RegExpLiteral literal) {
      try {
        engine.realm.newRegExp(literal.pattern(), literal.flags());
      } catch (JsException e) {
        String message =
            Conversions.toText(engine.realm.get(engine.realm.thrownBy(e), Keys.MESSAGE));
        Ending.InvalidSyntax ending = new Ending.InvalidSyntax(message, literal.span(), null);
        throw new Stop(
            ending,
            CrashReport.syntaxError(
                engine.launch.runtime(),
                engine.launch.source(),
                engine.launch.program().moduleSystem(),
                ending));
      } catch (Halt.Unsupported valid) {
        // It stops the run only if it is ever evaluated.
      }
    }
    Children.forEach(node, child -> check(engine, child));
  }
}
