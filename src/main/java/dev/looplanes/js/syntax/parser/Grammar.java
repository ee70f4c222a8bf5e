package dev.looplanes.js.syntax.parser;

import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.syntax.Program;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.syntax.Statement;
import dev.looplanes.js.syntax.lexer.Token;
import java.util.ArrayList;
import java.util.List;

/** One parse: the groups of rules, which call each other through here, and their shared state. */
final class Grammar {
  final Source source;
  final ParseState state;
  final Tokens tokens;
  final NameRules names;
  final StatementRules statements;
  final JumpRules jumps;
  final IterationRules loops;
  final DeclarationRules declarations;
  final ModuleRules modules;
  final AssignmentRules assignments;
  final OperatorRules operators;
  final CallRules calls;
  final PrimaryRules primaries;
  final LiteralRules literals;
  final FunctionRules functions;
  final ClassRules classes;
  final PatternRules patterns;
  final TypeRules types;
  final TypeDeclarationRules typeDeclarations;
  final Cover cover = new Cover();

  Grammar(Source source, ModuleSystem moduleSystem, boolean inPage, boolean isTypeScript) {
    this.source = source;
    state = new ParseState(moduleSystem, inPage, isTypeScript);
    tokens = new Tokens(source, state);
    names = new NameRules(tokens, state);
    statements = new StatementRules(this);
    jumps = new JumpRules(this);
    loops = new IterationRules(this);
    declarations = new DeclarationRules(this);
    modules = new ModuleRules(this);
    assignments = new AssignmentRules(this);
    operators = new OperatorRules(this);
    calls = new CallRules(this);
    primaries = new PrimaryRules(this);
    literals = new LiteralRules(this);
    functions = new FunctionRules(this);
    classes = new ClassRules(this);
    patterns = new PatternRules(this);
    types = new TypeRules(this);
    typeDeclarations = new TypeDeclarationRules(this);
  }

  Program program() {
    List<Statement> body = new ArrayList<>();
    statements.directives(body, true);
    while (tokens.current().type() != Token.Type.END) {
      body.add(state.isModule() ? modules.item() : statements.listItem());
      typeDeclarations.strip();
    }
    modules.checkExportsAreDefined();
    Span whole = source.span();
    Program program =
        new Program(
            whole,
            source,
            state.moduleSystem(),
            List.copyOf(body),
            modules.exports(),
            state.isStrict(),
            tokens.strippedTypes());
    Nesting.checkHeight(program);
    state.refuseUnsupported();
    return program;
  }
}
