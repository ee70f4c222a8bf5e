package dev.looplanes.js.syntax.parser;

import dev.looplanes.js.syntax.BoundNames;
import dev.looplanes.js.syntax.ExportEntry;
import dev.looplanes.js.syntax.Expression;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.syntax.Statement;
import dev.looplanes.js.syntax.lexer.Token;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Imports and exports. */
final class ModuleRules extends Rules {
  private static final String DEFAULT = "default";

  private final Set<String> exported = new HashSet<>();
  private final List<Token> exportedLocals = new ArrayList<>();

  private final List<ExportEntry> exports = new ArrayList<>();

  private record Specifier(Token local, Token exported) {}

  ModuleRules(Grammar grammar) {
    super(grammar);
  }

  Statement item() {
    if (tokens.at("import") && !tokens.peek().is("(") && !tokens.peek().is(".")) {
      return importDeclaration();
    }
    return tokens.at("export") ? exportDeclaration() : grammar.statements.listItem();
  }

  List<ExportEntry> exports() {
    return List.copyOf(exports);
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

  private Statement.Import moduleRequest(Span start, List<Statement.ImportBinding> bindings) {
    String specifier = tokens.expect(Token.Type.STRING).value();
    Map<String, String> attributes = new HashMap<>();
    if (tokens.eat("with")) {
      tokens.expect("{");
      listUntil("}", this::attribute)
          .forEach(entry -> attributes.put(entry.getKey(), entry.getValue()));
    }
    tokens.semicolon();
    return new Statement.Import(
        tokens.since(start), specifier, attributes.get("type"), List.copyOf(bindings));
  }

  private Map.Entry<String, String> attribute() {
    String key = exportName().value();
    tokens.expect(":");
    return Map.entry(key, tokens.expect(Token.Type.STRING).value());
  }

  private Token exportName() {
    return tokens.expect(tokens.at(Token.Type.STRING) ? Token.Type.STRING : Token.Type.NAME);
  }

  private Statement exportDeclaration() {
    Span start = tokens.next().span();
    if (tokens.at("default")) {
      return defaultExport(start, tokens.next().span());
    } else if (tokens.eat("*")) {
      String name = tokens.eat("as") ? claim(exportName()).value() : null;
      tokens.expect("from");
      Statement.Import request = moduleRequest(start, List.of());
      exports.add(new ExportEntry(request.span(), name, null, request));
      return request;
    }
    return tokens.eat("{") ? namedExports(start) : exportedDeclaration();
  }

  private Statement defaultExport(Span start, Span keyword) {
    claim(DEFAULT, keyword);
    boolean isDefinition = grammar.functions.atFunction() || tokens.at("class");
    if (isDefinition && definitionHasName()) {
      Statement declaration = grammar.declarations.declaration();
      exports.add(new ExportEntry(keyword, DEFAULT, nameOf(declaration), null));
      return declaration;
    }
    Expression value =
        isDefinition ? grammar.primaries.primary() : grammar.assignments.assignment();
    exports.add(new ExportEntry(keyword, DEFAULT, DEFAULT, null));
    if (!isDefinition) {
      tokens.semicolon();
    } else if (value instanceof Expression.FunctionExpression hoisted) {
      return new Statement.FunctionDeclaration(tokens.since(start), hoisted.function());
    }
    Span whole = tokens.since(start);
    return new Statement.Variables(
        whole,
        Statement.VariableKind.CONST,
        List.of(
            new Statement.Declarator(whole, new Expression.Identifier(keyword, DEFAULT), value)));
  }

  private static @Nullable String nameOf(Statement definition) {
    if (definition instanceof Statement.FunctionDeclaration function) {
      return function.function().name();
    }
    return definition instanceof Statement.ClassDeclaration type ? type.definition().name() : null;
  }

  private boolean definitionHasName() {
    Token next = tokens.at("async") ? tokens.after(tokens.peek()) : tokens.peek();
    Token name = next.is("*") ? tokens.after(next) : next;
    return name.isName() && !name.is("extends") && !name.is("implements");
  }

  private Statement namedExports(Span start) {
    List<Specifier> specifiers = listUntil("}", this::exportSpecifier);
    Statement.Import request = tokens.eat("from") ? moduleRequest(start, List.of()) : null;
    for (Specifier each : specifiers) {
      exports.add(
          new ExportEntry(each.local.span(), each.exported.value(), each.local.value(), request));
    }
    if (request != null) {
      return request;
    }
    List<Token> locals = specifiers.stream().map(Specifier::local).toList();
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

  private Specifier exportSpecifier() {
    Token local = exportName();
    return new Specifier(local, claim(tokens.eat("as") ? exportName() : local));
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
    } else {
      export(nameOf(declaration), declaration.span());
    }
    return declaration;
  }

  private void export(@Nullable String name, Span where) {
    if (name != null) {
      claim(name, where);
      exports.add(new ExportEntry(where, name, name, null));
    }
  }

  private Token claim(Token name) {
    claim(name.value(), name.span());
    return name;
  }

  private void claim(String name, Span where) {
    if (!exported.add(name)) {
      throw CommonErrors.at(where, "Duplicate export of '" + name + "'");
    }
  }
}
