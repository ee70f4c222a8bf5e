package dev.looplanes.js.syntax.parser;

import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.syntax.Program;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.js.syntax.SyntaxException;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** Turns source into a syntax tree that is free of early errors. */
public final class Parser {
  private static final long STACK_BYTES = 32L << 20;

  private Parser() {}

  /**
   * Parses on a thread of its own, so that how deep a program may nest does not depend on the
   * caller's stack.
   *
   * @throws SyntaxException for the first fault in the source
   * @throws CancellationException if this thread is interrupted
   */
  public static Program parse(Source source, ModuleSystem moduleSystem) {
    return parse(source, moduleSystem, false);
  }

  /** In a page, what is not a module is a classic script, which no function is wrapped around. */
  public static Program parse(Source source, ModuleSystem moduleSystem, boolean inPage) {
    FutureTask<Program> parsing =
        new FutureTask<>(() -> new Grammar(source, moduleSystem, inPage).program());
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
