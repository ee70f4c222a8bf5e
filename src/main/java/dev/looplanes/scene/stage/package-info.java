/** The call stack, the queues and the loop at one step, as shapes with stable ids. */
@NullMarked
package dev.looplanes.scene.stage;

import org.jspecify.annotations.NullMarked;
