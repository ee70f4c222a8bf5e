/** Dates. */
@NullMarked
package dev.looplanes.js.builtins.date;

import org.jspecify.annotations.NullMarked;
