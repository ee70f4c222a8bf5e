/** Arrays. */
@NullMarked
package dev.looplanes.js.builtins.array;

import org.jspecify.annotations.NullMarked;
