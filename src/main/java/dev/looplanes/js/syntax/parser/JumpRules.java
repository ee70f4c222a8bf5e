package dev.looplanes.js.syntax.parser;

import dev.looplanes.js.syntax.Expression;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.syntax.Statement;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Labels, and the statements that leave the normal order. */
final class JumpRules extends Rules {
  JumpRules(Grammar grammar) {
    super(grammar);
  }

  boolean atLabel() {
    return names.isIdentifier(tokens.current()) && tokens.peek().is(":");
  }

  Statement labelled() {
    Map<String, Boolean> labels = state.function().labels;
    Deque<Expression.Identifier> run = new ArrayDeque<>();
    while (atLabel()) {
      Expression.Identifier label = names.identifier();
      if (labels.put(label.name(), false) != null) {
        throw CommonErrors.at(
            label.span(), "Label '" + label.name() + "' has already been declared");
      }
      run.push(label);
      tokens.expect(":");
    }
    if (tokens.at("for") || tokens.at("while") || tokens.at("do")) {
      run.forEach(label -> labels.put(label.name(), true));
    }
    if (tokens.at("function") && !state.isStrict()) {
      // Nothing can jump to these labels, and without them the function is hoisted like any other.
      run.forEach(label -> labels.remove(label.name()));
      return grammar.declarations.plainFunction();
    }
    Statement body = grammar.statements.statement();
    for (Expression.Identifier label : run) {
      labels.remove(label.name());
      body = new Statement.Labelled(tokens.since(label.span()), label.name(), body);
    }
    return body;
  }

  Statement breakStatement() {
    Span start = tokens.next().span();
    FunctionContext function = state.function();
    String label = target();
    if (label == null && function.openLoops + function.openSwitches == 0) {
      throw CommonErrors.at(start, "Illegal break statement");
    }
    tokens.semicolon();
    return new Statement.Break(tokens.since(start), label);
  }

  Statement continueStatement() {
    Span start = tokens.next().span();
    FunctionContext function = state.function();
    String label = target();
    if (label == null && function.openLoops == 0) {
      throw CommonErrors.at(
          start, "Illegal continue statement: no surrounding iteration statement");
    } else if (label != null && !function.labels.getOrDefault(label, false)) {
      throw CommonErrors.at(
          tokens.previous().span(),
          "Illegal continue statement: '" + label + "' does not denote an iteration statement");
    }
    tokens.semicolon();
    return new Statement.Continue(tokens.since(start), label);
  }

  private @Nullable String target() {
    if (tokens.atStatementEnd()) {
      return null;
    }
    Expression.Identifier label = names.identifier();
    if (!state.function().labels.containsKey(label.name())) {
      throw CommonErrors.at(label.span(), "Undefined label '" + label.name() + "'");
    }
    return label.name();
  }

  Statement returnStatement() {
    Span start = tokens.next().span();
    if (!state.function().has(FunctionContext.Trait.RETURNS)) {
      throw CommonErrors.at(start, "Illegal return statement");
    }
    Expression value = tokens.atStatementEnd() ? null : grammar.assignments.expression();
    tokens.semicolon();
    return new Statement.Return(tokens.since(start), value);
  }

  Statement throwStatement() {
    Span start = tokens.next().span();
    if (tokens.onNewLine()) {
      throw CommonErrors.at(start, "Illegal newline after throw");
    }
    Expression value = grammar.assignments.expression();
    tokens.semicolon();
    return new Statement.Throw(tokens.since(start), value);
  }
}
