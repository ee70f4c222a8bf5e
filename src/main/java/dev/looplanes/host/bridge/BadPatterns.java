package dev.looplanes.host.bridge;

import dev.looplanes.js.syntax.Children;
import dev.looplanes.js.syntax.Expression;
import dev.looplanes.js.syntax.Node;
import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.Halt;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.Keys;
import dev.looplanes.js.vm.Realm;
import dev.looplanes.trace.Ending;
import java.util.function.Consumer;

/** Finds a bad regular expression literal before anything runs, as V8 does. */
public final class BadPatterns {
  private BadPatterns() {}

  public static void find(Realm realm, Node node, Consumer<Ending.InvalidSyntax> found) {
    if (node instanceof Expression.RegExpLiteral literal) {
      try {
        realm.newRegExp(literal.pattern(), literal.flags());
      } catch (JsException e) {
        String message = Conversions.toText(realm.get(realm.thrownBy(e), Keys.MESSAGE));
        found.accept(new Ending.InvalidSyntax(message, literal.span(), null));
      } catch (Halt.Unsupported valid) {
        // It stops the run only if it is ever evaluated.
      }
    }
    Children.forEach(node, child -> find(realm, child, found));
  }
}
