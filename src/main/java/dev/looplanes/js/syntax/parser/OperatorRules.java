package dev.looplanes.js.syntax.parser;

import dev.looplanes.js.syntax.BinaryOperator;
import dev.looplanes.js.syntax.Expression;
import dev.looplanes.js.syntax.Key;
import dev.looplanes.js.syntax.LogicalOperator;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.syntax.UnaryOperator;
import dev.looplanes.js.syntax.lexer.Token;
import java.util.Map;

/** Infix, prefix and postfix operators. */
final class OperatorRules extends Rules {
  private static final int IN_PRECEDENCE = new Infix.Eager(BinaryOperator.IN).precedence();
  private static final int AND_PRECEDENCE =
      new Infix.ShortCircuit(LogicalOperator.AND).precedence();
  private static final Map<String, UnaryOperator> PREFIXES =
      Map.of(
          "-", UnaryOperator.NEGATE,
          "+", UnaryOperator.PLUS,
          "!", UnaryOperator.NOT,
          "~", UnaryOperator.BIT_NOT,
          "typeof", UnaryOperator.TYPEOF,
          "void", UnaryOperator.VOID,
          "delete", UnaryOperator.DELETE);

  OperatorRules(Grammar grammar) {
    super(grammar);
  }

  Expression binary(boolean allowsIn) {
    return tighterThan(0, allowsIn);
  }

  private Expression tighterThan(int floor, boolean allowsIn) {
    Span start = tokens.here();
    Expression left =
        allowsIn && floor < IN_PRECEDENCE && tokens.at(Token.Type.PRIVATE_NAME)
            ? privateIn()
            : unary();
    while (true) {
      grammar.types.assertions();
      Infix operator = Infix.of(tokens.current());
      if (operator == null || operator.precedence() <= floor || (!allowsIn && tokens.at("in"))) {
        return left;
      }
      refuseMixedNullish(left, operator);
      int rightFloor =
          switch (tokens.next().value()) {
            case "**" -> operator.precedence() - 1;
            case "??" -> AND_PRECEDENCE;
            default -> operator.precedence();
          };
      Expression right = tokens.nested(() -> tighterThan(rightFloor, allowsIn));
      left = operator.operation(tokens.since(start), left, right);
    }
  }

  private void refuseMixedNullish(Expression left, Infix next) {
    if (next instanceof Infix.ShortCircuit
        && left instanceof Expression.Logical earlier
        && !grammar.cover.isParenthesized(left)
        && tokens.at("??") != (earlier.operator() == LogicalOperator.NULLISH)) {
      throw tokens.unexpected();
    }
  }

  private Expression privateIn() {
    if (!tokens.peek().is("in")) {
      throw tokens.unexpected();
    }
    Span start = tokens.here();
    String name = grammar.classes.privateReference().name();
    tokens.next();
    Expression object = tighterThan(IN_PRECEDENCE, true);
    return new Expression.PrivateIn(tokens.since(start), name, object);
  }

  private Expression unary() {
    UnaryOperator operator = PREFIXES.get(tokens.current().symbol());
    if (operator == null && !(tokens.at("await") && state.function().isAsync())) {
      return update();
    }
    Span start = tokens.next().span();
    Expression operand = tokens.nested(this::unary);
    Span span = tokens.since(start);
    if (tokens.at("**")) {
      throw CommonErrors.at(
          start.through(tokens.here()),
          "Unary operator used immediately before exponentiation expression. Parenthesis must be"
              + " used to disambiguate operator precedence");
    } else if (operator == null) {
      Expression result = new Expression.Await(span, operand);
      state.function().lastSuspension = result;
      return result;
    } else if (operator == UnaryOperator.DELETE) {
      checkDeletable(operand);
    }
    return new Expression.Unary(span, operator, operand);
  }

  private void checkDeletable(Expression operand) {
    Expression target = operand instanceof Expression.OptionalChain chain ? chain.chain() : operand;
    if (target instanceof Expression.Identifier && state.isStrict()) {
      throw CommonErrors.at(
          tokens.previous().span(), "Delete of an unqualified identifier in strict mode.");
    } else if (target instanceof Expression.Member member && member.key() instanceof Key.Private) {
      throw CommonErrors.at(tokens.previous().span(), "Private fields can not be deleted");
    }
  }

  private Expression update() {
    Span start = tokens.here();
    if (atUpdate()) {
      boolean increment = tokens.next().is("++");
      Span operand = tokens.here();
      Expression target = tokens.nested(this::unary);
      grammar.patterns.checkReference(
          target, tokens.since(operand), "Invalid left-hand side expression in prefix operation");
      return new Expression.Update(tokens.since(start), increment, true, target);
    }
    Expression target = grammar.calls.leftHandSide();
    if (!atUpdate() || tokens.onNewLine()) {
      return target;
    }
    grammar.patterns.checkReference(
        target, tokens.since(start), "Invalid left-hand side expression in postfix operation");
    boolean increment = tokens.next().is("++");
    return new Expression.Update(tokens.since(start), increment, false, target);
  }

  private boolean atUpdate() {
    return tokens.at("++") || tokens.at("--");
  }
}
