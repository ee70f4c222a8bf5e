package dev.looplanes.js.syntax.parser;

import dev.looplanes.js.syntax.BoundNames;
import dev.looplanes.js.syntax.Expression;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.syntax.Statement;
import dev.looplanes.js.syntax.lexer.Token;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Imports and exports. Nothing imports the program, so exports are checked and then dropped. */
final class ModuleRules extends Rules {
  private final Set<String> exported = new HashSet<>();
  private final List<Token> exportedLocals = new ArrayList<>();

  ModuleRules(Grammar grammar) {
    super(grammar);
  }

  Statement item() {
    if (tokens.at("import") && !tokens.peek().is("(") && !tokens.peek().is(".")) {
      return importDeclaration();
    }
    return tokens.at("export") ? exportDeclaration() : grammar.statements.listItem();
  }

  void checkExportsAreDefined() {
    for (Token local : exportedLocals) {
      if (!state.scope().declares(local.value())) {
        throw CommonErrors.at(
            local.span(), "Export '" + local.value() + "' is not defined in module");
      }
    }
  }

  private Statement importDeclaration() {
    Span start = tokens.next().span();
    List<Statement.ImportBinding> bindings = new ArrayList<>();
    if (!tokens.at(Token.Type.STRING)) {
      boolean hasDefault = !tokens.at("*") && !tokens.at("{");
      if (hasDefault) {
        bindings.add(binding(tokens.here(), "default"));
      }
      if (!hasDefault || tokens.eat(",")) {
        bindings.addAll(tokens.at("*") ? List.of(namespaceImport()) : namedImports());
      }
      tokens.expect("from");
    }
    return moduleRequest(start, bindings);
  }

  private Statement.ImportBinding namespaceImport() {
    Span start = tokens.next().span();
    tokens.expect("as");
    return binding(start, null);
  }

  private List<Statement.ImportBinding> namedImports() {
    tokens.expect("{");
    return listUntil("}", this::importSpecifier);
  }

  private Statement.ImportBinding importSpecifier() {
    Token imported = tokens.current();
    if (tokens.peek().is("as")) {
      exportName();
      tokens.next();
    } else if (!names.isIdentifier(imported)) {
      throw CommonErrors.at(imported.span(), CommonErrors.RESERVED_WORD);
    }
    return binding(imported.span(), imported.value());
  }

  private Statement.ImportBinding binding(Span start, @Nullable String imported) {
    Expression.Identifier local = names.binding();
    state.scope().declareLexical(local);
    return new Statement.ImportBinding(tokens.since(start), imported, local.name());
  }

  private Statement moduleRequest(Span start, List<Statement.ImportBinding> bindings) {
    String specifier = tokens.expect(Token.Type.STRING).value();
    if (tokens.eat("with")) {
      tokens.expect("{");
      listUntil("}", this::attribute);
    }
    tokens.semicolon();
    return new Statement.Import(tokens.since(start), specifier, List.copyOf(bindings));
  }

  private Token attribute() {
    exportName();
    tokens.expect(":");
    return tokens.expect(Token.Type.STRING);
  }

  private Token exportName() {
    return tokens.expect(tokens.at(Token.Type.STRING) ? Token.Type.STRING : Token.Type.NAME);
  }

  private Statement exportDeclaration() {
    Span start = tokens.next().span();
    if (tokens.at("default")) {
      export(tokens.next());
      return defaultExport(start);
    } else if (tokens.eat("*")) {
      if (tokens.eat("as")) {
        export(exportName());
      }
      tokens.expect("from");
      return moduleRequest(start, List.of());
    }
    return tokens.eat("{") ? namedExports(start) : exportedDeclaration();
  }

  private Statement defaultExport(Span start) {
    boolean isDefinition = grammar.functions.atFunction() || tokens.at("class");
    if (isDefinition && definitionHasName()) {
      return grammar.declarations.declaration();
    }
    Expression value =
        isDefinition ? grammar.primaries.primary() : grammar.assignments.assignment();
    if (!isDefinition) {
      tokens.semicolon();
    }
    return new Statement.ExpressionStatement(tokens.since(start), value);
  }

  private boolean definitionHasName() {
    Token next = tokens.at("async") ? tokens.after(tokens.peek()) : tokens.peek();
    Token name = next.is("*") ? tokens.after(next) : next;
    return name.isName() && !name.is("extends");
  }

  private Statement namedExports(Span start) {
    List<Token> locals = listUntil("}", this::exportSpecifier);
    if (tokens.eat("from")) {
      return moduleRequest(start, List.of());
    }
    for (Token local : locals) {
      if (!names.isIdentifier(local)) {
        throw CommonErrors.at(
            local.span(),
            local.isName()
                ? CommonErrors.RESERVED_WORD
                : "String literal module export names must be followed by a 'from' clause");
      }
    }
    exportedLocals.addAll(locals);
    tokens.semicolon();
    return StatementRules.empty(tokens.since(start));
  }

  private Token exportSpecifier() {
    Token local = exportName();
    export(tokens.eat("as") ? exportName() : local);
    return local;
  }

  private Statement exportedDeclaration() {
    if (!grammar.declarations.atDeclaration()) {
      throw CommonErrors.at(tokens.previous().span(), "Unexpected token 'export'");
    }
    Statement declaration = grammar.declarations.declaration();
    if (declaration instanceof Statement.Variables variables) {
      for (Statement.Declarator declarator : variables.declarators()) {
        BoundNames.of(declarator.target()).forEach(name -> export(name.name(), name.span()));
      }
    } else if (declaration instanceof Statement.FunctionDeclaration function) {
      export(function.function().name(), declaration.span());
    } else if (declaration instanceof Statement.ClassDeclaration type) {
      export(type.definition().name(), declaration.span());
    }
    return declaration;
  }

  private void export(Token name) {
    export(name.value(), name.span());
  }

  private void export(@Nullable String name, Span where) {
    if (name != null && !exported.add(name)) {
      throw CommonErrors.at(where, "Duplicate export of '" + name + "'");
    }
  }
}
