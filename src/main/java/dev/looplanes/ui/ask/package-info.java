/** Answers for whatever the user points at: a callback, a lane, a line of code. */
@NullMarked
package dev.looplanes.ui.ask;

import org.jspecify.annotations.NullMarked;
