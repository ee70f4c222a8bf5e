package dev.looplanes.js.syntax.parser;

import dev.looplanes.js.syntax.Expression;
import dev.looplanes.js.syntax.FunctionNode;
import dev.looplanes.js.syntax.Pattern;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.syntax.lexer.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The loosest expressions: sequences, assignments, arrows, {@code yield} and conditionals. */
final class AssignmentRules extends Rules {
  private static final String INVALID_TARGET = "Invalid left-hand side in assignment";
  private static final Set<String> AFTER_BARE_YIELD = Set.of(")", "]", ",", ":", "in");

  /**
   * What stands before an arrow, read as expressions.
   *
   * @param standIn what the rule that read the parentheses returned in their place
   */
  private record ArrowHead(Expression standIn, List<Expression> items, boolean isAsync) {}

  private @Nullable ArrowHead arrowHead;

  AssignmentRules(Grammar grammar) {
    super(grammar);
  }

  Expression expression() {
    return sequence(tokens.here(), assignment(), true);
  }

  Expression sequence(Span start, Expression first, boolean allowsIn) {
    if (!tokens.at(",")) {
      return first;
    }
    List<Expression> expressions = new ArrayList<>(List.of(first));
    while (tokens.eat(",")) {
      expressions.add(assignment(allowsIn));
    }
    return new Expression.Sequence(tokens.since(start), List.copyOf(expressions));
  }

  Expression assignment() {
    return assignment(true);
  }

  /** The operator {@code in} is not allowed where it would begin a for-in loop. */
  Expression assignment(boolean allowsIn) {
    Span start = tokens.here();
    Expression expression = assignmentOrPattern(allowsIn);
    grammar.cover.requireExpression(start);
    return expression;
  }

  /** Leaves it to the caller to settle whether a literal was a pattern. */
  Expression assignmentOrPattern(boolean allowsIn) {
    return tokens.nested(
        () ->
            tokens.at("yield") && state.function().isGenerator()
                ? yieldExpression(allowsIn)
                : assignmentOrArrow(allowsIn));
  }

  /** No operator takes an arrow, so the stand-in comes back here whole unless one went before. */
  Expression arrowHead(Span start, List<Expression> items, boolean isAsync) {
    Expression standIn = new Expression.Hole(tokens.since(start));
    arrowHead = new ArrowHead(standIn, items, isAsync);
    return standIn;
  }

  private Expression assignmentOrArrow(boolean allowsIn) {
    Span start = tokens.here();
    Expression left = conditional(allowsIn);
    if (tokens.at("=>")) {
      return arrow(start, left, allowsIn);
    } else if (tokens.at("=")) {
      Pattern target = grammar.patterns.assigned(left, tokens.since(start), INVALID_TARGET);
      tokens.next();
      Expression value = assignment(allowsIn);
      return new Expression.Assignment(tokens.since(start), target, value);
    }
    Expression result = compoundAssignment(start, left, allowsIn);
    if (!grammar.cover.mayBecomePattern(result)) {
      grammar.cover.requireExpression(start);
    }
    return result;
  }

  private Expression compoundAssignment(Span start, Expression left, boolean allowsIn) {
    Infix operator = Infix.ofAssignment(tokens.current());
    if (operator == null) {
      return left;
    }
    if (operator instanceof Infix.ShortCircuit && !(left instanceof Pattern)) {
      throw CommonErrors.at(tokens.since(start), INVALID_TARGET);
    }
    grammar.patterns.checkReference(left, tokens.since(start), INVALID_TARGET);
    tokens.next();
    Expression value = assignment(allowsIn);
    return operator.assignment(tokens.since(start), left, value);
  }

  private Expression arrow(Span start, Expression left, boolean allowsIn) {
    ArrowHead head = arrowHead;
    if (left instanceof Expression.Identifier) {
      head = new ArrowHead(left, List.of(left), false);
    } else if (head == null || !(left instanceof Expression.Hole) || !left.equals(head.standIn)) {
      throw CommonErrors.at(tokens.since(start), CommonErrors.MALFORMED_ARROW);
    }
    if (tokens.onNewLine()) {
      throw tokens.unexpected();
    }
    FunctionNode function = grammar.functions.arrow(start, head.items, head.isAsync, allowsIn);
    return new Expression.FunctionExpression(function.span(), function);
  }

  private Expression yieldExpression(boolean allowsIn) {
    Span start = tokens.next().span();
    boolean bare = tokens.atStatementEnd() || AFTER_BARE_YIELD.contains(tokens.current().symbol());
    boolean delegating = !bare && tokens.eat("*");
    Expression operand = bare ? null : assignment(allowsIn);
    Expression result = new Expression.Yield(tokens.since(start), operand, delegating);
    state.function().lastSuspension = result;
    return result;
  }

  private Expression conditional(boolean allowsIn) {
    Span start = tokens.here();
    Expression test = grammar.operators.binary(allowsIn);
    if (!tokens.at("?") || grammar.types.atOptionalMark()) {
      return test;
    }
    Token question = tokens.next();
    Expression whenTrue = assignment();
    while (!tokens.at(":") && grammar.types.retractReturnType(question)) {
      tokens.rewindTo(question);
      whenTrue = assignment();
    }
    tokens.expect(":");
    Expression whenFalse = assignment(allowsIn);
    return new Expression.Conditional(tokens.since(start), test, whenTrue, whenFalse);
  }
}
