/** libuv's phases, with Node's timers, immediates and thread pool. */
@NullMarked
package dev.looplanes.loop.libuv;

import org.jspecify.annotations.NullMarked;
