package dev.looplanes.js.syntax.parser;

import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.syntax.SyntaxException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Where the parser is: in which function and scope, and whether in strict mode. */
final class ParseState {
  private final ModuleSystem moduleSystem;
  private final boolean isTypeScript;
  private FunctionContext function;
  private Scope scope;
  private boolean strict;
  private @Nullable SyntaxException unsupported;

  ParseState(ModuleSystem moduleSystem, boolean inPage, boolean isTypeScript) {
    this.isTypeScript = isTypeScript;
    Scope.Kind top =
        moduleSystem == ModuleSystem.ES_MODULE
            ? Scope.Kind.MODULE
            : inPage ? Scope.Kind.CLASSIC_SCRIPT : Scope.Kind.COMMONJS;
    this.moduleSystem = moduleSystem;
    this.function = FunctionContext.topLevel(top);
    this.scope = new Scope(top, null);
    this.strict = moduleSystem == ModuleSystem.ES_MODULE;
  }

  ModuleSystem moduleSystem() {
    return moduleSystem;
  }

  boolean isTypeScript() {
    return isTypeScript;
  }

  boolean isModule() {
    return moduleSystem == ModuleSystem.ES_MODULE;
  }

  FunctionContext function() {
    return function;
  }

  Scope scope() {
    return scope;
  }

  boolean isStrict() {
    return strict;
  }

  void setStrict(boolean strict) {
    this.strict = strict;
  }

  <T> T inScope(Scope.Kind kind, Supplier<T> rule) {
    Scope outer = scope;
    scope = new Scope(kind, outer);
    T result = rule.get();
    scope = outer;
    return result;
  }

  <T> T inFunction(FunctionContext inner, Supplier<T> rule) {
    FunctionContext outer = function;
    boolean wasStrict = strict;
    function = inner;
    T result = inScope(Scope.Kind.FUNCTION, rule);
    function = outer;
    strict = wasStrict;
    return result;
  }

  /** Held back to the end, because a real error anywhere is what Node would report. */
  void noteUnsupported(String feature, Span where) {
    if (unsupported == null) {
      unsupported = new SyntaxException(SyntaxException.Kind.UNSUPPORTED, feature, where);
    }
  }

  void refuseUnsupported() {
    if (unsupported != null) {
      throw unsupported;
    }
  }
}
