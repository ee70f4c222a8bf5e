/** Wrong models of the event loop that can be run. To the engine they are only another program. */
@NullMarked
package dev.looplanes.misconceptions;

import org.jspecify.annotations.NullMarked;
