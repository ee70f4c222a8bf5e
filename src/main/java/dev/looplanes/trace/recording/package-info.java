/** Turns what the loop and the interpreter report into the steps of a trace. */
@NullMarked
package dev.looplanes.trace.recording;

import org.jspecify.annotations.NullMarked;
