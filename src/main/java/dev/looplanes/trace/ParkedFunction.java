package dev.looplanes.trace;

import dev.looplanes.js.syntax.Span;

/**
 * An async function or a module that is off the stack, at the given {@code await}.
 *
 * @param id the same at every {@code await} of one call
 * @param label the call with its arguments; empty if its function has no name
 * @param awaiting the {@code await} in short; empty if it is a loop's
 * @param next what it will do after that; empty if that is not plain to see
 * @param printsNext whether that is to print
 * @param promise the id of the one that it waits for
 * @param ownPromise the id of the one that it will settle
 */
public record ParkedFunction(
    long id,
    String label,
    String awaiting,
    String next,
    boolean printsNext,
    Span await,
    int promise,
    int ownPromise) {}
