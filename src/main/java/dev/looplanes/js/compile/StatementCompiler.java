package dev.looplanes.js.compile;

import dev.looplanes.js.compile.Emitter.Label;
import dev.looplanes.js.compile.Variables.Access;
import dev.looplanes.js.syntax.Expression;
import dev.looplanes.js.syntax.FunctionNode;
import dev.looplanes.js.syntax.Node;
import dev.looplanes.js.syntax.Pattern;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.syntax.Statement;
import dev.looplanes.js.syntax.Statement.VariableKind;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Compiles statements. Each is visited with the labels that stand before it. */
final class StatementCompiler implements Statement.Visitor<List<String>> {
  private final FunctionCompiler function;
  private final Emitter out;
  private final Variables variables;
  private final ExpressionCompiler expressions;

  StatementCompiler(FunctionCompiler function) {
    this.function = function;
    this.out = function.out();
    this.variables = function.variables();
    this.expressions = function.expressions();
  }

  void run(Statement statement) {
    out.withTemporaries(() -> statement.accept(this, List.of()));
  }

  void runAll(List<Statement> block) {
    function.disposals().around(block, () -> block.forEach(this::run));
  }

  /** Runs the branch of an {@code if} or the like, where sloppy code may declare a function. */
  private void runBranch(Statement branch) {
    run(
        branch instanceof Statement.FunctionDeclaration
            ? new Statement.Block(branch.span(), List.of(branch))
            : branch);
  }

  void declareLexical(List<Statement> block, boolean alwaysInCells) {
    Declarations.lexical(block)
        .forEach(
            (name, kind) -> {
              Access access = kind.isConstant() ? Access.CONSTANT : Access.MUTABLE;
              if (alwaysInCells) {
                variables.declare(name, access, true);
              } else {
                variables.declare(name, access);
              }
            });
  }

  /** Emits what takes effect before a block's first statement. */
  void hoist(List<Statement> block) {
    for (FunctionNode declared : Declarations.functions(block)) {
      String name = Declarations.nameOf(declared.name());
      out.withTemporaries(() -> variables.initialize(name, function.closure(declared, name)));
    }
  }

  /** The linker has bound them. This lets the host refuse one at its own line. */
  void checkImports(List<Statement> block) {
    for (Statement statement : block) {
      if (statement instanceof Statement.Import imported) {
        out.withTemporaries(() -> checkImport(imported));
      }
    }
  }

  private void checkImport(Statement.Import node) {
    int specifier = out.constant(node.specifier());
    out.at(node.span());
    out.perform(Operation.CHECK_IMPORT, specifier);
    for (Statement.ImportBinding binding : node.bindings()) {
      out.at(binding.span());
      int name = binding.imported() == null ? Emitter.UNDEFINED : out.constant(binding.imported());
      out.perform(Operation.CHECK_IMPORT, specifier, name);
    }
  }

  private void enterBlock(List<Statement> block, boolean alwaysInCells) {
    declareLexical(block, alwaysInCells);
    Declarations.functions(block)
        .forEach(
            declared -> variables.declare(Declarations.nameOf(declared.name()), Access.MUTABLE));
    hoist(block);
  }

  /** From a statement's keyword to the bracket after its condition. */
  Span heading(Statement statement, Node last) {
    String text = function.header().script().source().text();
    int end = last.span().end();
    return statement.span().endingAt(text.startsWith(")", end) ? end + 1 : end);
  }

  @Override
  public void visit(Statement.ExpressionStatement node, List<String> labels) {
    boolean isDirective = node.expression() instanceof Expression.StringLiteral;
    if (!isDirective) {
      out.statement(node.span());
      expressions.discard(node.expression());
    }
  }

  @Override
  public void visit(Statement.Variables node, List<String> labels) {
    out.statement(node.span());
    PatternCompiler patterns = new PatternCompiler(function, node.kind() != VariableKind.VAR);
    for (Statement.Declarator declarator : node.declarators()) {
      Expression value = declarator.value();
      if (value != null) {
        out.withTemporaries(
            () -> {
              int computed = patterns.valueFor(declarator.target(), value);
              if (node.kind().disposes()) {
                function.disposals().acquire(declarator.target(), computed);
              }
              patterns.bind(declarator.target(), computed, value);
            });
      } else if (node.kind() != VariableKind.VAR) {
        patterns.bind(declarator.target(), Emitter.UNDEFINED, null);
      }
    }
  }

  @Override
  public void visit(Statement.FunctionDeclaration node, List<String> labels) {
    if (Declarations.leavesItsBlock(node.function(), function.header().isStrict())) {
      variables.publish(Declarations.nameOf(node.function().name()));
    }
  }

  @Override
  public void visit(Statement.ClassDeclaration node, List<String> labels) {
    out.statement(node.span());
    String name = Declarations.nameOf(node.definition().name());
    int target = out.newRegister();
    new ClassCompiler(function, node.definition()).compile(target, name);
    variables.initialize(name, target);
  }

  @Override
  public void visit(Statement.Block node, List<String> labels) {
    variables.inScope(
        () -> {
          enterBlock(node.body(), false);
          runAll(node.body());
        });
  }

  @Override
  public void visit(Statement.If node, List<String> labels) {
    out.statement(heading(node, node.test()));
    Label otherwise = new Label();
    Label end = new Label();
    expressions.branch(node.test(), false, otherwise);
    runBranch(node.whenTrue());
    if (node.whenFalse() != null) {
      out.jump(end);
    }
    out.place(otherwise);
    if (node.whenFalse() != null) {
      runBranch(node.whenFalse());
    }
    out.place(end);
  }

  @Override
  public void visit(Statement.While node, List<String> labels) {
    new LoopCompiler(function, labels).compile(node);
  }

  @Override
  public void visit(Statement.DoWhile node, List<String> labels) {
    new LoopCompiler(function, labels).compile(node);
  }

  @Override
  public void visit(Statement.For node, List<String> labels) {
    new LoopCompiler(function, labels).compile(node);
  }

  @Override
  public void visit(Statement.ForEach node, List<String> labels) {
    new LoopCompiler(function, labels).compile(node);
  }

  @Override
  public void visit(Statement.Switch node, List<String> labels) {
    out.statement(heading(node, node.subject()));
    int subject = expressions.copy(node.subject());
    List<Statement> block =
        node.cases().stream().flatMap(clause -> clause.body().stream()).toList();
    function
        .exits()
        .breakable(
            labels,
            true,
            () ->
                variables.inScope(
                    () -> {
                      // A case can jump past a declaration, so only a cell knows its dead zone.
                      enterBlock(block, true);
                      runCases(node.cases(), subject);
                    }));
  }

  private void runCases(List<Statement.Case> cases, int subject) {
    Label end = new Label();
    Label fallback = end;
    List<Label> entries = new ArrayList<>();
    for (Statement.Case clause : cases) {
      Label entry = new Label();
      entries.add(entry);
      Expression test = clause.test();
      if (test == null) {
        fallback = entry;
      } else {
        out.withTemporaries(() -> out.jumpIfSame(subject, expressions.value(test), true, entry));
      }
    }
    out.jump(fallback);
    for (int i = 0; i < cases.size(); i++) {
      out.place(entries.get(i));
      runAll(cases.get(i).body());
    }
    out.place(end);
  }

  @Override
  public void visit(Statement.Labelled node, List<String> labels) {
    List<String> all = Stream.concat(labels.stream(), Stream.of(node.label())).toList();
    function.exits().breakable(List.of(node.label()), false, () -> node.body().accept(this, all));
  }

  @Override
  public void visit(Statement.Break node, List<String> labels) {
    out.statement(node.span());
    function.exits().jump(false, node.label());
  }

  @Override
  public void visit(Statement.Continue node, List<String> labels) {
    out.statement(node.span());
    function.exits().jump(true, node.label());
  }

  @Override
  public void visit(Statement.Debugger node, List<String> labels) {
    out.debugger(node.span());
  }

  @Override
  public void visit(Statement.Return node, List<String> labels) {
    out.statement(node.span());
    int value = node.value() == null ? Emitter.UNDEFINED : expressions.value(node.value());
    out.at(node.span());
    boolean awaits =
        node.value() != null && function.header().isAsync() && function.header().isGenerator();
    function.exits().leaveFunction(awaits ? new CoroutineCompiler(function).await(value) : value);
  }

  @Override
  public void visit(Statement.Throw node, List<String> labels) {
    out.statement(node.span());
    int value = expressions.value(node.value());
    out.at(node.span());
    out.perform(Operation.THROW, value);
  }

  @Override
  public void visit(Statement.Try node, List<String> labels) {
    Statement.Block finalizer = node.finalizer();
    if (finalizer == null) {
      runCatching(node);
    } else {
      function.exits().withFinalizer(() -> runCatching(node), () -> run(finalizer));
    }
  }

  private void runCatching(Statement.Try node) {
    int start = out.here();
    run(node.body());
    Statement.Block handler = node.handler();
    if (handler == null) {
      return;
    }
    Label end = new Label();
    out.jump(end);
    variables.inScope(
        () -> {
          int error = out.newRegister();
          out.handleHere(start, out.here(), error, true);
          Pattern caught = node.caught();
          if (caught != null) {
            Declarations.namesIn(caught).forEach(name -> variables.declare(name, Access.MUTABLE));
            new PatternCompiler(function, true).bind(caught, error, null);
          }
          run(handler);
        });
    out.place(end);
  }

  @Override
  public void visit(Statement.Import node, List<String> labels) {
    // Bound when the module was linked.
  }
}
