/** Runs the program in the background, and says what went wrong. */
@NullMarked
package dev.looplanes.ui.run;

import org.jspecify.annotations.NullMarked;
