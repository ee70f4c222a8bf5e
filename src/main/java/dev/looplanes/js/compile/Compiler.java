package dev.looplanes.js.compile;

import dev.looplanes.js.syntax.Expression;
import dev.looplanes.js.syntax.FunctionNode;
import dev.looplanes.js.syntax.FunctionNode.Kind;
import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.syntax.Pattern;
import dev.looplanes.js.syntax.Program;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** Compiles a file to the function that runs it. */
public final class Compiler {
  private Compiler() {}

  /**
   * An ES module becomes an async function.
   *
   * @param parameters what the file's code gets from its loader, such as {@code require}
   * @param location how stack traces name the file
   */
  public static FunctionCode compile(
      Program program, List<String> parameters, String location, boolean isInternal) {
    return compile(
        program,
        parameters,
        location,
        isInternal ? Script.Origin.LIBRARY : Script.Origin.PROGRAM,
        AsyncGeneratorRules.CURRENT);
  }

  /** As the other, for a package or an older engine. */
  public static FunctionCode compile(
      Program program,
      List<String> parameters,
      String location,
      Script.Origin origin,
      AsyncGeneratorRules generators) {
    return compile(program, parameters, new Script(program, location, origin, generators, false));
  }

  /** A page's classic script, whose {@link #globalsOf globals} must exist before it runs. */
  public static FunctionCode compileClassic(Program program, String location) {
    return compile(
        program,
        List.of(),
        new Script(program, location, Script.Origin.PROGRAM, AsyncGeneratorRules.CURRENT, true));
  }

  /** A classic script's {@code var}s and functions, which are properties of the global object. */
  public static Set<String> globalsOf(Program program) {
    Set<String> names = Declarations.hoisted(program.body(), program.isStrict());
    names.removeAll(Declarations.lexical(program.body()).keySet());
    return names;
  }

  private static FunctionCode compile(Program program, List<String> parameters, Script script) {
    List<Pattern> patterns = new ArrayList<>();
    parameters.forEach(name -> patterns.add(new Expression.Identifier(script.span(), name)));
    boolean isModule = program.moduleSystem() == ModuleSystem.ES_MODULE;
    FunctionNode file =
        new FunctionNode(
            script.span(),
            Kind.METHOD,
            null,
            patterns,
            null,
            program.body(),
            isModule,
            false,
            program.isStrict());
    return new FunctionCompiler(script, new IdentityHashMap<>(), null, file, "").compile(false);
  }
}
