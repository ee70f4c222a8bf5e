/** Runs JavaScript's regular expressions on {@code java.util.regex}. */
@NullMarked
package dev.looplanes.js.builtins.regexp;

import org.jspecify.annotations.NullMarked;
