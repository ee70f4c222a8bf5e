package dev.looplanes.js.syntax.parser;

import dev.looplanes.js.syntax.Expression;
import dev.looplanes.js.syntax.Pattern;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.syntax.Statement;
import dev.looplanes.js.syntax.SyntaxException;
import dev.looplanes.js.syntax.lexer.Token;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lists of statements, and the statements that neither loop, jump nor declare. */
final class StatementRules extends Rules {
  StatementRules(Grammar grammar) {
    super(grammar);
  }

  /** Reads the strings that open a body, and enters strict mode if one says so. */
  void directives(List<Statement> body, boolean hasSimpleParameters) {
    SyntaxException legacyEscape = null;
    grammar.typeDeclarations.strip();
    while (tokens.at(Token.Type.STRING)) {
      Token string = tokens.current();
      Statement statement = listItem();
      body.add(statement);
      grammar.typeDeclarations.strip();
      if (!(statement instanceof Statement.ExpressionStatement directive
          && directive.expression() instanceof Expression.StringLiteral)) {
        return;
      }
      legacyEscape = legacyEscape == null ? string.fault() : legacyEscape;
      if (grammar.source.textOf(string.span()).startsWith("use strict", 1)
          && string.value().equals("use strict")) {
        if (!hasSimpleParameters) {
          throw CommonErrors.at(
              string.span(),
              "Illegal 'use strict' directive in function with non-simple parameter list");
        } else if (legacyEscape != null) {
          throw legacyEscape;
        }
        state.setStrict(true);
      }
    }
  }

  List<Statement> functionBody(boolean hasSimpleParameters) {
    tokens.expect("{");
    List<Statement> body = new ArrayList<>();
    directives(body, hasSimpleParameters);
    return restOfBlock(body);
  }

  Statement listItem() {
    return grammar.declarations.atDeclaration() ? grammar.declarations.declaration() : statement();
  }

  Statement statement() {
    return tokens.nested(this::anyStatement);
  }

  private Statement anyStatement() {
    return switch (tokens.current().symbol()) {
      case "{" -> block();
      case ";" -> empty(tokens.next().span());
      case "var" -> grammar.declarations.variableStatement();
      case "if" -> ifStatement();
      case "for" -> grammar.loops.forStatement();
      case "while" -> grammar.loops.whileStatement();
      case "do" -> grammar.loops.doStatement();
      case "switch" -> switchStatement();
      case "try" -> tryStatement();
      case "break" -> grammar.jumps.breakStatement();
      case "continue" -> grammar.jumps.continueStatement();
      case "return" -> grammar.jumps.returnStatement();
      case "throw" -> grammar.jumps.throwStatement();
      case "with" -> withStatement();
      case "debugger" -> debuggerStatement();
      default -> grammar.jumps.atLabel() ? grammar.jumps.labelled() : expressionStatement();
    };
  }

  static Statement.Block empty(Span span) {
    return new Statement.Block(span, List.of());
  }

  Statement.Block block() {
    return state.inScope(Scope.Kind.BLOCK, this::blockInThisScope);
  }

  Statement.Block blockInThisScope() {
    Span start = tokens.expect("{").span();
    grammar.typeDeclarations.strip();
    List<Statement> body = restOfBlock(new ArrayList<>());
    return new Statement.Block(tokens.since(start), body);
  }

  private List<Statement> restOfBlock(List<Statement> body) {
    while (!tokens.eat("}")) {
      body.add(listItem());
      grammar.typeDeclarations.strip();
    }
    return List.copyOf(body);
  }

  private Statement expressionStatement() {
    grammar.declarations.refuseDeclaration();
    Span start = tokens.here();
    Expression expression = grammar.assignments.expression();
    tokens.semicolon();
    return new Statement.ExpressionStatement(tokens.since(start), expression);
  }

  Expression condition() {
    tokens.expect("(");
    Expression test = grammar.assignments.expression();
    tokens.expect(")");
    return test;
  }

  private Statement ifStatement() {
    Span start = tokens.next().span();
    Expression test = condition();
    Statement whenTrue = branch();
    Statement whenFalse = tokens.eat("else") ? branch() : null;
    return new Statement.If(tokens.since(start), test, whenTrue, whenFalse);
  }

  /** Outside strict mode a function may be a branch, and is then as if in a block of its own. */
  private Statement branch() {
    if (!tokens.at("function") || state.isStrict()) {
      return statement();
    }
    Statement function = state.inScope(Scope.Kind.BLOCK, grammar.declarations::plainFunction);
    return new Statement.Block(function.span(), List.of(function));
  }

  private Statement switchStatement() {
    Span start = tokens.next().span();
    Expression subject = condition();
    state.function().openSwitches++;
    List<Statement.Case> cases = state.inScope(Scope.Kind.BLOCK, this::caseBlock);
    state.function().openSwitches--;
    return new Statement.Switch(tokens.since(start), subject, cases);
  }

  private List<Statement.Case> caseBlock() {
    tokens.expect("{");
    List<Statement.Case> cases = new ArrayList<>();
    boolean hasDefault = false;
    while (!tokens.eat("}")) {
      if (hasDefault && tokens.at("default")) {
        throw CommonErrors.at(tokens.here(), "More than one default clause in switch statement");
      }
      hasDefault |= tokens.at("default");
      cases.add(caseClause());
    }
    return List.copyOf(cases);
  }

  private Statement.Case caseClause() {
    Span start = tokens.here();
    Expression test = null;
    if (!tokens.eat("default")) {
      tokens.expect("case");
      test = grammar.assignments.expression();
    }
    tokens.expect(":");
    List<Statement> body = new ArrayList<>();
    grammar.typeDeclarations.strip();
    while (!tokens.at("case") && !tokens.at("default") && !tokens.at("}")) {
      body.add(grammar.declarations.atUsing() ? statement() : listItem());
      grammar.typeDeclarations.strip();
    }
    return new Statement.Case(tokens.since(start), test, List.copyOf(body));
  }

  private Statement tryStatement() {
    Span start = tokens.next().span();
    Statement.Block body = block();
    if (!tokens.at("catch") && !tokens.at("finally")) {
      throw tokens.stuck("Missing catch or finally after try", tokens.previous().span());
    }
    Catch clause =
        tokens.eat("catch")
            ? state.inScope(Scope.Kind.BLOCK, this::catchClause)
            : new Catch(null, null);
    Statement.Block finalizer = tokens.eat("finally") ? block() : null;
    return new Statement.Try(tokens.since(start), body, clause.caught, clause.handler, finalizer);
  }

  private record Catch(@Nullable Pattern caught, Statement.@Nullable Block handler) {}

  private Catch catchClause() {
    Pattern caught = null;
    if (tokens.eat("(")) {
      caught = grammar.patterns.target();
      grammar.types.annotation();
      state.scope().declareCaught(caught);
      tokens.expect(")");
    }
    return new Catch(caught, blockInThisScope());
  }

  private Statement withStatement() {
    Span start = tokens.next().span();
    if (state.isStrict()) {
      throw CommonErrors.at(start, "Strict mode code may not include a with statement");
    }
    state.noteUnsupported("with", start);
    condition();
    return statement();
  }

  private Statement debuggerStatement() {
    Span start = tokens.next().span();
    tokens.semicolon();
    return new Statement.Debugger(tokens.since(start));
  }
}
