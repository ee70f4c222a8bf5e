/** Edits that mend a program, offered with the error that they cure. */
@NullMarked
package dev.looplanes.quickfix;

import org.jspecify.annotations.NullMarked;
