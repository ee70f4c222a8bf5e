/** The realm, the interpreter, and the cores of promises and generators. */
@NullMarked
package dev.looplanes.js.vm;

import org.jspecify.annotations.NullMarked;
