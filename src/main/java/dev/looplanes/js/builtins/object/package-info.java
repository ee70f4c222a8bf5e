/** Objects, functions and reflection. */
@NullMarked
package dev.looplanes.js.builtins.object;

import org.jspecify.annotations.NullMarked;
