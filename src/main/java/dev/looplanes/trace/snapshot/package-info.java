/** The program's variables at one step, which a run finds by going there again. */
@NullMarked
package dev.looplanes.trace.snapshot;

import org.jspecify.annotations.NullMarked;
