package dev.looplanes.js.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement or declaration. */
public sealed interface Statement extends Node {
  <A> void accept(Visitor<A> visitor, A argument);

  record ExpressionStatement(Span span, Expression expression) implements Statement {
    @Override
    public <A> void accept(Visitor<A> visitor, A argument) {
      visitor.visit(this, argument);
    }
  }

  record Variables(Span span, VariableKind kind, List<Declarator> declarators)
      implements Statement {
    @Override
    public <A> void accept(Visitor<A> visitor, A argument) {
      visitor.visit(this, argument);
    }
  }

  record FunctionDeclaration(Span span, FunctionNode function) implements Statement {
    @Override
    public <A> void accept(Visitor<A> visitor, A argument) {
      visitor.visit(this, argument);
    }
  }

  record ClassDeclaration(Span span, ClassNode definition) implements Statement {
    @Override
    public <A> void accept(Visitor<A> visitor, A argument) {
      visitor.visit(this, argument);
    }
  }

  /** Also stands for the empty statement. */
  record Block(Span span, List<Statement> body) implements Statement {
    @Override
    public <A> void accept(Visitor<A> visitor, A argument) {
      visitor.visit(this, argument);
    }
  }

  record If(Span span, Expression test, Statement whenTrue, @Nullable Statement whenFalse)
      implements Statement {
    @Override
    public <A> void accept(Visitor<A> visitor, A argument) {
      visitor.visit(this, argument);
    }
  }

  record While(Span span, Expression test, Statement body) implements Statement {
    @Override
    public <A> void accept(Visitor<A> visitor, A argument) {
      visitor.visit(this, argument);
    }
  }

  record DoWhile(Span span, Statement body, Expression test) implements Statement {
    @Override
    public <A> void accept(Visitor<A> visitor, A argument) {
      visitor.visit(this, argument);
    }
  }

  record For(
      Span span,
      @Nullable Statement init,
      @Nullable Expression test,
      @Nullable Expression update,
      Statement body)
      implements Statement {
    @Override
    public <A> void accept(Visitor<A> visitor, A argument) {
      visitor.visit(this, argument);
    }
  }

  record ForEach(
      Span span,
      Iteration iteration,
      @Nullable VariableKind declares,
      Pattern target,
      Expression source,
      Statement body)
      implements Statement {
    @Override
    public <A> void accept(Visitor<A> visitor, A argument) {
      visitor.visit(this, argument);
    }
  }

  record Switch(Span span, Expression subject, List<Case> cases) implements Statement {
    @Override
    public <A> void accept(Visitor<A> visitor, A argument) {
      visitor.visit(this, argument);
    }
  }

  record Labelled(Span span, String label, Statement body) implements Statement {
    @Override
    public <A> void accept(Visitor<A> visitor, A argument) {
      visitor.visit(this, argument);
    }
  }

  record Break(Span span, @Nullable String label) implements Statement {
    @Override
    public <A> void accept(Visitor<A> visitor, A argument) {
      visitor.visit(this, argument);
    }
  }

  record Continue(Span span, @Nullable String label) implements Statement {
    @Override
    public <A> void accept(Visitor<A> visitor, A argument) {
      visitor.visit(this, argument);
    }
  }

  record Debugger(Span span) implements Statement {
    @Override
    public <A> void accept(Visitor<A> visitor, A argument) {
      visitor.visit(this, argument);
    }
  }

  record Return(Span span, @Nullable Expression value) implements Statement {
    @Override
    public <A> void accept(Visitor<A> visitor, A argument) {
      visitor.visit(this, argument);
    }
  }

  record Throw(Span span, Expression value) implements Statement {
    @Override
    public <A> void accept(Visitor<A> visitor, A argument) {
      visitor.visit(this, argument);
    }
  }

  record Try(
      Span span,
      Block body,
      @Nullable Pattern caught,
      @Nullable Block handler,
      @Nullable Block finalizer)
      implements Statement {
    @Override
    public <A> void accept(Visitor<A> visitor, A argument) {
      visitor.visit(this, argument);
    }
  }

  /**
   * Also stands for {@code export … from}, binding nothing. Any other export is parsed as the
   * declaration that it exports, and a default value as a constant named {@code default}.
   *
   * @param type that of its attributes, such as {@code json}
   */
  record Import(Span span, String specifier, @Nullable String type, List<ImportBinding> bindings)
      implements Statement {
    @Override
    public <A> void accept(Visitor<A> visitor, A argument) {
      visitor.visit(this, argument);
    }
  }

  enum VariableKind {
    VAR,
    LET,
    CONST,
    USING,
    AWAIT_USING;

    public boolean isConstant() {
      return this != VAR && this != LET;
    }

    public boolean disposes() {
      return this == USING || this == AWAIT_USING;
    }
  }

  enum Iteration {
    IN,
    OF,
    AWAIT_OF
  }

  record Declarator(Span span, Pattern target, @Nullable Expression value) {}

  /** The default clause has no test. */
  record Case(Span span, @Nullable Expression test, List<Statement> body) {}

  /** The imported name is {@code default} for a default import and absent for a namespace. */
  record ImportBinding(Span span, @Nullable String imported, String local) {}

  /** One method for each kind, so that none can be forgotten. */
  interface Visitor<A> {
    void visit(ExpressionStatement node, A argument);

    void visit(Variables node, A argument);

    void visit(FunctionDeclaration node, A argument);

    void visit(ClassDeclaration node, A argument);

    void visit(Block node, A argument);

    void visit(If node, A argument);

    void visit(While node, A argument);

    void visit(DoWhile node, A argument);

    void visit(For node, A argument);

    void visit(ForEach node, A argument);

    void visit(Switch node, A argument);

    void visit(Labelled node, A argument);

    void visit(Break node, A argument);

    void visit(Continue node, A argument);

    void visit(Debugger node, A argument);

    void visit(Return node, A argument);

    void visit(Throw node, A argument);

    void visit(Try node, A argument);

    void visit(Import node, A argument);
  }
}
