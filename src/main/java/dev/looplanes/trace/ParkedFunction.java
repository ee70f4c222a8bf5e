package dev.looplanes.trace;

import dev.looplanes.js.syntax.Span;

/**
 * An async function or a module that is off the stack, at the given {@code await}.
 *
 * @param id the same at every {@code await} of one call
 * @param promise the id of the one that it waits for
 */
public record ParkedFunction(long id, String label, Span await, int promise) {}
