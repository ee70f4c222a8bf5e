package dev.looplanes.js.compile;

import static java.util.Objects.requireNonNull;

import dev.looplanes.js.compile.Emitter.Label;
import dev.looplanes.js.syntax.BinaryOperator;
import dev.looplanes.js.syntax.Children;
import dev.looplanes.js.syntax.Expression;
import dev.looplanes.js.syntax.Expression.Identifier;
import dev.looplanes.js.syntax.FunctionNode;
import dev.looplanes.js.syntax.LogicalOperator;
import dev.looplanes.js.syntax.Node;
import dev.looplanes.js.syntax.UnaryOperator;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;

/** Compiles expressions. Each is visited with the register that is to hold its value. */
final class ExpressionCompiler implements Expression.Visitor<Integer> {
  private static final Map<BinaryOperator, Integer> ARITHMETIC =
      Map.of(
          BinaryOperator.ADD,
          Op.ADD,
          BinaryOperator.SUBTRACT,
          Op.SUBTRACT,
          BinaryOperator.MULTIPLY,
          Op.MULTIPLY,
          BinaryOperator.DIVIDE,
          Op.DIVIDE,
          BinaryOperator.REMAINDER,
          Op.REMAINDER);
  private static final Map<BinaryOperator, Integer> JUMPS =
      Map.of(
          BinaryOperator.LESS,
          Op.JUMP_LESS,
          BinaryOperator.LESS_OR_EQUAL,
          Op.JUMP_LESS_OR_EQUAL,
          BinaryOperator.GREATER,
          Op.JUMP_GREATER,
          BinaryOperator.GREATER_OR_EQUAL,
          Op.JUMP_GREATER_OR_EQUAL,
          BinaryOperator.STRICT_EQUAL,
          Op.JUMP_SAME,
          BinaryOperator.STRICT_NOT_EQUAL,
          Op.JUMP_SAME);

  private final FunctionCompiler function;
  private final Emitter out;
  private final Variables variables;

  ExpressionCompiler(FunctionCompiler function) {
    this.function = function;
    this.out = function.out();
    this.variables = function.variables();
  }

  void into(Expression node, int target) {
    out.withTemporaries(() -> node.accept(this, target));
  }

  /** An operand for the value. It may be a variable's own register: see {@link #keep}. */
  int value(Expression node) {
    if (node instanceof Identifier identifier) {
      out.at(node.span());
      return variables.load(identifier.name());
    }
    if (node instanceof Expression.NumberLiteral literal) {
      return out.constant(literal.value());
    }
    if (node instanceof Expression.StringLiteral literal) {
      return out.constant(literal.value());
    }
    return node instanceof Expression.This ? variables.load(NameUsage.THIS) : copy(node);
  }

  /** A new register with the value. */
  int copy(Expression node) {
    int target = out.newRegister();
    into(node, target);
    return target;
  }

  /** Guards an operand against later expressions, as in {@code x + (x = 1)}. */
  int keep(int operand, List<Expression> later) {
    if (operand < 0 || !anyAssigns(later)) {
      return operand;
    }
    int kept = out.newRegister();
    out.move(kept, operand);
    return kept;
  }

  static boolean anyAssigns(List<? extends Node> nodes) {
    Deque<Node> pending = new ArrayDeque<>(nodes);
    while (!pending.isEmpty()) {
      Node node = pending.pop();
      if (node instanceof Expression.Assignment
          || node instanceof Expression.CompoundAssignment
          || node instanceof Expression.LogicalAssignment
          || node instanceof Expression.Update) {
        return true;
      }
      // What an inner function assigns lives in a cell, and has been copied out of it.
      if (!(node instanceof FunctionNode)) {
        Children.forEach(node, pending::push);
      }
    }
    return false;
  }

  static boolean isAnonymous(Expression node) {
    return (node instanceof Expression.FunctionExpression f && f.function().name() == null)
        || (node instanceof Expression.ClassExpression c && c.definition().name() == null);
  }

  /** Like {@link #value}, but an anonymous function or class takes the name. */
  int named(Expression node, String name) {
    if (!isAnonymous(node)) {
      return value(node);
    }
    if (node instanceof Expression.FunctionExpression expression) {
      return function.closure(expression.function(), name);
    }
    int target = out.newRegister();
    new ClassCompiler(function, ((Expression.ClassExpression) node).definition())
        .compile(target, name);
    return target;
  }

  void discard(Expression node) {
    out.withTemporaries(
        () -> {
          if (node instanceof Expression.Update update) {
            function.assignments().update(update, false);
          } else if (node instanceof Expression.CompoundAssignment assignment) {
            function.assignments().assign(assignment);
          } else if (node instanceof Expression.Assignment assignment) {
            function.assignments().assign(assignment);
          } else {
            value(node);
          }
        });
  }

  /** Jumps to the label if the test's truth is {@code when}. */
  void branch(Expression test, boolean when, Label label) {
    out.withTemporaries(
        () -> {
          if (test instanceof Expression.Unary not && not.operator() == UnaryOperator.NOT) {
            branch(not.operand(), !when, label);
          } else if (test instanceof Expression.Binary binary
              && JUMPS.containsKey(binary.operator())) {
            int left = keep(value(binary.left()), List.of(binary.right()));
            int right = value(binary.right());
            boolean negated = binary.operator() == BinaryOperator.STRICT_NOT_EQUAL;
            out.jump(
                label,
                requireNonNull(JUMPS.get(binary.operator())),
                left,
                right,
                when != negated ? 1 : 0);
          } else {
            out.jumpIfTruthy(value(test), when, label);
          }
        });
  }

  @SuppressWarnings("EnumOrdinal") // Bytecode is never stored, so an ordinal cannot go stale.
  void binary(BinaryOperator operator, int target, int left, int right) {
    Integer op = ARITHMETIC.get(operator);
    if (op != null) {
      out.emit(op, target, left, right);
    } else {
      out.emit(Op.BINARY, target, left, right, operator.ordinal());
    }
  }

  void skipRightSide(LogicalOperator operator, int left, Label end) {
    if (operator == LogicalOperator.NULLISH) {
      out.jumpIfNullish(left, false, end);
    } else {
      out.jumpIfTruthy(left, operator == LogicalOperator.OR, end);
    }
  }

  @Override
  public void visit(Expression.NumberLiteral node, Integer target) {
    out.move(target, value(node));
  }

  @Override
  public void visit(Expression.StringLiteral node, Integer target) {
    out.move(target, value(node));
  }

  @Override
  public void visit(Expression.BigIntLiteral node, Integer target) {
    out.move(target, out.constant(new Constant.BigInt(node.digits(), node.radix())));
  }

  @Override
  public void visit(Expression.BooleanLiteral node, Integer target) {
    out.move(target, out.constant(node.value()));
  }

  @Override
  public void visit(Expression.NullLiteral node, Integer target) {
    out.move(target, out.constant(Constant.Keyword.NULL));
  }

  @Override
  public void visit(Expression.RegExpLiteral node, Integer target) {
    out.at(node.span());
    out.operateInto(
        target, Operation.NEW_REGEXP, out.constant(node.pattern()), out.constant(node.flags()));
  }

  @Override
  public void visit(Expression.Template node, Integer target) {
    out.move(target, out.constant(node.pieces().get(0)));
    for (int i = 0; i < node.values().size(); i++) {
      Expression inserted = node.values().get(i);
      out.withTemporaries(
          () ->
              out.emit(Op.ADD, target, target, out.operate(Operation.TO_STRING, value(inserted))));
      out.emit(Op.ADD, target, target, out.constant(node.pieces().get(i + 1)));
    }
  }

  @Override
  public void visit(Expression.TaggedTemplate node, Integer target) {
    new CallCompiler(function).taggedTemplate(node, target);
  }

  @Override
  public void visit(Expression.Identifier node, Integer target) {
    out.move(target, value(node));
  }

  @Override
  public void visit(Expression.This node, Integer target) {
    out.move(target, value(node));
  }

  @Override
  public void visit(Expression.ArrayLiteral node, Integer target) {
    new ObjectCompiler(function).array(node.elements(), target);
  }

  @Override
  public void visit(Expression.Hole node, Integer target) {
    throw new IllegalStateException("a hole outside an array");
  }

  @Override
  public void visit(Expression.Spread node, Integer target) {
    throw new IllegalStateException("a spread outside a list");
  }

  @Override
  public void visit(Expression.ObjectLiteral node, Integer target) {
    new ObjectCompiler(function).object(node.members(), target);
  }

  @Override
  public void visit(Expression.FunctionExpression node, Integer target) {
    String name = node.function().name();
    out.move(
        target,
        out.closure(
            function.nested(node.function(), name == null ? "" : name).compile(name != null)));
  }

  @Override
  public void visit(Expression.ClassExpression node, Integer target) {
    String name = node.definition().name();
    new ClassCompiler(function, node.definition()).compile(target, name == null ? "" : name);
  }

  @Override
  public void visit(Expression.Unary node, Integer target) {
    new UnaryCompiler(function).compile(node, target);
  }

  @Override
  public void visit(Expression.Update node, Integer target) {
    out.move(target, function.assignments().update(node, true));
  }

  @Override
  public void visit(Expression.Binary node, Integer target) {
    int left = keep(value(node.left()), List.of(node.right()));
    int right = value(node.right());
    out.at(node.span());
    binary(node.operator(), target, left, right);
  }

  @Override
  public void visit(Expression.Logical node, Integer target) {
    Label end = new Label();
    into(node.left(), target);
    skipRightSide(node.operator(), target, end);
    into(node.right(), target);
    out.place(end);
  }

  @Override
  public void visit(Expression.Conditional node, Integer target) {
    Label otherwise = new Label();
    Label end = new Label();
    branch(node.test(), false, otherwise);
    out.charge();
    into(node.whenTrue(), target);
    out.jump(end);
    out.place(otherwise);
    out.charge();
    into(node.whenFalse(), target);
    out.place(end);
  }

  @Override
  public void visit(Expression.Assignment node, Integer target) {
    out.move(target, function.assignments().assign(node));
  }

  @Override
  public void visit(Expression.CompoundAssignment node, Integer target) {
    out.move(target, function.assignments().assign(node));
  }

  @Override
  public void visit(Expression.LogicalAssignment node, Integer target) {
    out.move(target, function.assignments().assign(node));
  }

  @Override
  public void visit(Expression.Sequence node, Integer target) {
    node.expressions().forEach(expression -> into(expression, target));
  }

  @Override
  public void visit(Expression.Member node, Integer target) {
    new CallCompiler(function).read(node, target);
  }

  @Override
  public void visit(Expression.Call node, Integer target) {
    new CallCompiler(function).call(node, target);
  }

  @Override
  public void visit(Expression.OptionalChain node, Integer target) {
    new CallCompiler(function).optionalChain(node.chain(), target);
  }

  @Override
  public void visit(Expression.New node, Integer target) {
    new CallCompiler(function).construct(node, target);
  }

  @Override
  public void visit(Expression.SuperMember node, Integer target) {
    out.move(target, function.assignments().place(node).load());
  }

  @Override
  public void visit(Expression.SuperCall node, Integer target) {
    new CallCompiler(function).constructParent(node, target);
  }

  @Override
  public void visit(Expression.PrivateIn node, Integer target) {
    binary(BinaryOperator.IN, target, variables.load(node.name()), value(node.object()));
  }

  @Override
  public void visit(Expression.NewTarget node, Integer target) {
    out.move(target, variables.load(NameUsage.NEW_TARGET));
  }

  @Override
  public void visit(Expression.ImportMeta node, Integer target) {
    out.operateInto(target, Operation.IMPORT_META);
  }

  @Override
  public void visit(Expression.ImportCall node, Integer target) {
    int specifier = out.newRegister();
    node.specifier().accept(this, specifier);
    int options = node.options() == null ? Emitter.UNDEFINED : value(node.options());
    out.at(node.span());
    out.operateInto(target, Operation.IMPORT_LATER, specifier, options);
  }

  @Override
  public void visit(Expression.Await node, Integer target) {
    int awaited = value(node.operand());
    out.at(node.span());
    out.emit(Op.AWAIT, target, awaited);
  }

  @Override
  public void visit(Expression.Yield node, Integer target) {
    int yielded = node.operand() == null ? Emitter.UNDEFINED : value(node.operand());
    out.at(node.span());
    if (node.delegating()) {
      new CoroutineCompiler(function)
          .delegate(yielded, PatternCompiler.iterableText(out, node.operand()), target);
    } else {
      new CoroutineCompiler(function).yieldValue(yielded, target);
    }
  }
}
