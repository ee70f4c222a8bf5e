package dev.looplanes.js.syntax;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An expression. Parentheses leave no node of their own. */
public sealed interface Expression extends Node {
  <A> void accept(Visitor<A> visitor, A argument);

  record NumberLiteral(Span span, double value) implements Expression {
    @Override
    public <A> void accept(Visitor<A> visitor, A argument) {
      visitor.visit(this, argument);
    }
  }

  record StringLiteral(Span span, String value) implements Expression {
    @Override
    public <A> void accept(Visitor<A> visitor, A argument) {
      visitor.visit(this, argument);
    }
  }

  record BigIntLiteral(Span span, String digits, int radix) implements Expression {
    @Override
    public <A> void accept(Visitor<A> visitor, A argument) {
      visitor.visit(this, argument);
    }
  }

  record BooleanLiteral(Span span, boolean value) implements Expression {
    @Override
    public <A> void accept(Visitor<A> visitor, A argument) {
      visitor.visit(this, argument);
    }
  }

  record NullLiteral(Span span) implements Expression {
    @Override
    public <A> void accept(Visitor<A> visitor, A argument) {
      visitor.visit(this, argument);
    }
  }

  record RegExpLiteral(Span span, String pattern, String flags) implements Expression {
    @Override
    public <A> void accept(Visitor<A> visitor, A argument) {
      visitor.visit(this, argument);
    }
  }

  /** There is one more piece than there are values. */
  record Template(Span span, List<String> pieces, List<Expression> values) implements Expression {
    @Override
    public <A> void accept(Visitor<A> visitor, A argument) {
      visitor.visit(this, argument);
    }
  }

  /** A cooked piece is absent where it holds an invalid escape. */
  record TaggedTemplate(
      Span span,
      Expression tag,
      List<Optional<String>> cooked,
      List<String> raw,
      List<Expression> values)
      implements Expression {
    @Override
    public <A> void accept(Visitor<A> visitor, A argument) {
      visitor.visit(this, argument);
    }
  }

  record Identifier(Span span, String name) implements Expression, Pattern {
    @Override
    public <A> void accept(Visitor<A> visitor, A argument) {
      visitor.visit(this, argument);
    }
  }

  record This(Span span) implements Expression {
    @Override
    public <A> void accept(Visitor<A> visitor, A argument) {
      visitor.visit(this, argument);
    }
  }

  record ArrayLiteral(Span span, List<Expression> elements) implements Expression {
    @Override
    public <A> void accept(Visitor<A> visitor, A argument) {
      visitor.visit(this, argument);
    }
  }

  /** A skipped element of an array literal or pattern. */
  record Hole(Span span) implements Expression, Pattern {
    @Override
    public <A> void accept(Visitor<A> visitor, A argument) {
      visitor.visit(this, argument);
    }
  }

  /** Only in array literals and argument lists. */
  record Spread(Span span, Expression source) implements Expression {
    @Override
    public <A> void accept(Visitor<A> visitor, A argument) {
      visitor.visit(this, argument);
    }
  }

  record ObjectLiteral(Span span, List<ObjectMember> members) implements Expression {
    @Override
    public <A> void accept(Visitor<A> visitor, A argument) {
      visitor.visit(this, argument);
    }
  }

  record FunctionExpression(Span span, FunctionNode function) implements Expression {
    @Override
    public <A> void accept(Visitor<A> visitor, A argument) {
      visitor.visit(this, argument);
    }
  }

  record ClassExpression(Span span, ClassNode definition) implements Expression {
    @Override
    public <A> void accept(Visitor<A> visitor, A argument) {
      visitor.visit(this, argument);
    }
  }

  record Unary(Span span, UnaryOperator operator, Expression operand) implements Expression {
    @Override
    public <A> void accept(Visitor<A> visitor, A argument) {
      visitor.visit(this, argument);
    }
  }

  record Update(Span span, boolean increment, boolean prefix, Expression target)
      implements Expression {
    @Override
    public <A> void accept(Visitor<A> visitor, A argument) {
      visitor.visit(this, argument);
    }
  }

  record Binary(Span span, BinaryOperator operator, Expression left, Expression right)
      implements Expression {
    @Override
    public <A> void accept(Visitor<A> visitor, A argument) {
      visitor.visit(this, argument);
    }
  }

  record Logical(Span span, LogicalOperator operator, Expression left, Expression right)
      implements Expression {
    @Override
    public <A> void accept(Visitor<A> visitor, A argument) {
      visitor.visit(this, argument);
    }
  }

  record Conditional(Span span, Expression test, Expression whenTrue, Expression whenFalse)
      implements Expression {
    @Override
    public <A> void accept(Visitor<A> visitor, A argument) {
      visitor.visit(this, argument);
    }
  }

  record Assignment(Span span, Pattern target, Expression value) implements Expression {
    @Override
    public <A> void accept(Visitor<A> visitor, A argument) {
      visitor.visit(this, argument);
    }
  }

  record CompoundAssignment(Span span, BinaryOperator operator, Expression target, Expression value)
      implements Expression {
    @Override
    public <A> void accept(Visitor<A> visitor, A argument) {
      visitor.visit(this, argument);
    }
  }

  record LogicalAssignment(Span span, LogicalOperator operator, Expression target, Expression value)
      implements Expression {
    @Override
    public <A> void accept(Visitor<A> visitor, A argument) {
      visitor.visit(this, argument);
    }
  }

  record Sequence(Span span, List<Expression> expressions) implements Expression {
    @Override
    public <A> void accept(Visitor<A> visitor, A argument) {
      visitor.visit(this, argument);
    }
  }

  record Member(Span span, Expression object, Key key, boolean optional)
      implements Expression, Pattern {
    @Override
    public <A> void accept(Visitor<A> visitor, A argument) {
      visitor.visit(this, argument);
    }
  }

  record Call(Span span, Expression callee, List<Expression> arguments, boolean optional)
      implements Expression {
    @Override
    public <A> void accept(Visitor<A> visitor, A argument) {
      visitor.visit(this, argument);
    }
  }

  /** Encloses all that a {@code ?.} inside it skips. */
  record OptionalChain(Span span, Expression chain) implements Expression {
    @Override
    public <A> void accept(Visitor<A> visitor, A argument) {
      visitor.visit(this, argument);
    }
  }

  record New(Span span, Expression callee, List<Expression> arguments) implements Expression {
    @Override
    public <A> void accept(Visitor<A> visitor, A argument) {
      visitor.visit(this, argument);
    }
  }

  record SuperMember(Span span, Key key) implements Expression, Pattern {
    @Override
    public <A> void accept(Visitor<A> visitor, A argument) {
      visitor.visit(this, argument);
    }
  }

  record SuperCall(Span span, List<Expression> arguments) implements Expression {
    @Override
    public <A> void accept(Visitor<A> visitor, A argument) {
      visitor.visit(this, argument);
    }
  }

  /** The name includes its {@code #}. */
  record PrivateIn(Span span, String name, Expression object) implements Expression {
    @Override
    public <A> void accept(Visitor<A> visitor, A argument) {
      visitor.visit(this, argument);
    }
  }

  record NewTarget(Span span) implements Expression {
    @Override
    public <A> void accept(Visitor<A> visitor, A argument) {
      visitor.visit(this, argument);
    }
  }

  record ImportMeta(Span span) implements Expression {
    @Override
    public <A> void accept(Visitor<A> visitor, A argument) {
      visitor.visit(this, argument);
    }
  }

  record ImportCall(Span span, Expression specifier, @Nullable Expression options)
      implements Expression {
    @Override
    public <A> void accept(Visitor<A> visitor, A argument) {
      visitor.visit(this, argument);
    }
  }

  record Await(Span span, Expression operand) implements Expression {
    @Override
    public <A> void accept(Visitor<A> visitor, A argument) {
      visitor.visit(this, argument);
    }
  }

  record Yield(Span span, @Nullable Expression operand, boolean delegating) implements Expression {
    @Override
    public <A> void accept(Visitor<A> visitor, A argument) {
      visitor.visit(this, argument);
    }
  }

  /** One method for each kind, so that none can be forgotten. */
  interface Visitor<A> {
    void visit(NumberLiteral node, A argument);

    void visit(StringLiteral node, A argument);

    void visit(BigIntLiteral node, A argument);

    void visit(BooleanLiteral node, A argument);

    void visit(NullLiteral node, A argument);

    void visit(RegExpLiteral node, A argument);

    void visit(Template node, A argument);

    void visit(TaggedTemplate node, A argument);

    void visit(Identifier node, A argument);

    void visit(This node, A argument);

    void visit(ArrayLiteral node, A argument);

    void visit(Hole node, A argument);

    void visit(Spread node, A argument);

    void visit(ObjectLiteral node, A argument);

    void visit(FunctionExpression node, A argument);

    void visit(ClassExpression node, A argument);

    void visit(Unary node, A argument);

    void visit(Update node, A argument);

    void visit(Binary node, A argument);

    void visit(Logical node, A argument);

    void visit(Conditional node, A argument);

    void visit(Assignment node, A argument);

    void visit(CompoundAssignment node, A argument);

    void visit(LogicalAssignment node, A argument);

    void visit(Sequence node, A argument);

    void visit(Member node, A argument);

    void visit(Call node, A argument);

    void visit(OptionalChain node, A argument);

    void visit(New node, A argument);

    void visit(SuperMember node, A argument);

    void visit(SuperCall node, A argument);

    void visit(PrivateIn node, A argument);

    void visit(NewTarget node, A argument);

    void visit(ImportMeta node, A argument);

    void visit(ImportCall node, A argument);

    void visit(Await node, A argument);

    void visit(Yield node, A argument);
  }
}
