/** Strings, and the methods that match them against patterns. */
@NullMarked
package dev.looplanes.js.builtins.string;

import org.jspecify.annotations.NullMarked;
