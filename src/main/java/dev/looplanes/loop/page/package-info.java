/** A page's loop: its tasks, frames and idle periods. */
@NullMarked
package dev.looplanes.loop.page;

import org.jspecify.annotations.NullMarked;
