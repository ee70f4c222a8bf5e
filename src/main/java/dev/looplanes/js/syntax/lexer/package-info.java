/** Source text to tokens, and to colours. */
@NullMarked
package dev.looplanes.js.syntax.lexer;

import org.jspecify.annotations.NullMarked;
