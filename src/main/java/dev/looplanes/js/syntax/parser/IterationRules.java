package dev.looplanes.js.syntax.parser;

import dev.looplanes.js.syntax.Expression;
import dev.looplanes.js.syntax.Pattern;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.syntax.Statement;
import org.jspecify.annotations.Nullable;

/** The loops. */
final class IterationRules extends Rules {
  IterationRules(Grammar grammar) {
    super(grammar);
  }

  Statement whileStatement() {
    Span start = tokens.next().span();
    Expression test = grammar.statements.condition();
    Statement body = body();
    return new Statement.While(tokens.since(start), test, body);
  }

  Statement doStatement() {
    Span start = tokens.next().span();
    Statement body = body();
    tokens.expect("while");
    Expression test = grammar.statements.condition();
    tokens.eat(";");
    return new Statement.DoWhile(tokens.since(start), body, test);
  }

  Statement forStatement() {
    Span start = tokens.next().span();
    if (tokens.at("await") && !state.function().isAsync()) {
      throw tokens.misplacedAwait(CommonErrors.RESERVED_WORD, tokens.here());
    }
    boolean awaits = tokens.eat("await");
    tokens.expect("(");
    return state.inScope(
        Scope.Kind.BLOCK,
        () -> {
          if (tokens.at(";") && !awaits) {
            return counted(start, null);
          }
          return grammar.declarations.atVariables()
              ? withDeclaration(start, awaits)
              : withExpression(start, awaits);
        });
  }

  private Statement withDeclaration(Span start, boolean awaits) {
    Statement.Variables variables = grammar.declarations.variables(true);
    if (!awaits && !atInOrOf()) {
      return counted(start, variables);
    }
    String loop = awaits ? "for-await-of" : "for-" + tokens.current().value();
    Statement.Declarator first = variables.declarators().get(0);
    if (variables.kind().disposes() && tokens.at("in")) {
      throw CommonErrors.at(variables.span(), "Invalid 'using' in for-in loop");
    } else if (variables.declarators().size() > 1) {
      throw CommonErrors.at(
          tokens.since(first.span()),
          "Invalid left-hand side in " + loop + " loop: Must have a single binding.");
    } else if (first.value() != null) {
      if (state.isStrict()
          || !tokens.at("in")
          || variables.kind() != Statement.VariableKind.VAR
          || !(first.target() instanceof Expression.Identifier)) {
        throw CommonErrors.at(
            first.target().span(),
            loop + " loop variable declaration may not have an initializer.");
      }
      state.noteUnsupported("an initializer in for-in", first.span());
    }
    return each(start, awaits, variables.kind(), first.target());
  }

  private Statement withExpression(Span start, boolean awaits) {
    Span head = tokens.here();
    Expression first =
        awaits ? grammar.calls.leftHandSide() : grammar.assignments.assignmentOrPattern(false);
    if (!awaits
        && tokens.at("of")
        && tokens.previous().is("async")
        && tokens.previous().span().equals(head)) {
      throw CommonErrors.at(head, "The left-hand side of a for-of loop may not be 'async'.");
    } else if (awaits || atInOrOf()) {
      Pattern target =
          grammar.patterns.assigned(
              first, tokens.since(head), "Invalid left-hand side in for-loop");
      return each(start, awaits, null, target);
    }
    grammar.cover.requireExpression(head);
    Expression init = grammar.assignments.sequence(head, first, false);
    return counted(start, new Statement.ExpressionStatement(tokens.since(head), init));
  }

  boolean atInOrOf() {
    return tokens.at("in") || tokens.at("of");
  }

  private Statement counted(Span start, @Nullable Statement init) {
    tokens.expect(";");
    Expression test = tokens.at(";") ? null : grammar.assignments.expression();
    tokens.expect(";");
    Expression update = tokens.at(")") ? null : grammar.assignments.expression();
    tokens.expect(")");
    Statement body = body();
    return new Statement.For(tokens.since(start), init, test, update, body);
  }

  private Statement each(
      Span start, boolean awaits, Statement.@Nullable VariableKind declares, Pattern target) {
    Statement.Iteration iteration;
    Expression source;
    if (!awaits && tokens.eat("in")) {
      iteration = Statement.Iteration.IN;
      source = grammar.assignments.expression();
    } else {
      tokens.expect("of");
      iteration = awaits ? Statement.Iteration.AWAIT_OF : Statement.Iteration.OF;
      source = grammar.assignments.assignment();
    }
    tokens.expect(")");
    Statement body = body();
    return new Statement.ForEach(tokens.since(start), iteration, declares, target, source, body);
  }

  private Statement body() {
    state.function().openLoops++;
    Statement body = grammar.statements.statement();
    state.function().openLoops--;
    return body;
  }
}
