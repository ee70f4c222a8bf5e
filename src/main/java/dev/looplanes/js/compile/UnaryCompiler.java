package dev.looplanes.js.compile;

import dev.looplanes.js.syntax.Expression;
import dev.looplanes.js.syntax.Expression.Identifier;

/** Compiles the prefix operators. */
final class UnaryCompiler {
  private final FunctionCompiler function;
  private final Emitter out;

  UnaryCompiler(FunctionCompiler function) {
    this.function = function;
    this.out = function.out();
  }

  void compile(Expression.Unary node, int target) {
    Expression operand = node.operand();
    switch (node.operator()) {
      case NEGATE -> apply(Operation.NEGATE, operand, target);
      case PLUS -> apply(Operation.TO_NUMBER, operand, target);
      case NOT -> apply(Operation.NOT, operand, target);
      case BIT_NOT -> apply(Operation.INVERT_BITS, operand, target);
      case TYPEOF -> typeOf(operand, target);
      case DELETE ->
          delete(
              operand instanceof Expression.OptionalChain chain ? chain.chain() : operand, target);
      case VOID -> {
        function.expressions().discard(operand);
        out.move(target, Emitter.UNDEFINED);
      }
    }
  }

  private void apply(Operation operation, Expression operand, int target) {
    out.operateInto(target, operation, function.expressions().value(operand));
  }

  private void typeOf(Expression operand, int target) {
    if (operand instanceof Identifier name && function.variables().isGlobal(name.name())) {
      out.at(name.span());
      out.operateInto(
          target, Operation.TYPEOF, out.operate(Operation.PEEK_GLOBAL, out.constant(name.name())));
    } else {
      apply(Operation.TYPEOF, operand, target);
    }
  }

  private void delete(Expression operand, int target) {
    if (operand instanceof Expression.Member member) {
      new CallCompiler(function).delete(member, target);
    } else if (!(operand instanceof Identifier name)) {
      function.expressions().discard(operand);
      out.move(target, out.constant(true));
    } else if (function.variables().isGlobal(name.name())) {
      out.operateInto(target, Operation.DELETE_GLOBAL, out.constant(name.name()));
    } else {
      out.move(target, out.constant(false));
    }
  }
}
