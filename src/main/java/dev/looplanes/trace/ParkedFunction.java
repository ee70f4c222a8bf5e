package dev.looplanes.trace;

import dev.looplanes.js.syntax.Span;

/** An async function or a module that is off the stack, at the given {@code await}. */
public record ParkedFunction(String label, Span await) {}
