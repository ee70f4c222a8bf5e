/** Practice in the window: puzzles one after another, a timed round, and which rules are secure. */
@NullMarked
package dev.looplanes.ui.practice;

import org.jspecify.annotations.NullMarked;
