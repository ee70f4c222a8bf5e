package dev.looplanes.js.compile;

import dev.looplanes.js.compile.Emitter.Label;
import dev.looplanes.js.compile.Variables.Access;
import dev.looplanes.js.syntax.BinaryOperator;
import dev.looplanes.js.syntax.Expression;
import dev.looplanes.js.syntax.Expression.Identifier;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.syntax.Statement;
import dev.looplanes.js.syntax.Statement.Iteration;
import dev.looplanes.js.syntax.Statement.VariableKind;
import java.util.List;
import java.util.Objects;

/** Compiles one loop. Every round begins a statement, so every round is charged. */
final class LoopCompiler {
  private final FunctionCompiler function;
  private final Emitter out;
  private final Variables variables;
  private final StatementCompiler statements;
  private final List<String> labels;
  private final Label end = new Label();

  LoopCompiler(FunctionCompiler function, List<String> labels) {
    this.function = function;
    this.out = function.out();
    this.variables = function.variables();
    this.statements = function.statements();
    this.labels = labels;
  }

  void compile(Statement.While node) {
    repeat(
        LoopShapes.isCounted(node.test(), node),
        () -> {
          test(statements.heading(node, node.test()), node.test());
          round(node.body());
        });
  }

  void compile(Statement.DoWhile node) {
    repeat(
        LoopShapes.isCounted(node.test(), node),
        () -> {
          round(node.body());
          test(node.test().span(), node.test());
        });
  }

  void compile(Statement.For node) {
    List<Statement> head = node.init() == null ? List.of() : List.of(node.init());
    function.disposals().around(head, () -> count(node));
  }

  private void count(Statement.For node) {
    Expression test = node.test();
    Expression update = node.update();
    variables.inScope(
        () -> {
          if (node.init() != null) {
            statements.declareLexical(List.of(node.init()), false);
            statements.run(node.init());
          }
          variables.copyCells();
          LoopShapes.emptyCount(node).ifPresent(this::countAtOnce);
          repeat(
              test != null && LoopShapes.isCounted(test, node),
              () -> {
                if (test == null) {
                  out.statement(node.span().endingAt(node.body().span().start()));
                } else {
                  test(test.span(), test);
                }
                round(node.body());
                variables.copyCells();
                if (update != null) {
                  function.expressions().discard(update);
                }
              });
        });
  }

  private void countAtOnce(Expression.Binary test) {
    out.withTemporaries(
        () -> {
          int counter = function.expressions().value(test.left());
          int limit = function.expressions().value(test.right());
          out.at(test.span());
          Operation count =
              test.operator() == BinaryOperator.LESS
                  ? Operation.COUNT_UP_TO
                  : Operation.COUNT_THROUGH;
          variables.assign(((Identifier) test.left()).name(), out.operate(count, counter, limit));
        });
  }

  void compile(Statement.ForEach node) {
    Span heading = statements.heading(node, node.source());
    out.statement(heading);
    int source = function.expressions().value(node.source());
    out.at(node.source().span());
    Operation start =
        switch (node.iteration()) {
          case IN -> Operation.ITERATE_KEYS;
          case OF -> Operation.ITERATE_VALUES;
          case AWAIT_OF -> Operation.ITERATE_ASYNC;
        };
    int iteration = out.operate(start, source, PatternCompiler.iterableText(out, node.source()));
    int value = out.newRegister();
    CoroutineCompiler coroutines = new CoroutineCompiler(function);
    boolean awaits = node.iteration() == Iteration.AWAIT_OF;
    Runnable body =
        () ->
            variables.inScope(
                () ->
                    function
                        .disposals()
                        .aroundRound(
                            node,
                            () -> {
                              bindRound(node, value);
                              round(node.body());
                            }));
    repeat(
        true,
        () -> {
          out.charge();
          out.at(heading, awaits ? node.target().span().start() : heading.start(), "");
          if (awaits) {
            coroutines.nextAwaited(iteration, value, end);
            function
                .exits()
                .withIterator(
                    body,
                    () -> coroutines.closeAwaited(iteration, heading),
                    () -> coroutines.closeAwaitedQuietly(iteration, heading));
          } else {
            out.jump(end, Op.ITERATE, value, iteration);
            function
                .exits()
                .withIterator(
                    body,
                    () -> out.perform(Operation.CLOSE, iteration),
                    () -> out.perform(Operation.CLOSE_QUIETLY, iteration));
          }
        });
  }

  private void bindRound(Statement.ForEach node, int value) {
    VariableKind kind = Objects.requireNonNullElse(node.declares(), VariableKind.VAR);
    boolean isLexical = kind != VariableKind.VAR;
    if (kind.disposes()) {
      function.disposals().acquire(node.target(), value);
    }
    if (isLexical) {
      Access access = kind.isConstant() ? Access.CONSTANT : Access.MUTABLE;
      Declarations.namesIn(node.target()).forEach(name -> variables.declare(name, access));
    }
    new PatternCompiler(function, isLexical).bind(node.target(), value, null);
  }

  private void repeat(boolean isCounted, Runnable round) {
    function
        .exits()
        .breakable(
            labels,
            true,
            () -> {
              int start = out.here();
              Label head = out.placeNew();
              round.run();
              out.jump(head);
              out.endLoop(start, isCounted);
              out.place(end);
            });
  }

  private void test(Span span, Expression test) {
    out.statement(span);
    function.expressions().branch(test, false, end);
  }

  private void round(Statement body) {
    function.exits().continuable(labels, () -> statements.run(body));
  }
}
