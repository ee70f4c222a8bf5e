/** A syntax tree to register bytecode, with every variable resolved to a slot. */
@NullMarked
package dev.looplanes.js.compile;

import org.jspecify.annotations.NullMarked;
