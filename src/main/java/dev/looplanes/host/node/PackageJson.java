package dev.looplanes.host.node;

import dev.looplanes.js.syntax.Expression;
import dev.looplanes.js.syntax.Key;
import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.syntax.ObjectMember;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.js.syntax.Statement;
import dev.looplanes.js.syntax.SyntaxException;
import dev.looplanes.js.syntax.parser.Parser;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the loader reads of a {@code package.json}. The entry's module system depends on it before
 * there is a realm, so it is read as a syntax tree, and not as values.
 */
record PackageJson(String folder, Map<String, Expression> fields) {
  static final String NAME = "package.json";

  /** Absent if the text is not an object. */
  static Optional<PackageJson> parse(String folder, String text) {
    try {
      List<Statement> body =
          Parser.parse(new Source(NAME, "(" + text + "\n)"), ModuleSystem.COMMONJS).body();
      return body.size() == 1
              && body.get(0) instanceof Statement.ExpressionStatement only
              && only.expression() instanceof Expression.ObjectLiteral object
          ? Optional.of(new PackageJson(folder, entriesOf(object)))
          : Optional.empty();
    } catch (SyntaxException invalid) {
      return Optional.empty();
    }
  }

  static Map<String, Expression> entriesOf(Expression.ObjectLiteral object) {
    Map<String, Expression> entries = new LinkedHashMap<>();
    for (ObjectMember member : object.members()) {
      if (member instanceof ObjectMember.Entry entry && entry.key() instanceof Key.Named key) {
        entries.put(key.name(), entry.value());
      }
    }
    return entries;
  }

  String path() {
    return ModulePaths.resolve(folder, NAME);
  }

  /** Empty unless the field is a string. */
  String text(String field) {
    return fields.get(field) instanceof Expression.StringLiteral text ? text.value() : "";
  }

  @Nullable Expression exports() {
    Expression exports = fields.get("exports");
    return exports instanceof Expression.NullLiteral ? null : exports;
  }

  @Nullable ModuleSystem type() {
    return switch (text("type")) {
      case "module" -> ModuleSystem.ES_MODULE;
      case "commonjs" -> ModuleSystem.COMMONJS;
      default -> null;
    };
  }
}
