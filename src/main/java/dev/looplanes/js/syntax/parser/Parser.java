package dev.looplanes.js.syntax.parser;

import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.syntax.Program;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.js.syntax.SyntaxException;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;

/** Turns source into a syntax tree that is free of early errors. */
public final class Parser {
  private static final long STACK_BYTES = 32L << 20;

  private Parser() {}

  /**
   * Parses on a thread of its own, so that how deep a program may nest does not depend on the
   * caller's stack. Types are stripped from a TypeScript file, and from pasted code that needs it.
   *
   * @throws SyntaxException for the first fault in the source
   * @throws CancellationException if this thread is interrupted
   */
  public static Program parse(Source source, ModuleSystem moduleSystem) {
    return parse(source, moduleSystem, false);
  }

  /** In a page, what is not a module is a classic script, which no function is wrapped around. */
  public static Program parse(Source source, ModuleSystem moduleSystem, boolean inPage) {
    if (source.isTypeScript() && !inPage) {
      return parseTypeScript(new Grammar(source, moduleSystem, false, true));
    }
    try {
      return parseJavaScript(source, moduleSystem, inPage);
    } catch (SyntaxException asJavaScript) {
      if (!source.isPasted() || inPage) {
        throw asJavaScript;
      }
      Grammar typed = new Grammar(source, moduleSystem, false, true);
      try {
        return parseTypeScript(typed);
      } catch (SyntaxException asTypeScript) {
        throw explainsMore(typed, asTypeScript, asJavaScript) ? asTypeScript : asJavaScript;
      }
    }
  }

  /** As a runtime that strips no types does, whatever the file's name. */
  public static Program parseJavaScript(Source source, ModuleSystem moduleSystem, boolean inPage) {
    return run(new Grammar(source, moduleSystem, inPage, false));
  }

  /** Whether a fault that the source has as JavaScript comes from its being TypeScript. */
  public static boolean isDueToTypes(Source source, SyntaxException asJavaScript) {
    return Stream.of(ModuleSystem.values())
        .anyMatch(
            system -> {
              Grammar typed = new Grammar(source, system, false, true);
              try {
                run(typed);
                return typed.tokens.hasStrippedTypes();
              } catch (SyntaxException asTypeScript) {
                return explainsMore(typed, asTypeScript, asJavaScript);
              }
            });
  }

  /** A slip in JavaScript can look like the start of a type, but seldom for more than its line. */
  private static boolean explainsMore(
      Grammar typed, SyntaxException asTypeScript, SyntaxException asJavaScript) {
    if (asTypeScript.kind() == SyntaxException.Kind.ANGLE_BRACKET_ASSERTION) {
      // An opening tag of HTML reads as an assertion too.
      return asTypeScript.span().start() > asJavaScript.span().start()
          || !typed.source.text().contains("</");
    }
    return SyntaxException.UNSUPPORTED_TYPESCRIPT.equals(asTypeScript.code())
        || (typed.tokens.hasStrippedTypes()
            && (typed.tokens.here().line() > asJavaScript.span().line()
                || asTypeScript.kind() == SyntaxException.Kind.MODULE_SYNTAX
                || asTypeScript.kind() == SyntaxException.Kind.TOP_LEVEL_AWAIT));
  }

  /** Node's stripper finds what breaks the grammar, and leaves the other faults to V8. */
  private static Program parseTypeScript(Grammar grammar) {
    try {
      return run(grammar);
    } catch (SyntaxException fault) {
      String message = String.valueOf(fault.getMessage());
      if (fault.kind() == SyntaxException.Kind.UNCLOSED
          || (fault.kind() == SyntaxException.Kind.GENERAL
              && Stream.of("Unexpected", "missing )", "Missing").anyMatch(message::startsWith))) {
        throw new SyntaxException(
            fault.kind(), message, fault.span(), SyntaxException.INVALID_TYPESCRIPT);
      }
      throw fault;
    }
  }

  private static Program run(Grammar grammar) {
    FutureTask<Program> parsing = new FutureTask<>(grammar::program);
    new Thread(null, parsing, "parser", STACK_BYTES).start();
    try {
      return parsing.get();
    } catch (InterruptedException e) {
      parsing.cancel(true);
      Thread.currentThread().interrupt();
      throw new CancellationException();
    } catch (ExecutionException failure) {
      throw failure.getCause() instanceof SyntaxException fault
          ? fault
          : new IllegalStateException("The parser failed", failure.getCause());
    }
  }
}
