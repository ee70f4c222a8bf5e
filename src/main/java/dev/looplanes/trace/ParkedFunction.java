package dev.looplanes.trace;

import dev.looplanes.js.syntax.Span;

/**
 * An async function or a module that is off the stack, at the given {@code await}.
 *
 * @param id the same at every {@code await} of one call
 * @param label the call with its arguments; may be empty if its function has no name
 * @param next what it will do; empty if that is not plain to see
 * @param promise the id of the one that it waits for
 */
public record ParkedFunction(long id, String label, String next, Span await, int promise) {}
