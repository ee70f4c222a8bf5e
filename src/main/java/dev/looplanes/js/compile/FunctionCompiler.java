package dev.looplanes.js.compile;

import static java.util.Objects.requireNonNull;

import dev.looplanes.js.compile.Variables.Access;
import dev.looplanes.js.syntax.Expression;
import dev.looplanes.js.syntax.FunctionNode;
import dev.looplanes.js.syntax.FunctionNode.Kind;
import dev.looplanes.js.syntax.Pattern;
import dev.looplanes.js.syntax.Statement.VariableKind;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Compiles one function's entry and exit, and holds the parts that compile its body. */
final class FunctionCompiler {
  private final FunctionNode node;
  private final Map<FunctionNode, NameUsage> usages;
  private final NameUsage usage;
  private final FunctionCode.Header header;
  private final Emitter out;
  private final Variables variables;
  private final Exits exits;
  private final Disposals disposals;

  FunctionCompiler(
      Script script,
      Map<FunctionNode, NameUsage> usages,
      @Nullable Variables outer,
      FunctionNode node,
      String name) {
    this.node = node;
    this.usages = usages;
    this.usage = NameUsage.of(node, usages);
    int length = 0;
    while (length < node.parameters().size()
        && !(node.parameters().get(length) instanceof Pattern.Defaulted)) {
      length++;
    }
    boolean keepsArguments =
        node.rest() != null || (node.kind() != Kind.ARROW && usage.mentions(NameUsage.ARGUMENTS));
    this.header =
        new FunctionCode.Header(
            script,
            node.span(),
            name,
            node.kind(),
            length,
            node.parameters().size(),
            keepsArguments,
            node.isAsync(),
            node.isGenerator(),
            node.isStrict());
    this.out = new Emitter(header);
    this.variables = new Variables(out, usage, node.isStrict(), outer);
    this.exits = new Exits(this, out);
    this.disposals = new Disposals(this, out);
  }

  FunctionCode.Header header() {
    return header;
  }

  Emitter out() {
    return out;
  }

  Variables variables() {
    return variables;
  }

  Exits exits() {
    return exits;
  }

  Disposals disposals() {
    return disposals;
  }

  ExpressionCompiler expressions() {
    return new ExpressionCompiler(this);
  }

  StatementCompiler statements() {
    return new StatementCompiler(this);
  }

  AssignmentCompiler assignments() {
    return new AssignmentCompiler(this);
  }

  FunctionCompiler nested(FunctionNode function, String name) {
    return new FunctionCompiler(header.script(), usages, variables, function, name);
  }

  /** Emits a closure over a function that does not see its own name, and gives its register. */
  int closure(FunctionNode function, String name) {
    return out.closure(nested(function, name).compile(false));
  }

  FunctionCode compile(boolean seesOwnName) {
    return compile(seesOwnName, () -> statements().runAll(node.body()));
  }

  FunctionCode compile(boolean seesOwnName, Runnable body) {
    boolean settlesPromise = node.isAsync() && !node.isGenerator();
    if (settlesPromise) {
      out.perform(Operation.START_ASYNC);
    }
    int start = out.here();
    if (seesOwnName) {
      declareIfUsed(requireNonNull(node.name()), Access.OWN_NAME, Operation.CALLEE);
    }
    if (node.kind() != Kind.ARROW) {
      declareContext();
    }
    Set<String> parameters = bindParameters();
    variables.inScope(
        () -> {
          if (header.isModule()) {
            declareModule();
          } else {
            declareBody(parameters);
          }
          if (node.isGenerator()) {
            out.emit(Op.START_GENERATOR);
          }
          body.run();
          out.at(header.script().spanOf(Math.max(node.span().end() - 1, 0), node.span().end()));
          boolean awaits =
              node.isAsync() && node.isGenerator() && header.script().generators().awaitsAtItsEnd();
          exits.leaveFunction(
              awaits ? new CoroutineCompiler(this).await(Emitter.UNDEFINED) : Emitter.UNDEFINED);
        });
    if (settlesPromise) {
      int error = out.newRegister();
      out.handleHere(start, out.here(), error, false);
      out.emit(Op.RETURN, out.operate(Operation.REJECT_ASYNC, error));
    }
    return out.finish(variables.captures(), variables.closedScopes());
  }

  private void declareContext() {
    if (node.kind() == Kind.DERIVED_CONSTRUCTOR) {
      variables.declare(NameUsage.THIS, Access.CONSTANT, true);
    } else {
      declareIfUsed(NameUsage.THIS, Access.CONSTANT, Operation.THIS);
    }
    declareIfUsed(NameUsage.NEW_TARGET, Access.CONSTANT, Operation.NEW_TARGET);
    declareIfUsed(NameUsage.CALLEE, Access.CONSTANT, Operation.CALLEE);
    if (!header.isModule() && !isClassicScript()) {
      declareIfUsed(NameUsage.ARGUMENTS, Access.MUTABLE, Operation.ARGUMENTS);
    }
    if (node.kind() == Kind.CONSTRUCTOR) {
      out.withTemporaries(
          () ->
              out.perform(
                  Operation.INITIALIZE_FIELDS,
                  out.operate(Operation.THIS),
                  out.operate(Operation.CALLEE)));
    }
  }

  private boolean isClassicScript() {
    return header.isFile() && header.script().isClassic();
  }

  private void declareIfUsed(String name, Access access, Operation source) {
    if (usage.mentions(name)) {
      variables.declare(name, access);
      out.withTemporaries(() -> variables.initialize(name, out.operate(source)));
    }
  }

  private boolean hasPlainParameters() {
    return node.rest() == null
        && node.parameters().stream()
            .allMatch(parameter -> parameter instanceof Expression.Identifier);
  }

  private Set<String> bindParameters() {
    List<Pattern> parameters = Declarations.parametersOf(node);
    Set<String> names = new LinkedHashSet<>();
    parameters.forEach(parameter -> names.addAll(Declarations.namesIn(parameter)));
    boolean allPlain = hasPlainParameters();
    boolean tied =
        allPlain
            && !node.isStrict()
            && header.keepsArguments()
            && !names.contains(NameUsage.ARGUMENTS);
    if (!allPlain) {
      names.forEach(name -> variables.declare(name, Access.MUTABLE));
    }
    for (int i = 0; i < parameters.size(); i++) {
      Pattern parameter = parameters.get(i);
      int index = i;
      if (allPlain) {
        String name = ((Expression.Identifier) parameter).name();
        variables.declareParameter(name, index, tied);
        if (tied) {
          out.perform(
              Operation.TIE_ARGUMENT,
              variables.load(NameUsage.ARGUMENTS),
              out.constant(index),
              variables.loadCell(name));
        }
      } else {
        out.withTemporaries(
            () -> {
              int value =
                  index < header.parameters()
                      ? index
                      : out.operate(Operation.REST_ARGUMENTS, out.constant(index));
              new PatternCompiler(this, true).bind(parameter, value, null);
            });
      }
    }
    return names;
  }

  private void declareBody(Set<String> parameters) {
    Set<String> lexical = Declarations.lexical(node.body()).keySet();
    for (String name : Declarations.hoisted(node.body(), node.isStrict())) {
      // A var is the parameter of its name, unless a default value could tell the two apart.
      boolean isParameter = parameters.contains(name);
      if (!lexical.contains(name) && isClassicScript()) {
        variables.declareGlobal(name);
      } else if (!lexical.contains(name) && !(isParameter && hasPlainParameters())) {
        variables.declareHoisted(name, isParameter ? variables.load(name) : Emitter.UNDEFINED);
      }
    }
    statements().declareLexical(node.body(), false);
    statements().hoist(node.body());
  }

  /** Other modules, and hoisted functions, can reach a module's variables before it runs. */
  private void declareModule() {
    ModuleBindings bindings = header.script().bindings();
    Set<String> linked = bindings.linked();
    for (String name : bindings.hoisted()) {
      if (linked.contains(name) || usage.isCaptured(name)) {
        variables.declareLinked(name, Access.MUTABLE, true);
      } else {
        variables.declareHoisted(name, Emitter.UNDEFINED);
      }
    }
    Declarations.lexical(node.body())
        .forEach(
            (name, kind) -> {
              Access access = kind == VariableKind.LET ? Access.MUTABLE : Access.CONSTANT;
              if (linked.contains(name) || usage.isCaptured(name)) {
                variables.declareLinked(name, access, bindings.imported().contains(name));
              } else {
                variables.declare(name, access);
              }
            });
    for (FunctionNode function : Declarations.functions(node.body())) {
      out.addHoisted(nested(function, Declarations.nameOf(function.name())).compile(false));
    }
    statements().checkImports(node.body());
  }
}
