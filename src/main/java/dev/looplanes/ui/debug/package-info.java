/** Breakpoints, the opening of folds, the variables of any call, and the search of a run. */
@NullMarked
package dev.looplanes.ui.debug;

import org.jspecify.annotations.NullMarked;
