/** Iterators and their helpers. */
@NullMarked
package dev.looplanes.js.builtins.iterator;

import org.jspecify.annotations.NullMarked;
