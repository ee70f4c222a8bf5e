package dev.looplanes.js.syntax.parser;

import dev.looplanes.js.syntax.BoundNames;
import dev.looplanes.js.syntax.Expression;
import dev.looplanes.js.syntax.Pattern;
import dev.looplanes.js.syntax.SyntaxException;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The names that a block or function declares, kept only to find those declared twice. */
final class Scope {
  enum Kind {
    COMMONJS,
    CLASSIC_SCRIPT,
    MODULE,
    FUNCTION,
    BLOCK
  }

  private enum Binding {
    /** Declared here by {@code var}, hoisted through here, or a parameter. */
    VAR,
    LEXICAL,
    SLOPPY_BLOCK_FUNCTION,
    /** A lone catch parameter, which {@code var} may repeat. */
    CAUGHT
  }

  /** The parameters of the function in which Node wraps a CommonJS file. */
  private static final Set<String> MODULE_VARIABLES =
      Set.of("exports", "require", "module", "__filename", "__dirname");

  /** The properties of a window that no declaration may hide. */
  private static final Set<String> WINDOW_CONSTANTS =
      Set.of("document", "location", "top", "window");

  private final Kind kind;
  private final @Nullable Scope outer;
  private final Map<String, Binding> bindings = new HashMap<>();

  Scope(Kind kind, @Nullable Scope outer) {
    this.kind = kind;
    this.outer = outer;
  }

  /** The top of a classic script never ends, so nothing there could be disposed of. */
  boolean allowsUsing() {
    return kind != Kind.CLASSIC_SCRIPT;
  }

  boolean declares(String name) {
    return bindings.containsKey(name);
  }

  void declareVar(Expression.Identifier name) {
    for (Scope scope = this; scope != null; scope = scope.kind == Kind.BLOCK ? scope.outer : null) {
      Binding earlier = scope.bindings.putIfAbsent(name.name(), Binding.VAR);
      if (earlier == Binding.LEXICAL || earlier == Binding.SLOPPY_BLOCK_FUNCTION) {
        throw redeclared(name, SyntaxException.Kind.GENERAL);
      }
    }
  }

  void declareLexical(Expression.Identifier name) {
    if (kind == Kind.COMMONJS && MODULE_VARIABLES.contains(name.name())) {
      throw redeclared(name, SyntaxException.Kind.REDECLARED_MODULE_VARIABLE);
    } else if (bindings.put(name.name(), Binding.LEXICAL) != null
        || (kind == Kind.CLASSIC_SCRIPT && WINDOW_CONSTANTS.contains(name.name()))) {
      throw redeclared(name, SyntaxException.Kind.GENERAL);
    }
  }

  /** Only plain functions outside strict mode may repeat each other in a block. */
  void declareFunction(Expression.Identifier name, boolean mayRepeat) {
    if (kind != Kind.BLOCK && kind != Kind.MODULE) {
      declareVar(name);
    } else if (!mayRepeat) {
      declareLexical(name);
    } else if (bindings.computeIfAbsent(name.name(), unused -> Binding.SLOPPY_BLOCK_FUNCTION)
        != Binding.SLOPPY_BLOCK_FUNCTION) {
      throw redeclared(name, SyntaxException.Kind.GENERAL);
    }
  }

  void declareCaught(Pattern caught) {
    if (caught instanceof Expression.Identifier name) {
      bindings.put(name.name(), Binding.CAUGHT);
    } else {
      BoundNames.of(caught).forEach(this::declareLexical);
    }
  }

  private static SyntaxException redeclared(Expression.Identifier name, SyntaxException.Kind kind) {
    return new SyntaxException(kind, CommonErrors.redeclared(name.name()), name.span());
  }
}
