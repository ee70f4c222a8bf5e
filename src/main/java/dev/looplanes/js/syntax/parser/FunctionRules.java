package dev.looplanes.js.syntax.parser;

import dev.looplanes.js.syntax.Expression;
import dev.looplanes.js.syntax.FunctionNode;
import dev.looplanes.js.syntax.Pattern;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.syntax.Statement;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Functions of every kind. */
final class FunctionRules extends Rules {
  /** What is known of a function before its parameters. */
  private record Signature(
      Span start,
      FunctionNode.Kind kind,
      Expression.@Nullable Identifier name,
      boolean isAsync,
      boolean isGenerator) {}

  FunctionRules(Grammar grammar) {
    super(grammar);
  }

  boolean atFunction() {
    return tokens.at("function") || tokens.atModifier("async", next -> next.is("function"));
  }

  FunctionNode declaration() {
    Span start = tokens.here();
    boolean isAsync = tokens.eat("async");
    tokens.expect("function");
    boolean isGenerator = tokens.eat("*");
    if (tokens.at("(")) {
      throw CommonErrors.at(
          tokens.previous().span(), "Function statements require a function name");
    }
    Expression.Identifier name = names.binding();
    FunctionNode function =
        function(new Signature(start, FunctionNode.Kind.PLAIN, name, isAsync, isGenerator));
    state
        .scope()
        .declareFunction(
            new Expression.Identifier(start.through(name.span()), name.name()),
            !state.isStrict() && !isAsync && !isGenerator);
    return function;
  }

  FunctionNode expression() {
    Span start = tokens.here();
    boolean isAsync = tokens.eat("async");
    tokens.expect("function");
    boolean isGenerator = tokens.eat("*");
    // The name is the function's own, so its kind decides whether that may be `await` or `yield`.
    Expression.Identifier name =
        tokens.at("(") || tokens.at("<")
            ? null
            : state.inFunction(
                FunctionContext.of(FunctionNode.Kind.PLAIN, isAsync, isGenerator), names::binding);
    return function(new Signature(start, FunctionNode.Kind.PLAIN, name, isAsync, isGenerator));
  }

  FunctionNode method(LiteralRules.Head head, FunctionNode.Kind kind) {
    return function(new Signature(head.start(), kind, null, head.isAsync(), head.isGenerator()));
  }

  FunctionNode arrow(Span start, List<Expression> head, boolean isAsync, boolean allowsIn) {
    state.function().checkNoSuspensionSince(start);
    if (isAsync && tokens.readAwaitAsNameSince(start)) {
      throw CommonErrors.at(
          tokens.since(start), "'await' is not a valid identifier name in an async function");
    }
    grammar.cover.acceptPattern(start);
    Parameters parameters = new Reinterpretation(grammar).parameters(head);
    tokens.expect("=>");
    Signature signature = new Signature(start, FunctionNode.Kind.ARROW, null, isAsync, false);
    return state.inFunction(
        state.function().arrow(isAsync),
        () ->
            tokens.at("{")
                ? withBlock(signature, parameters)
                : node(signature, parameters, expressionBody(allowsIn)));
  }

  private List<Statement> expressionBody(boolean allowsIn) {
    Expression value = grammar.assignments.assignment(allowsIn);
    return List.of(new Statement.Return(value.span(), value));
  }

  private FunctionNode function(Signature signature) {
    return state.inFunction(
        FunctionContext.of(signature.kind, signature.isAsync, signature.isGenerator),
        () -> withBlock(signature, parameters(signature.kind)));
  }

  private Parameters parameters(FunctionNode.Kind kind) {
    grammar.types.typeParameters();
    Span start = tokens.expect("(").span();
    grammar.types.thisParameter();
    List<Pattern> positional =
        grammar.patterns.beforeRest(
            ")", () -> grammar.patterns.withDefault(grammar.types.parameter()));
    Pattern rest =
        grammar.patterns.rest(")", grammar.types::parameter, CommonErrors.REST_PARAMETER_NOT_LAST);
    state.function().checkNoSuspensionSince(start);
    Parameters parameters = new Parameters(positional, rest);
    checkAccessor(kind, parameters, tokens.since(start));
    grammar.types.returnType();
    return parameters;
  }

  private static void checkAccessor(FunctionNode.Kind kind, Parameters parameters, Span where) {
    int count = parameters.all().size();
    if (kind == FunctionNode.Kind.GETTER && count != 0) {
      throw CommonErrors.at(where, "Getter must not have any formal parameters.");
    } else if (kind == FunctionNode.Kind.SETTER && count != 1) {
      throw CommonErrors.at(where, "Setter must have exactly one formal parameter.");
    } else if (kind == FunctionNode.Kind.SETTER && parameters.rest() != null) {
      throw CommonErrors.at(where, "Setter function argument must not be a rest parameter");
    }
  }

  private FunctionNode withBlock(Signature signature, Parameters parameters) {
    parameters.names().forEach(state.scope()::declareVar);
    return node(signature, parameters, grammar.statements.functionBody(parameters.areSimple()));
  }

  /** Names are checked last, since the body may have made them subject to strict mode. */
  private FunctionNode node(Signature signature, Parameters parameters, List<Statement> body) {
    boolean mayRepeat =
        signature.kind == FunctionNode.Kind.PLAIN && !state.isStrict() && parameters.areSimple();
    Set<String> seen = new HashSet<>();
    for (Expression.Identifier parameter : parameters.names()) {
      names.checkAssignable(parameter);
      if (!seen.add(parameter.name()) && !mayRepeat) {
        throw CommonErrors.at(
            parameter.span(), "Duplicate parameter name not allowed in this context");
      }
    }
    if (signature.name != null) {
      names.checkAssignable(signature.name);
    }
    return new FunctionNode(
        tokens.since(signature.start),
        signature.kind,
        signature.name == null ? null : signature.name.name(),
        parameters.positional(),
        parameters.rest(),
        body,
        signature.isAsync,
        signature.isGenerator,
        state.isStrict());
  }
}
