/** The standard objects. */
@NullMarked
package dev.looplanes.js.builtins;

import org.jspecify.annotations.NullMarked;
