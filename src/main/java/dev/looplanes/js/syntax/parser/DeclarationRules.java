package dev.looplanes.js.syntax.parser;

import dev.looplanes.js.syntax.BoundNames;
import dev.looplanes.js.syntax.ClassNode;
import dev.looplanes.js.syntax.Expression;
import dev.looplanes.js.syntax.FunctionNode;
import dev.looplanes.js.syntax.Pattern;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.syntax.Statement;
import dev.looplanes.js.syntax.lexer.ReservedWords;
import dev.looplanes.js.syntax.lexer.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Declarations of variables, functions and classes. */
final class DeclarationRules extends Rules {
  DeclarationRules(Grammar grammar) {
    super(grammar);
  }

  boolean atDeclaration() {
    return grammar.functions.atFunction() || tokens.at("class") || atVariables();
  }

  boolean atVariables() {
    return tokens.at("var") || tokens.at("const") || atLet() || atUsing();
  }

  /** Outside strict mode {@code let} is also a name, so what follows decides. */
  private boolean atLet() {
    if (!tokens.at("let")) {
      return false;
    }
    Token next = tokens.peek();
    return next.is("[")
        || next.is("{")
        || (next.isName() && !ReservedWords.isReserved(next.value()));
  }

  boolean atUsing() {
    if (!state.scope().allowsUsing() || tokens.previous().is("export")) {
      return false;
    }
    return tokens.atModifier(
            "using",
            next -> names.isIdentifier(next) && (!next.is("of") || tokens.after(next).is("=")))
        || (state.function().isAsync()
            && tokens.atModifier(
                "await",
                next ->
                    next.is("using")
                        && names.isIdentifier(tokens.after(next))
                        && tokens.onSameLine(next, tokens.after(next))));
  }

  Statement declaration() {
    if (tokens.at("class")) {
      ClassNode definition = grammar.classes.declaration();
      return new Statement.ClassDeclaration(definition.span(), definition);
    }
    return grammar.functions.atFunction() ? function() : variableStatement();
  }

  private Statement function() {
    FunctionNode function = tokens.nested(grammar.functions::declaration);
    return new Statement.FunctionDeclaration(function.span(), function);
  }

  /** A function in one of the places where only old code may have one. */
  Statement plainFunction() {
    if (tokens.peek().is("*")) {
      throw CommonErrors.at(
          tokens.peek().span(),
          "Generators can only be declared at the top level or inside a block.");
    }
    return function();
  }

  /** For the places that take a single statement, such as the body of a loop. */
  void refuseDeclaration() {
    if (tokens.at("function")) {
      throw CommonErrors.at(
          tokens.here(),
          state.isStrict()
              ? "In strict mode code, functions can only be declared at top level or inside a block."
              : "In non-strict mode code, functions can only be declared at top level, inside a"
                  + " block, or as the body of an if statement.");
    } else if (grammar.functions.atFunction()) {
      throw CommonErrors.at(
          tokens.here(),
          "Async functions can only be declared at the top level or inside a block.");
    } else if (tokens.at("class")) {
      throw tokens.unexpected();
    } else if (atLet()
        && (tokens.peek().is("[") || tokens.onSameLine(tokens.current(), tokens.peek()))) {
      throw CommonErrors.at(
          tokens.here(), "Lexical declaration cannot appear in a single-statement context");
    }
  }

  Statement.Variables variableStatement() {
    Statement.Variables variables = variables(false);
    tokens.semicolon();
    return new Statement.Variables(
        tokens.since(variables.span()), variables.kind(), variables.declarators());
  }

  Statement.Variables variables(boolean inLoopHead) {
    Span start = tokens.here();
    Statement.VariableKind kind = variableKind();
    List<Statement.Declarator> declarators = new ArrayList<>();
    do {
      declarators.add(declarator(kind, inLoopHead));
    } while (tokens.eat(","));
    return new Statement.Variables(tokens.since(start), kind, List.copyOf(declarators));
  }

  private Statement.VariableKind variableKind() {
    boolean awaits = tokens.eat("await");
    return switch (tokens.next().value()) {
      case "using" -> awaits ? Statement.VariableKind.AWAIT_USING : Statement.VariableKind.USING;
      case "var" -> Statement.VariableKind.VAR;
      case "let" -> Statement.VariableKind.LET;
      default -> Statement.VariableKind.CONST;
    };
  }

  private Statement.Declarator declarator(Statement.VariableKind kind, boolean inLoopHead) {
    Pattern target = kind.disposes() ? names.binding() : grammar.patterns.target();
    grammar.types.mark("!");
    grammar.types.annotation();
    BoundNames.of(target).forEach(name -> declare(kind, name));
    Expression value = tokens.eat("=") ? grammar.assignments.assignment(!inLoopHead) : null;
    if (value == null && !(inLoopHead && grammar.loops.atInOrOf())) {
      if (!(target instanceof Expression.Identifier)) {
        throw tokens.stuck("Missing initializer in destructuring declaration", target.span());
      } else if (kind.isConstant()) {
        String keyword = kind.name().toLowerCase(Locale.ROOT).replace('_', ' ');
        throw tokens.stuck("Missing initializer in " + keyword + " declaration", target.span());
      }
    }
    return new Statement.Declarator(tokens.since(target.span()), target, value);
  }

  private void declare(Statement.VariableKind kind, Expression.Identifier name) {
    if (kind == Statement.VariableKind.VAR) {
      state.scope().declareVar(name);
    } else if (name.name().equals("let")) {
      throw CommonErrors.at(name.span(), "let is disallowed as a lexically bound name");
    } else {
      state.scope().declareLexical(name);
    }
  }
}
