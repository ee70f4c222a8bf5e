/** Maps, Sets and their weak kin. */
@NullMarked
package dev.looplanes.js.builtins.collection;

import org.jspecify.annotations.NullMarked;
