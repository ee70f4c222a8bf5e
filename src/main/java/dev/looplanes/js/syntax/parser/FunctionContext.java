package dev.looplanes.js.syntax.parser;

import dev.looplanes.js.syntax.Expression;
import dev.looplanes.js.syntax.FunctionNode;
import dev.looplanes.js.syntax.Span;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the code of one function, initializer or file may contain, and where it may jump. */
final class FunctionContext {
  enum Trait {
    TOP_LEVEL,
    ASYNC,
    GENERATOR,
    RETURNS,
    STATIC_BLOCK,
    NEW_TARGET,
    SUPER_PROPERTY,
    SUPER_CALL,
    NO_ARGUMENTS
  }

  private final Set<Trait> traits = EnumSet.noneOf(Trait.class);

  /** The enclosing labels, and whether each names a loop. */
  final Map<String, Boolean> labels = new HashMap<>();

  int openLoops;
  int openSwitches;

  /** Kept because what precedes an arrow is only known to be parameters afterwards. */
  @Nullable Expression lastSuspension;

  private FunctionContext(Trait... traits) {
    this.traits.addAll(List.of(traits));
  }

  static FunctionContext topLevel(Scope.Kind kind) {
    return switch (kind) {
      case MODULE -> new FunctionContext(Trait.TOP_LEVEL, Trait.ASYNC);
      case COMMONJS -> new FunctionContext(Trait.TOP_LEVEL, Trait.RETURNS, Trait.NEW_TARGET);
      default -> new FunctionContext(Trait.TOP_LEVEL);
    };
  }

  static FunctionContext of(FunctionNode.Kind kind, boolean isAsync, boolean isGenerator) {
    return new FunctionContext(Trait.RETURNS, Trait.NEW_TARGET)
        .with(Trait.ASYNC, isAsync)
        .with(Trait.GENERATOR, isGenerator)
        .with(Trait.SUPER_PROPERTY, kind != FunctionNode.Kind.PLAIN)
        .with(Trait.SUPER_CALL, kind == FunctionNode.Kind.DERIVED_CONSTRUCTOR);
  }

  static FunctionContext fieldInitializer() {
    return new FunctionContext(Trait.NEW_TARGET, Trait.SUPER_PROPERTY, Trait.NO_ARGUMENTS);
  }

  static FunctionContext staticBlock() {
    return fieldInitializer().with(Trait.STATIC_BLOCK, true);
  }

  FunctionContext arrow(boolean isAsync) {
    FunctionContext arrow = new FunctionContext(Trait.RETURNS).with(Trait.ASYNC, isAsync);
    EnumSet.range(Trait.NEW_TARGET, Trait.NO_ARGUMENTS).forEach(t -> arrow.with(t, has(t)));
    return arrow;
  }

  boolean has(Trait trait) {
    return traits.contains(trait);
  }

  boolean isAsync() {
    return has(Trait.ASYNC);
  }

  boolean isGenerator() {
    return has(Trait.GENERATOR);
  }

  /** Refuses an {@code await} or {@code yield} in the parameters that begin at the span. */
  void checkNoSuspensionSince(Span start) {
    if (lastSuspension != null && lastSuspension.span().start() >= start.start()) {
      throw CommonErrors.at(
          lastSuspension.span(),
          lastSuspension instanceof Expression.Await
              ? "Illegal await-expression in formal parameters of async function"
              : "Yield expression not allowed in formal parameter");
    }
  }

  private FunctionContext with(Trait trait, boolean present) {
    if (present) {
      traits.add(trait);
    }
    return this;
  }
}
