/** Source text to tokens and a syntax tree. */
@NullMarked
package dev.looplanes.js.syntax;

import org.jspecify.annotations.NullMarked;
