package dev.looplanes.js.syntax.parser;

import dev.looplanes.js.syntax.Expression;
import dev.looplanes.js.syntax.FunctionNode;
import dev.looplanes.js.syntax.Key;
import dev.looplanes.js.syntax.ObjectMember;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.syntax.lexer.Token;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Array and object literals, and the property heads that classes share with the latter. */
final class LiteralRules extends Rules {
  /**
   * All of a property or class member that comes before its value or parameters.
   *
   * @param name the first token of the key
   * @param kind a method unless {@code get} or {@code set} went before
   */
  record Head(
      Span start,
      Token name,
      Key key,
      FunctionNode.Kind kind,
      boolean isAsync,
      boolean isGenerator) {
    boolean hasModifier() {
      return kind != FunctionNode.Kind.METHOD || isAsync || isGenerator;
    }

    boolean isNamed(String word) {
      return key instanceof Key.Named named && named.name().equals(word);
    }
  }

  LiteralRules(Grammar grammar) {
    super(grammar);
  }

  Expression array() {
    Span start = tokens.next().span();
    List<Expression> elements = listUntil("]", () -> tokens.at(",") ? hole() : element());
    return new Expression.ArrayLiteral(tokens.since(start), elements);
  }

  Expression.Hole hole() {
    return new Expression.Hole(tokens.here());
  }

  /** An element or an argument, which may be spread. */
  Expression element() {
    Span start = tokens.here();
    if (!tokens.eat("...")) {
      return grammar.assignments.assignmentOrPattern(true);
    }
    Expression source = spreadSource();
    return new Expression.Spread(tokens.since(start), source);
  }

  private Expression spreadSource() {
    Expression source = grammar.assignments.assignmentOrPattern(true);
    if (tokens.at(",")) {
      grammar.cover.noteCommaAfter(source);
    }
    return source;
  }

  Expression object() {
    Span start = tokens.next().span();
    Set<Span> prototypes = new HashSet<>();
    List<ObjectMember> members = listUntil("}", () -> member(prototypes));
    return new Expression.ObjectLiteral(tokens.since(start), members);
  }

  private ObjectMember member(Set<Span> prototypes) {
    if (tokens.eat("...")) {
      return new ObjectMember.Copy(spreadSource());
    }
    Head head = head(false);
    if (head.hasModifier() || tokens.at("(")) {
      return new ObjectMember.Method(head.key, grammar.functions.method(head, head.kind));
    } else if (!tokens.eat(":")) {
      return new ObjectMember.Entry(head.key, shorthand(head.name));
    } else if (!head.isNamed("__proto__")) {
      return new ObjectMember.Entry(head.key, grammar.assignments.assignmentOrPattern(true));
    }
    prototypes.add(head.start);
    if (prototypes.size() > 1) {
      grammar.cover.faultUnlessPattern(
          head.start, "Duplicate __proto__ fields are not allowed in object literals");
    }
    return new ObjectMember.Prototype(grammar.assignments.assignmentOrPattern(true));
  }

  private Expression shorthand(Token token) {
    Expression.Identifier name = shorthandName(token);
    if (!tokens.at("=")) {
      return name;
    }
    names.checkAssignable(name);
    grammar.cover.faultUnlessPattern(
        name.span().through(tokens.next().span()), "Invalid shorthand property initializer");
    Expression fallback = grammar.assignments.assignment();
    return new Expression.Assignment(tokens.since(name.span()), name, fallback);
  }

  /** The variable named by a key that has been taken and has no colon after it. */
  Expression.Identifier shorthandName(Token token) {
    if (!(tokens.at(",") || tokens.at("}") || tokens.at("="))) {
      throw tokens.unexpected();
    } else if (!names.isIdentifier(token)) {
      throw tokens.unexpected(token);
    }
    return names.identifierOf(token);
  }

  Head head(boolean inClass) {
    Span start = tokens.here();
    boolean isAsync = tokens.atModifier("async", next -> startsKey(next) || next.is("*"));
    if (isAsync) {
      tokens.next();
    }
    boolean isGenerator = tokens.eat("*");
    FunctionNode.Kind kind = FunctionNode.Kind.METHOD;
    if (!isAsync
        && !isGenerator
        && (tokens.at("get") || tokens.at("set"))
        && startsKey(tokens.peek())) {
      kind = tokens.next().is("get") ? FunctionNode.Kind.GETTER : FunctionNode.Kind.SETTER;
    }
    Token name = tokens.current();
    Key key =
        inClass && tokens.at(Token.Type.PRIVATE_NAME)
            ? new Key.Private(tokens.next().value())
            : key();
    if (inClass) {
      grammar.types.mark("?");
    }
    grammar.types.typeParameters();
    return new Head(start, name, key, kind, isAsync, isGenerator);
  }

  static boolean startsKey(Token token) {
    return switch (token.type()) {
      case NAME, PRIVATE_NAME, STRING, NUMBER, BIGINT -> true;
      default -> token.is("[");
    };
  }

  Key key() {
    return switch (tokens.current().type()) {
      case NAME -> new Key.Named(tokens.next().value());
      case STRING -> new Key.Named(grammar.primaries.string().value());
      case NUMBER, BIGINT -> new Key.Computed(grammar.primaries.number());
      default -> {
        tokens.expect("[");
        Expression key = grammar.assignments.assignment();
        tokens.expect("]");
        yield new Key.Computed(key);
      }
    };
  }
}
