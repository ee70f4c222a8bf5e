/** What the world outside sends to a run, and how a user writes that down. */
@NullMarked
package dev.looplanes.trace.traffic;

import org.jspecify.annotations.NullMarked;
