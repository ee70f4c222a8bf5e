/** Tokens to a syntax tree that is free of early errors. */
@NullMarked
package dev.looplanes.js.syntax.parser;

import org.jspecify.annotations.NullMarked;
