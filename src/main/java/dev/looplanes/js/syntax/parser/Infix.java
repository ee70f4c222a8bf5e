package dev.looplanes.js.syntax.parser;

import dev.looplanes.js.syntax.BinaryOperator;
import dev.looplanes.js.syntax.Expression;
import dev.looplanes.js.syntax.LogicalOperator;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.syntax.lexer.Token;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An operator between two operands. One of higher precedence binds tighter. */
sealed interface Infix {
  Map<String, Infix> BY_SYMBOL = table();

  int precedence();

  Expression operation(Span span, Expression left, Expression right);

  Expression assignment(Span span, Expression target, Expression value);

  record Eager(BinaryOperator operator) implements Infix {
    @Override
    public int precedence() {
      return switch (operator) {
        case BIT_OR -> 4;
        case BIT_XOR -> 5;
        case BIT_AND -> 6;
        case EQUAL, NOT_EQUAL, STRICT_EQUAL, STRICT_NOT_EQUAL -> 7;
        case LESS, LESS_OR_EQUAL, GREATER, GREATER_OR_EQUAL, IN, INSTANCEOF -> 8;
        case SHIFT_LEFT, SHIFT_RIGHT, SHIFT_RIGHT_UNSIGNED -> 9;
        case ADD, SUBTRACT -> 10;
        case MULTIPLY, DIVIDE, REMAINDER -> 11;
        case POWER -> 12;
      };
    }

    @Override
    public Expression operation(Span span, Expression left, Expression right) {
      return new Expression.Binary(span, operator, left, right);
    }

    @Override
    public Expression assignment(Span span, Expression target, Expression value) {
      return new Expression.CompoundAssignment(span, operator, target, value);
    }
  }

  record ShortCircuit(LogicalOperator operator) implements Infix {
    @Override
    public int precedence() {
      return switch (operator) {
        case NULLISH -> 1;
        case OR -> 2;
        case AND -> 3;
      };
    }

    @Override
    public Expression operation(Span span, Expression left, Expression right) {
      return new Expression.Logical(span, operator, left, right);
    }

    @Override
    public Expression assignment(Span span, Expression target, Expression value) {
      return new Expression.LogicalAssignment(span, operator, target, value);
    }
  }

  static @Nullable Infix of(Token token) {
    return BY_SYMBOL.get(token.symbol());
  }

  /** The operator within a token such as {@code +=}. */
  static @Nullable Infix ofAssignment(Token token) {
    String symbol = token.symbol();
    return symbol.endsWith("=") && of(token) == null
        ? BY_SYMBOL.get(symbol.substring(0, symbol.length() - 1))
        : null;
  }

  private static Map<String, Infix> table() {
    Map<String, Infix> table = new HashMap<>();
    for (BinaryOperator operator : BinaryOperator.values()) {
      table.put(operator.symbol(), new Eager(operator));
    }
    table.put("??", new ShortCircuit(LogicalOperator.NULLISH));
    table.put("||", new ShortCircuit(LogicalOperator.OR));
    table.put("&&", new ShortCircuit(LogicalOperator.AND));
    return Map.copyOf(table);
  }
}
