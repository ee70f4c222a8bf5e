/** The stack, the queues, the loop's phases and what waits outside them. */
@NullMarked
package dev.looplanes.ui.lanes;

import org.jspecify.annotations.NullMarked;
