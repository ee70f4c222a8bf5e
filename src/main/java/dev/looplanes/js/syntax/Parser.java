package dev.looplanes.js.syntax;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** Turns source into a syntax tree that is free of early errors. */
public final class Parser {
  private static final long STACK_BYTES = 32L << 20;

  private Parser() {}

  /**
   * Parses on a thread of its own, so that how deep a program may nest does not depend on the
   * caller's stack.
   *
   * @throws SyntaxException for the first fault in the source
   */
  public static Program parse(Source source, ModuleSystem moduleSystem) {
    return parse(source, moduleSystem, false);
  }

  /** In a page, what is not a module is a classic script, which no function is wrapped around. */
  public static Program parse(Source source, ModuleSystem moduleSystem, boolean inPage) {
    try {
      return CompletableFuture.supplyAsync(
              () -> new Grammar(source, moduleSystem, inPage).program(),
              task -> new Thread(null, task, "parser", STACK_BYTES).start())
          .join();
    } catch (CompletionException failure) {
      throw failure.getCause() instanceof SyntaxException fault ? fault : failure;
    }
  }
}
