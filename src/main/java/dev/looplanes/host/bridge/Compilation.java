package dev.looplanes.host.bridge;

import dev.looplanes.js.compile.FunctionCode;
import dev.looplanes.js.compile.LineNames;
import dev.looplanes.js.compile.Outline;
import dev.looplanes.js.syntax.Children;
import dev.looplanes.js.syntax.Expression;
import dev.looplanes.js.syntax.Node;
import dev.looplanes.js.syntax.Program;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.Halt;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.Keys;
import dev.looplanes.js.vm.Realm;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Statements;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A program, and what is worked out from its tree once for all its runs under one runtime. */
public final class Compilation {
  private final Program program;
  private @Nullable List<Expression.RegExpLiteral> patterns;
  private @Nullable FunctionCode code;
  private @Nullable Outline outline;
  private final LineNames lineNames;
  private Statements statements = Statements.NONE;

  public Compilation(Program program) {
    this.program = program;
    this.lineNames = new LineNames(program);
  }

  public Program program() {
    return program;
  }

  /** The compiler is asked by the first run that gets this far. */
  public FunctionCode code(Supplier<FunctionCode> compiler) {
    if (code == null) {
      code = compiler.get();
      statements = statementsOf(code);
    }
    return code;
  }

  private static Statements statementsOf(FunctionCode file) {
    List<Span> all = new ArrayList<>();
    Set<Span> debuggers = new HashSet<>();
    file.forEachSite(
        site -> {
          all.add(site.span());
          if (site.isDebugger()) {
            debuggers.add(site.span());
          }
        });
    all.sort(Comparator.comparingInt(Span::start));
    return new Statements(List.copyOf(all), Set.copyOf(debuggers));
  }

  Statements statements() {
    return statements;
  }

  LineNames lineNames() {
    return lineNames;
  }

  Outline outline() {
    if (outline == null) {
      outline = new Outline(program);
    }
    return outline;
  }

  /** What a release refuses. Code that has been compiled has passed, and is not searched again. */
  public Optional<Ending.InvalidSyntax> faultOfRelease(
      Function<Program, Optional<Ending.InvalidSyntax>> search) {
    return code == null ? search.apply(program) : Optional.empty();
  }

  /** Finds a bad regular expression literal before anything runs, as V8 does. */
  public Optional<Ending.InvalidSyntax> firstBadPattern(Realm realm) {
    if (patterns == null) {
      patterns = new ArrayList<>();
      collect(program, patterns);
    }
    for (Expression.RegExpLiteral literal : patterns) {
      try {
        realm.newRegExp(literal.pattern(), literal.flags());
      } catch (JsException e) {
        String message = Conversions.toText(realm.get(realm.thrownBy(e), Keys.MESSAGE));
        return Optional.of(new Ending.InvalidSyntax(message, literal.span(), null));
      } catch (Halt.Unsupported valid) {
        // It stops the run only if it is ever evaluated.
      }
    }
    return Optional.empty();
  }

  private static void collect(Node node, List<Expression.RegExpLiteral> found) {
    if (node instanceof Expression.RegExpLiteral literal) {
      found.add(literal);
    }
    Children.forEach(node, child -> collect(child, found));
  }
}
