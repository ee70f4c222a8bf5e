/** Source text, positions in it, and the syntax tree. */
@NullMarked
package dev.looplanes.js.syntax;

import org.jspecify.annotations.NullMarked;
