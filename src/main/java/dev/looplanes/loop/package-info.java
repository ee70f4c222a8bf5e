/** The model of libuv's loop and of Node's queues around it. It knows no JavaScript. */
@NullMarked
package dev.looplanes.loop;

import org.jspecify.annotations.NullMarked;
