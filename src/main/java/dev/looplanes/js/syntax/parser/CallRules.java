package dev.looplanes.js.syntax.parser;

import dev.looplanes.js.syntax.Expression;
import dev.looplanes.js.syntax.Key;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.syntax.SyntaxException;
import dev.looplanes.js.syntax.lexer.Token;
import java.util.ArrayList;
import java.util.List;

/** Property accesses, calls and {@code new}. */
final class CallRules extends Rules {
  CallRules(Grammar grammar) {
    super(grammar);
  }

  Expression leftHandSide() {
    Span start = tokens.here();
    grammar.types.asyncTypeParameters();
    Expression result =
        tokens.atModifier("async", next -> next.is("(")) ? asyncCallOrArrowHead() : head(true);
    boolean inOptionalChain = false;
    while (true) {
      boolean optional = tokens.eat("?.");
      inOptionalChain |= optional;
      if (grammar.types.suffix() && !optional) {
        continue;
      }
      if (inOptionalChain && tokens.current().isTemplate()) {
        throw CommonErrors.at(tokens.here(), "Invalid tagged template on optional chain");
      } else if (tokens.at("(")) {
        List<Expression> arguments = arguments();
        result = new Expression.Call(tokens.since(start), result, arguments, optional);
      } else if (optional) {
        Key key = tokens.at("[") ? computedKey() : dottedKey();
        result = new Expression.Member(tokens.since(start), result, key, true);
      } else if (atAccess()) {
        result = access(start, result);
      } else {
        return inOptionalChain ? new Expression.OptionalChain(tokens.since(start), result) : result;
      }
    }
  }

  private Expression head(boolean mayBeCalled) {
    return switch (tokens.current().symbol()) {
      case "new" -> tokens.nested(this::newExpression);
      case "super" -> superExpression(mayBeCalled);
      case "import" -> importExpression(mayBeCalled);
      default -> grammar.primaries.primary();
    };
  }

  private Expression asyncCallOrArrowHead() {
    Expression.Identifier callee = names.identifier();
    List<Expression> arguments = argumentsOrPatterns(true);
    if (grammar.types.atArrowAfter(arguments)) {
      return grammar.assignments.arrowHead(callee.span(), arguments, true);
    }
    return new Expression.Call(tokens.since(callee.span()), callee, arguments, false);
  }

  private boolean atAccess() {
    return tokens.at(".") || tokens.at("[") || tokens.current().isTemplate();
  }

  private Expression access(Span start, Expression object) {
    if (tokens.current().isTemplate()) {
      return grammar.primaries.taggedTemplate(start, object);
    }
    Key key = tokens.eat(".") ? dottedKey() : computedKey();
    return new Expression.Member(tokens.since(start), object, key, false);
  }

  private Key dottedKey() {
    return tokens.at(Token.Type.PRIVATE_NAME)
        ? grammar.classes.privateReference()
        : new Key.Named(tokens.expect(Token.Type.NAME).value());
  }

  private Key computedKey() {
    tokens.expect("[");
    Expression key = grammar.assignments.expression();
    tokens.expect("]");
    return new Key.Computed(key);
  }

  private List<Expression> arguments() {
    Span start = tokens.here();
    List<Expression> arguments = argumentsOrPatterns(false);
    grammar.cover.requireExpression(start);
    return arguments;
  }

  private List<Expression> argumentsOrPatterns(boolean mayBeParameters) {
    tokens.expect("(");
    List<Expression> arguments = new ArrayList<>();
    while (!tokens.eat(")")) {
      Expression item = grammar.literals.element();
      arguments.add(mayBeParameters ? grammar.types.arrowParameter(item) : item);
      if (!tokens.at(")") && !tokens.eat(",")) {
        throw tokens.stuck("missing ) after argument list", tokens.previous().span());
      }
    }
    return List.copyOf(arguments);
  }

  private Expression newExpression() {
    Span start = tokens.next().span();
    if (tokens.eat(".")) {
      tokens.expect("target");
      if (!state.function().has(FunctionContext.Trait.NEW_TARGET)) {
        throw CommonErrors.at(
            tokens.previous().span(), "new.target expression is not allowed here");
      }
      return new Expression.NewTarget(tokens.since(start));
    }
    Span calleeStart = tokens.here();
    Expression callee = head(false);
    while (atAccess() || grammar.types.suffix()) {
      callee = atAccess() ? access(calleeStart, callee) : callee;
    }
    if (tokens.at("?.")) {
      throw CommonErrors.at(tokens.here(), "Invalid optional chain from new expression");
    }
    List<Expression> arguments = tokens.at("(") ? arguments() : List.of();
    return new Expression.New(tokens.since(start), callee, arguments);
  }

  private Expression superExpression(boolean mayBeCalled) {
    Span start = tokens.next().span();
    FunctionContext function = state.function();
    if (tokens.at("(") && mayBeCalled && function.has(FunctionContext.Trait.SUPER_CALL)) {
      List<Expression> arguments = arguments();
      return new Expression.SuperCall(tokens.since(start), arguments);
    } else if (!(tokens.at(".") || tokens.at("["))
        || !function.has(FunctionContext.Trait.SUPER_PROPERTY)) {
      throw CommonErrors.at(start, "'super' keyword unexpected here");
    }
    Key key = tokens.eat(".") ? dottedKey() : computedKey();
    if (key instanceof Key.Private) {
      throw CommonErrors.at(tokens.previous().span(), "Unexpected private field");
    }
    return new Expression.SuperMember(tokens.since(start), key);
  }

  private Expression importExpression(boolean mayBeCalled) {
    Span start = tokens.next().span();
    if (tokens.eat(".")) {
      Span meta = tokens.expect("meta").span();
      requireModule("Cannot use 'import.meta' outside a module", meta);
      return new Expression.ImportMeta(tokens.since(start));
    } else if (!tokens.at("(")) {
      requireModule("Cannot use import statement outside a module", start);
    } else if (!mayBeCalled) {
      throw CommonErrors.at(start, "Cannot use new with import");
    }
    tokens.expect("(");
    if (tokens.at(")")) {
      throw CommonErrors.at(tokens.previous().span(), "import() requires a specifier");
    }
    Expression specifier = grammar.assignments.assignment();
    Expression options = null;
    if (tokens.eat(",") && !tokens.at(")")) {
      options = grammar.assignments.assignment();
      tokens.eat(",");
    }
    tokens.expect(")");
    return new Expression.ImportCall(tokens.since(start), specifier, options);
  }

  void requireModule(String message, Span where) {
    if (!state.isModule()) {
      throw new SyntaxException(SyntaxException.Kind.MODULE_SYNTAX, message, where);
    }
  }
}
