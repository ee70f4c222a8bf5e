/** JSON. */
@NullMarked
package dev.looplanes.js.builtins.json;

import org.jspecify.annotations.NullMarked;
