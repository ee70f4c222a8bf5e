/** JavaScript's values, its object model and the operations that need no realm. */
@NullMarked
package dev.looplanes.js.value;

import org.jspecify.annotations.NullMarked;
