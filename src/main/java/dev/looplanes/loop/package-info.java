/**
 * What libuv's loop and a page's share: the clock, jobs and the two short queues. No loop knows
 * JavaScript.
 */
@NullMarked
package dev.looplanes.loop;

import org.jspecify.annotations.NullMarked;
