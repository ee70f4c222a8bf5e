/**
 * Node around the interpreter: the process and its life, modules, timers, and the primitives under
 * the library that is written in JavaScript.
 */
@NullMarked
package dev.looplanes.host.node;

import org.jspecify.annotations.NullMarked;
